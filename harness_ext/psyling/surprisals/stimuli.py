"""Stimuli, whatever file they came from, and what must hold of all of them."""

import re
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from psyling_data.errors import PsylingError

MAX_CHARACTERS = 5_000_000  # of one text
MISSING_MARKS = ("NA", "NaN", "nan", "#N/A")
WHOLE = "sentence"  # the one region of a text that has no others
_SHEET_ERRORS = ("#REF!", "#NAME?", "#VALUE!", "#DIV/0!")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f\u200b\ufeff]")

Cells = tuple[str, ...]  # a row of the user's file


class GivenWord(NamedTuple):
    """A word whose bounds the file sets."""

    region: str
    text: str
    position: int
    rows: Sequence[Cells] = ()


@dataclass(slots=True)
class Stimulus:
    """The file's rows stand with what each describes: the whole text, a region or a word."""

    where: str
    item: str
    condition: str
    regions: dict[str, str]
    context: str = ""
    words: Sequence[GivenWord] = ()
    rows: list[Cells] = field(default_factory=lambda: [()])
    region_rows: dict[str, list[Cells]] = field(default_factory=dict)

    @property
    def parts(self) -> list[str]:
        """What is scored, in reading order."""
        return [word.text for word in self.words] or list(self.regions.values())


@dataclass
class Stimuli:
    sentences: list[Stimulus]
    formulas: list[str] = field(default_factory=list)
    metric: str = "sum"
    region_numbers: dict[str, str] = field(default_factory=dict)  # where they are not 1, 2, 3 and so on
    taken: dict[str, str] = field(default_factory=dict)  # each role's heading
    passed: dict[str, int] = field(default_factory=dict)  # the other headings, with their places in a row
    groups: list[list[str]] = field(default_factory=list)  # of conditions, where not all compare with each other
    critical: Sequence[str] = ()  # the regions to compare by default, where not all
    are_minimal_pairs: bool = False

    @cached_property
    def regions(self) -> list[str]:
        """In reading order, even where the first sentence lacks some."""
        names: list[str] = []
        for order in dict.fromkeys(tuple(sentence.regions) for sentence in self.sentences):
            known = set(names)
            for index, name in enumerate(order):
                if name not in known:
                    names.insert(names.index(order[index - 1]) + 1 if index else 0, name)
        return names

    @cached_property
    def conditions(self) -> list[str]:
        return list(dict.fromkeys(sentence.condition for sentence in self.sentences))


def regions_of(words: Sequence[GivenWord]) -> dict[str, str]:
    found: dict[str, list[str]] = {}
    for word in words:
        found.setdefault(word.region, []).append(word.text)
    return {region: " ".join(texts) for region, texts in found.items()}


def plain_stimuli(sentences: Sequence[str]) -> Stimuli:
    for number, text in enumerate(sentences, 1):
        if not isinstance(text, str):
            raise PsylingError(f"sentence {number}: {text!r:.40} is no text")
    numbered = enumerate(sentences, 1)
    return checked(Stimuli([Stimulus(f"sentence {n}", str(n), "", {WHOLE: text}) for n, text in numbered]), "the list")


def checked(stimuli: Stimuli, where: str) -> Stimuli:
    """Rows that repeat a sentence, as one for each question or participant does, become one stimulus."""
    if not stimuli.sentences:
        raise PsylingError(f"{where}: no sentences")
    has_conditions = any(sentence.condition for sentence in stimuli.sentences)
    distinct: dict[tuple[str, str], Stimulus] = {}
    for sentence in stimuli.sentences:
        _compose(sentence)
        _check_text(sentence)
        if sentence.item in ("", *MISSING_MARKS, *_SHEET_ERRORS) or (not sentence.condition and has_conditions):
            raise PsylingError(f"{sentence.where}: its item or its condition is empty")
        first = distinct.setdefault((sentence.item, sentence.condition), sentence)
        if first is sentence:
            continue
        if (first.regions, first.context) != (sentence.regions, sentence.context):
            twice = f"has the condition '{sentence.condition}' twice" if has_conditions else "comes twice"
            remedy = "; mend it, or name another column with --column item=HEADING or --column condition=HEADING"
            raise PsylingError(
                f"{sentence.where}: item {sentence.item} {twice}, with different text{remedy if stimuli.taken else ''}"
            )
        first.rows += sentence.rows
    stimuli.sentences = list(distinct.values())
    _refuse_missing_marks(stimuli.sentences)
    _refuse_respelt_names(stimuli.sentences)
    return stimuli


