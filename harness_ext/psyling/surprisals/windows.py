"""Reads a text that is beyond the model's window in overlapping windows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from psyling_data.errors import PsylingError


class Window(NamedTuple):
    """The model reads the tokens from `start` to `end`, and those from `scored` on get their values here."""

    start: int
    scored: int
    end: int


@dataclass(frozen=True)
class Windows:
    size: int
    overlap: int

    def __post_init__(self) -> None:
        if not (isinstance(self.overlap, int) and 0 < self.overlap < self.size):
            raise PsylingError(f"--overlap is a number of tokens from 1 to {self.size - 1}, not {self.overlap!r}")

    def over(self, length: int, first: int) -> Iterator[Window]:
        """Each token from `first` on is scored once, in the earliest window that has it, and so with most context."""
        start = 0
        while first < length:
            if (end := min(start + self.size, length)) > first:
                yield Window(start, first, end)
                first = end
            start += self.size - self.overlap
