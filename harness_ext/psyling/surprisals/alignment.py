"""Assigns a sentence's tokens to its words and regions, by character offsets."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field

from psyling.surprisals.stimuli import Stimulus
from psyling_data.errors import PsylingError
from psyling_data.text.regions import CHINESE, join_regions

_CHINESE_WORD = re.compile(rf"{CHINESE}|(?:(?!{CHINESE}).)+")


@dataclass(slots=True)
class Word:
    region: str | None  # None in the context
    start: int
    end: int
    may_merge: bool = False  # with the word before: the user drew no boundary between them
    tokens: list[int] = field(default_factory=list)


def sentence_text(stimulus: Stimulus) -> str:
    """All that the model reads."""
    return join_regions([stimulus.context, *stimulus.parts])


def split_words(text: str) -> list[str]:
    """Chinese without any spaces goes by characters."""
    return chunks if (chunks := text.split())[1:] else _CHINESE_WORD.findall(text.strip())


def _words(stimulus: Stimulus, text: str) -> list[Word]:
    """What the file, or else spaces and regions, set apart. The whole context is one word."""
    position = 0

    def found(region: str | None, content: str, may_merge: bool = False) -> Word:
        nonlocal position
        start = text.index((chunks := content.split())[0], position)
        for chunk in chunks:
            position = text.index(chunk, position) + len(chunk)
        return Word(region, start, position, may_merge)

    words = [found(None, stimulus.context)] if stimulus.context.strip() else []
    if stimulus.words:
        return words + [found(word.region, word.text) for word in stimulus.words]
    is_segmented = any(len(region.split()) > 1 for region in stimulus.regions.values())
    for region, content in stimulus.regions.items():
        split = content.split() if is_segmented else split_words(content)
        words += [found(region, word, index > 0 and not is_segmented) for index, word in enumerate(split)]
    return words


def align(stimulus: Stimulus, offsets: Sequence[tuple[int, int]]) -> list[Word]:
    """Takes each token's characters in `sentence_text`. A token of spaces alone goes with the word after it.

    The context's tokens are those before the first word's.
    """
    text = sentence_text(stimulus)
    words = _words(stimulus, text)
    ends, merged = [word.end for word in words], set()
    for token, (start, end) in enumerate(offsets):
        first = last = min(bisect_right(ends, start), len(words) - 1)
        while last + 1 < len(words) and words[last + 1].start < end:
            last += 1
            if not words[last].may_merge:
                pair = " and ".join(repr(text[word.start : word.end][-40:]) for word in words[last - 1 : last + 1])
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
    return [word for word in aligned if word.region is not None]
