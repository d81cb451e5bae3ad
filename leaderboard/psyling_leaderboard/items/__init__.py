"""How a model's page shows an item. A module named after a study has `lines`, and a `KEY` to its marks and columns."""

from typing import NamedTuple


class Line(NamedTuple):
    """One version of an item."""

    caption: str
    before: str
    marked: str = ""
    after: str = ""
    bits: str = ""  # the column of the marked words' surprisal

    @classmethod
    def marking(cls, caption: str, text: str, start: int, end: int, bits: str = "") -> "Line":
        return cls(caption, text[:start], text[start:end], text[end:], bits)
