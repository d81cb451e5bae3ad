"""A paragraph for a paper's methods, with the works that it cites."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib import resources

from psyling_data import VERSION

_CITATION = re.compile(r"\\citep\{([^}]*)\}")


def cite(*keys: str) -> str:
    return f"~\\citep{{{', '.join(dict.fromkeys(keys))}}}" if keys else ""


def listed(parts: Iterable[str]) -> str:
    *others, last = dict.fromkeys(parts)
    return f"{', '.join(others)} and {last}" if others else last


@cache
def bibliography() -> dict[str, str]:
    """The project's own entries, and any in a study's folder."""
    root = resources.files("psyling_data")
    files = [root / "citations.bib", *(study / "citations.bib" for study in (root / "studies").iterdir())]
    text = "\n".join(file.read_text(encoding="utf-8") for file in files if file.is_file()).replace("VERSION", VERSION)
    return {found[1]: found[0] for found in re.finditer(r"^@\w+\{([^,]+),.*?^\}", text, re.DOTALL | re.MULTILINE)}


@dataclass(frozen=True)
class Methods:
    """`text` is LaTeX with natbib's citations, and `bibtex` has an entry for each."""

    text: str

    @property
    def bibtex(self) -> str:
        keys = dict.fromkeys(key for cited in _CITATION.findall(self.text) for key in cited.split(", "))
        return "\n\n".join(bibliography()[key] for key in keys) + "\n"

    def __repr__(self) -> str:
        return f"{self.text}\n\n{self.bibtex}"

    def _repr_html_(self) -> str:
        return f"<p>{html.escape(self.text)}</p><pre>{html.escape(self.bibtex)}</pre>"
