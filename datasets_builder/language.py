"""A language's profile: what a unit is, and which tree nodes are phrases."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from datasets_builder.datafile import read_yaml
from datasets_builder.errors import PsylingError

LANGUAGES = Path(__file__).parent / "languages"

_UNIT = {
    "word": re.compile(r"[^\W_]+(?:['’][^\W_]+)*"),
    "character": re.compile(r"[^\W_]"),
}


class Language(BaseModel, frozen=True, extra="forbid"):
    name: str
    unit: Literal["word", "character"]
    clause_labels: frozenset[str]
    non_phrase_labels: frozenset[str]
    phrase_openers: frozenset[str] = frozenset()

    def split(self, text: str) -> list[str]:
        """The text's units as written, without punctuation."""
        return _UNIT[self.unit].findall(unicodedata.normalize("NFKC", text))

    def units(self, text: str) -> tuple[str, ...]:
        return tuple(self.split(text.casefold()))

    def join(self, units: Iterable[str]) -> str:
        return (" " if self.unit == "word" else "").join(units)


def language_codes() -> list[str]:
    return sorted(profile.parent.name for profile in LANGUAGES.glob("*/language.yaml"))


@cache
def load_language(code: str) -> Language:
    if code not in language_codes():
        raise PsylingError(f"no language '{code}'; there are {', '.join(language_codes())}")
    return read_yaml(LANGUAGES / code / "language.yaml", Language)
