"""Spans of a sentence, and the answers that deleting them leaves."""

from collections.abc import Sequence
from functools import cache
from typing import TypeVar

Unit = TypeVar("Unit")
Span = tuple[int, int]
Answer = tuple[str, ...]


@cache
def all_spans(length: int) -> tuple[Span, ...]:
    """Every half-open span but the whole sentence, by start and then by end."""
    return tuple((a, b) for a in range(length) for b in range(a + 1, length + 1) if b - a < length)


def delete(units: Sequence[Unit], span: Sequence[int]) -> tuple[Unit, ...]:
    return (*units[: span[0]], *units[span[1] :])


def span_answers(units: Sequence[str]) -> list[Answer]:
    """The answer of each of `all_spans`. Where a word repeats, several spans give the same one."""
    return [delete(units, span) for span in all_spans(len(units))]


def is_subsequence(part: Sequence[str], units: Sequence[str]) -> bool:
    remaining = iter(units)
    return all(unit in remaining for unit in part)


def is_deletion(answer: Sequence[str], units: Sequence[str]) -> bool:
    return 0 < len(answer) < len(units) and is_subsequence(answer, units)
