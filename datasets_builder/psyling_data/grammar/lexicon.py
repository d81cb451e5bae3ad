"""The lexicon: categories of words, each word with its forms and features."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from psyling_data.errors import PsylingError
from psyling_data.io.datafile import read_yaml

NO_FORM = "-"


class _Category(BaseModel, extra="forbid"):
    forms: dict[str, str]
    content: bool = True
    groups: list[dict[str, list[str] | str]]


@dataclass(frozen=True)
class Entry:
    """One form of one word."""

    word: str
    lemma: str
    tag: str
    content: bool
    features: dict[str, frozenset[str]]


def _listed(value: list[str] | str) -> list[str]:
    return value.split() if isinstance(value, str) else value


def read_lexicon(path: Path) -> dict[str, list[Entry]]:
    lexicon: dict[str, list[Entry]] = {}
    for name, category in read_yaml(path, dict[str, _Category]).items():
        entries = lexicon[name] = []
        for number, group in enumerate(category.groups, 1):
            where = f"{path}: {name}, group {number}"
            if not group.get("words"):
                raise PsylingError(f"{where}: it has no words")
            shared = {key: frozenset(_listed(value)) for key, value in group.items() if key != "words"}
            for paradigm in _listed(group["words"]):
                words = paradigm.split("/")
                if len(words) != len(category.forms) or not all(map(str.isalpha, set(words) - {NO_FORM})):
                    raise PsylingError(f"{where}: write '{paradigm}' as {'/'.join(category.forms)}, in letters only")
                lemma = next((word for word in words if word != NO_FORM), NO_FORM)
                own = shared | {"is": shared.get("is", frozenset()) | {lemma}}
                entries += [
                    Entry(word, lemma, tag, category.content, own | {"form": frozenset([form])})
                    for word, (form, tag) in zip(words, category.forms.items(), strict=True)
                    if word != NO_FORM
                ]
    return lexicon