def _compose(sentence: Stimulus) -> None:
    """An accent's two encodings look the same to a reader, but not to a tokenizer."""

    def composed(text: str) -> str:
        return unicodedata.normalize("NFC", text)

    sentence.item, sentence.condition = composed(sentence.item), composed(sentence.condition)
    sentence.context = composed(sentence.context)
    sentence.regions = {name: composed(text) for name, text in sentence.regions.items()}
    sentence.words = [
        word if word.text.isascii() else word._replace(text=composed(word.text)) for word in sentence.words
    ]


def _check_text(sentence: Stimulus) -> None:
    if not (text := "".join(parts := sentence.parts)).strip():
        raise PsylingError(f"{sentence.where}: the sentence is empty")
    if len(text := sentence.context + text) > MAX_CHARACTERS:
        raise PsylingError(f"{sentence.where}: its text is longer than {MAX_CHARACTERS:,} characters")
    if hidden := _INVISIBLE.search(text):
        raise PsylingError(
            f"{sentence.where}: the model would read an invisible character, U+{ord(hidden[0]):04X}, "
            f"after {text[: hidden.start()][-20:]!r}; remove it"
        )
    if error := next((part for part in (sentence.context, *parts) if part in _SHEET_ERRORS), None):
        raise PsylingError(f"{sentence.where}: {error} is a spreadsheet's error, and no text; mend the cell")
    if sentence.context in MISSING_MARKS:
        raise PsylingError(f'{sentence.where}: for no context, leave the cell empty (in R, write with na = "")')


def _refuse_respelt_names(sentences: list[Stimulus]) -> None:
    """A slip such as 'Amb' for 'amb' would leave an item out of a contrast. Names that meet in a design are meant."""
    for role, other in [("condition", "item"), ("item", "condition")]:
        spellings: dict[str, dict[str, list[Stimulus]]] = {}
        for sentence in sentences:
            name = getattr(sentence, role)
            plain = re.sub(r"\.0?$", "", unicodedata.normalize("NFKC", name).casefold())
            spellings.setdefault(plain, {}).setdefault(name, []).append(sentence)
        for (first, ours), (second, theirs), *_ in (own.items() for own in spellings.values() if len(own) > 1):
            if {getattr(own, other) for own in ours}.isdisjoint(getattr(own, other) for own in theirs):
                rare = min(ours, theirs, key=len)[0]
                raise PsylingError(f"{rare.where}: are '{first}' and '{second}' one {role}? Spell them alike, or apart")


def _marked(sentences: list[Stimulus]) -> Iterator[tuple[Stimulus, str, str]]:
    for sentence in sentences:
        if not sentence.words:
            yield from ((sentence, region, text) for region, text in sentence.regions.items() if text in MISSING_MARKS)


def _refuse_missing_marks(sentences: list[Stimulus]) -> None:
    """R writes NA for every empty cell. It is a word where other cells are empty, or where one item alone has it."""
    if not (marked := list(_marked(sentences))):
        return
    none_is_empty = all(all(sentence.regions.values()) for sentence in sentences)
    items: dict[tuple[str, str], str] = {}
    for sentence, region, text in marked:
        may_be_empty = none_is_empty and len(sentence.regions) > 1
        if may_be_empty and items.setdefault((region, text), sentence.item) != sentence.item:
            raise PsylingError(
                f"{sentence.where}: is {text} in '{region}' a word, or an empty region? "
                'Leave the cell empty (in R, write with na = ""), or join the word to another region'
            )
    where = marked[0][0].where
    print(f"{where}: a region such as NA is read as a word; an empty one needs an empty cell", file=sys.stderr)
