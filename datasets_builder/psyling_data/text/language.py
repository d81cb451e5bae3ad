"""A language's profile: what a unit is, and which tree nodes are phrases."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Literal

from pydantic import BaseModel

from psyling_data.errors import PsylingError
from psyling_data.io.datafile import Record, read_yaml
from psyling_data.text.language_files import LANGUAGES, built_in_languages, own_profiles
from psyling_data.text.marks import JOINERS, is_mark, mark_pattern


@cache
def _unit_pattern(unit: str) -> re.Pattern[str]:
    letter, mark = r"[^\W_]", mark_pattern()
    if unit == "character":
        return re.compile(f"{letter}{mark}*")
    return re.compile(f"{letter}+(?:(?:['’]|{JOINERS}){letter}+|{JOINERS}?{mark}{letter}*)*")


class Language(BaseModel, frozen=True, extra="forbid"):
    name: str
    unit: Literal["word", "character"]
    clause_labels: frozenset[str]
    non_phrase_labels: frozenset[str] = frozenset()
    phrase_openers: frozenset[str] = frozenset()
    articles: frozenset[str] = frozenset()  # the other phrase openers are prepositions
    verb_cue: re.Pattern[str] | None = None  # matches text that starts with what looks like a verb
    function_words: frozenset[str] = frozenset()  # besides the phrase openers
    endings: tuple[str, ...] = ()

    def split(self, text: str) -> list[str]:
        """The text's units as written, without punctuation."""
        return _unit_pattern(self.unit).findall(unicodedata.normalize("NFKC", text))

    def units(self, text: str) -> tuple[str, ...]:
        return tuple(self.split(text.casefold()))

    def join(self, units: Iterable[str]) -> str:
        return (" " if self.unit == "word" else "").join(units)

    def outline(self, units: Iterable[str]) -> tuple[str, ...]:
        """Keeps function words and endings, and blanks the rest: "the _ _ed _ly"."""
        return tuple(
            unit
            if unit in self.function_words or unit in self.phrase_openers
            else "_" + next(filter(unit.endswith, self.endings), "")
            for unit in units
        )


def letters(text: str) -> str:
    """What stays the same however a text is tokenised or punctuated."""
    return "".join(sign for sign in text.casefold() if sign.isalnum() or is_mark(sign))


def read_language_part(code: str, part: str, kind: type[Record]) -> Record:
    if code in own_profiles():
        return read_yaml(own_profiles()[code], kind, section=part)
    if code not in built_in_languages():
        raise PsylingError(f"no language '{code}'; there are {', '.join([*built_in_languages(), *own_profiles()])}")
    return read_yaml(LANGUAGES / code / f"{part}.yaml", kind)


@cache
def load_language(code: str) -> Language:
    return read_language_part(code, "language", Language)
