"""The tables of words and of regions, with the user's other columns after psyling's own."""

import math
import re
from collections import UserString
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

from psyling.display.frames import frame
from psyling.surprisals.frequency import zipf_in
from psyling.surprisals.measure import ScoredText
from psyling.surprisals.stimuli import MISSING_MARKS, Cells, Stimuli, Stimulus
from psyling_data.io.output import as_csv
from psyling_data.text.regions import join_regions

if TYPE_CHECKING:
    import pandas as pd

MOST_SPILLOVER = 10  # words
_SIGNED_NUMBER = re.compile(r"[+-][\d.,]+(?:[eE][+-]?\d+)?%?|-Inf", re.ASCII)
_NUMBER = re.compile(r"[+-]?(?:(?:0|[1-9]\d{0,14})(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?", re.ASCII)  # 007 is a name


class Table(NamedTuple):
    own: list[str]
    passed: Sequence[str]
    rows: Iterable[list[Any]]

    @property
    def header(self) -> list[str]:
        """A column of the user's that is headed like one of ours gets input_ before its heading."""
        header, ours = list(self.own), set(self.own)
        for heading in self.passed:
            name = heading
            while name.casefold() in ours or (name != heading and name in [*self.passed, *header]):
                name = f"input_{name}"
            header.append(name)
        return header

    def csv(self) -> str:
        """The user's negative numbers stay numbers, though text that starts with a minus is marked as text."""
        width = len(self.own)
        rows = ([*row[:width], *map(_kept, row[width:])] for row in self.rows)
        return as_csv(None, [self.header]) + as_csv(None, rows)

    def frame(self) -> "pd.DataFrame":
        """The user's columns of numbers become numbers."""
        found = frame(self.header, self.rows)
        for name in self.header[len(self.own) :]:
            cells = found[name].mask(found[name].isin(["", *MISSING_MARKS]))
            if (filled := cells.dropna().unique().tolist()) and all(map(_NUMBER.fullmatch, filled)):
                is_whole = cells.notna().all() and all(text.lstrip("+-").isdecimal() for text in filled)
                found[name] = cells.astype("int64" if is_whole else "float64")
        for name in {"frequency", *(name for name in self.own if "_prev" in name)}.intersection(self.own):
            found[name] = found[name].astype("float64")  # even where it is all missing
        return found


def _kept(cell: str) -> object:
    return UserString(cell) if cell[:1] in "+-" and _SIGNED_NUMBER.fullmatch(cell) else cell


def _rounded(bits: float) -> float | None:
    return None if math.isnan(bits) else round(bits, 6)


def word_table(
    stimuli: Stimuli, scored: Sequence[ScoredText], unit: str, language: str | None, entropy: bool, spillover: int
) -> Table:
    measures = [unit, "length", "frequency", *["entropy"] * entropy]
    earlier = [f"{name}_prev{back}" for back in range(1, spillover + 1) for name in measures]
    own = ["item", "condition", "region", "position", "word", "tokens", *measures, "context_tokens", *earlier]
    zipf, columns = zipf_in(language), list(stimuli.passed.values())

    def rows_of(sentence: Stimulus, text: ScoredText, whole: Cells) -> Iterator[list[Any]]:
        before: list[Any] = [None] * len(earlier)
        for index, word in enumerate(text):
            given = sentence.words[index] if sentence.words else None
            values = [_rounded(word.bits), len(word.text), zipf(word.text), *[_rounded(word.entropy)] * entropy]
            place = [sentence.item, sentence.condition, word.region, given.position if given else index + 1]
            row = [*place, word.text, len(word.token_bits), *values, word.context_tokens, *before]
            for cells in (given and given.rows) or sentence.region_rows.get(word.region) or [whole]:
                yield row + [cells[column] for column in columns]
            before = (values + before)[: len(earlier)]

    pairs = zip(stimuli.sentences, scored, strict=True)
    rows = (row for sentence, text in pairs for whole in sentence.rows for row in rows_of(sentence, text, whole))
    return Table(own, list(stimuli.passed), rows)


def _rows_of_words(sentence: Stimulus) -> dict[str, list[Cells]]:
    rows: dict[str, list[Cells]] = {}
    for word in sentence.words:
        if word.rows:
            rows.setdefault(word.region, []).extend(word.rows)
    return rows


def region_table(stimuli: Stimuli, scored: Sequence[ScoredText], unit: str) -> Table:
    """Of the columns that came with words, it has those that never vary within a region."""
    passed = dict(stimuli.passed)
    for rows in (own for sentence in stimuli.sentences for own in _rows_of_words(sentence).values()):
        passed = {name: at for name, at in passed.items() if all(cells[at] == rows[0][at] for cells in rows)}
    numbers = {region: number for number, region in enumerate(stimuli.regions, 1)}

    def rows_of(sentence: Stimulus, text: ScoredText, whole: Cells) -> Iterator[list[Any]]:
        given = sentence.region_rows or {region: rows[:1] for region, rows in _rows_of_words(sentence).items()}
        for region, group in groupby(text, key=lambda word: word.region):
            words = list(group)
            content = join_regions([word.text for word in words] if sentence.words else [sentence.regions[region]])
            counts = len(words), sum(len(word.token_bits) for word in words)
            row = [sentence.item, sentence.condition, region, numbers[region], content, *counts]
            for cells in given.get(region, [whole]):
                yield [*row, _rounded(sum(word.bits for word in words)), *(cells[at] for at in passed.values())]

    pairs = zip(stimuli.sentences, scored, strict=True)
    found = (row for sentence, text in pairs for whole in sentence.rows for row in rows_of(sentence, text, whole))
    return Table(["item", "condition", "region", "region_number", "text", "words", "tokens", unit], list(passed), found)
