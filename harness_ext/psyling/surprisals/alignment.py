"""Assigns a sentence's tokens to its words and regions, by character offsets."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field

from psyling.surprisals.stimuli import Stimulus
from psyling_data.errors import PsylingError
from psyling_data.text.regions import CHINESE, join_regions

_CHINESE_WORD = re.compile(rf"{CHINESE}|(?:(?!{CHINESE}).)+")


@dataclass
class Word:
    region: str
    start: int
    end: int
    may_merge: bool = False  # with the word before: the user drew no boundary between them
    tokens: list[int] = field(default_factory=list)


def sentence_text(stimulus: Stimulus) -> str:
    return join_regions(stimulus.regions.values())


def _words(stimulus: Stimulus, text: str) -> list[Word]:
    """What spaces and regions set apart. Chinese without any spaces goes by characters."""
    is_segmented = any(len(region.split()) > 1 for region in stimulus.regions.values())
    words, position = [], 0
    for region, content in stimulus.regions.items():
        for chunk in content.split():
            for index, word in enumerate([chunk] if is_segmented else _CHINESE_WORD.findall(chunk)):
                position = text.index(word, position)
                words.append(Word(region, position, position := position + len(word), may_merge=index > 0))
    return words


def align(stimulus: Stimulus, offsets: Sequence[tuple[int, int]]) -> list[Word]:
    """Takes each token's characters in `sentence_text`. A token of spaces alone goes with the word after it."""
    text = sentence_text(stimulus)
    words = _words(stimulus, text)
    ends, merged = [word.end for word in words], set()
    for token, (start, end) in enumerate(offsets):
        first = last = min(bisect_right(ends, start), len(words) - 1)
        while last + 1 < len(words) and words[last + 1].start < end:
            last += 1
            if not words[last].may_merge:
                pair = " and ".join(repr(text[word.start : word.end]) for word in words[last - 1 : last + 1])
                raise PsylingError(f"{stimulus.where}: one token of this model covers both {pair}; join them")
            merged.add(last)
        words[first].tokens.append(token)
    aligned: list[Word] = []
    for index, word in enumerate(words):
        if index in merged:
            aligned[-1].end = word.end
            aligned[-1].tokens += word.tokens
        elif word.tokens:
            aligned.append(word)
        else:
            raise PsylingError(f"{stimulus.where}: this model's tokenizer drops {text[word.start : word.end]!r}")
    return aligned
