"""A sequence of tokens is a string with one character for each, so that C joins, cuts, hashes and sorts it."""

import sys
from collections.abc import Iterable, Sequence, Sized
from typing import Any

import numpy as np
from numpy.typing import NDArray

Tokens = str
Ints = NDArray[np.int64]

WORD_START = sys.maxunicode  # as a next token: any token that begins a word, or the end of the text


def as_tokens(numbers: Iterable[int]) -> Tokens:
    return "".join(map(chr, numbers))


def as_list(tokens: Tokens) -> list[int]:
    return list(map(ord, tokens))


def as_array(tokens: Tokens) -> Ints:
    return np.frombuffer(tokens.encode("utf-32-le", "surrogatepass"), "<u4").astype(np.int64)


def lengths(sequences: Sequence[Sized]) -> Ints:
    return np.fromiter(map(len, sequences), np.int64, len(sequences))


def ranges(starts: Ints, counts: Ints) -> Ints:
    """`range(start, start + count)` for each pair, end to end."""
    joined: Ints = np.repeat(starts + counts - counts.cumsum(), counts) + np.arange(counts.sum())
    return joined


def shared_length(first: Sequence[Any], second: Sequence[Any]) -> int:
    low, high = 0, min(len(first), len(second))
    while low < high:  # bisection, since comparing slices is far quicker than a loop over tokens
        middle = (low + high + 1) // 2
        if first[low:middle] == second[low:middle]:
            low = middle
        else:
            high = middle - 1
    return low


def distinct(strings: Sequence[str]) -> tuple[list[str], Ints]:
    """The different ones in order, and each string's place among them."""
    ordered = sorted(set(strings))
    places = dict(zip(ordered, range(len(ordered)), strict=True))
    return ordered, np.fromiter(map(places.__getitem__, strings), np.int64, len(strings))
