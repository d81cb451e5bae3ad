"""Gómez-Rodríguez and Vilares's (2018) encoding of a tree as one tag a word."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from psyling_data.text.spans import Span

ROOT, LAST = "root", "last"


class Tag(NamedTuple):
    """`change` is in the number of ancestors that the word shares with the next. ROOT says that it is just one."""

    change: str
    label: str  # of the lowest shared ancestor
    unary: str  # the phrase over this word alone, if any


def encode(length: int, phrases: Mapping[Span, str]) -> list[Tag]:
    tags, before = [], 0
    for word in range(length):
        shared = [(start, end) for start, end in phrases if start <= word and word + 1 < end]
        change = LAST if not shared else ROOT if len(shared) == 1 else str(len(shared) - before)
        label = phrases[min(shared, key=lambda span: span[1] - span[0])] if shared else ""
        tags.append(Tag(change, label, phrases.get((word, word + 1), "")))
        before = len(shared)
    return tags


def decode(tags: Sequence[Tag]) -> dict[Span, str]:
    """Any tags make a tree: a level without a label is skipped, and of two labels for one node the first counts."""
    depths = [0]
    for tag in tags[:-1]:
        depths.append(1 if tag.change in (ROOT, LAST) else max(depths[-1] + int(tag.change), 1))

    def phrases(start: int, end: int) -> Iterator[tuple[Span, str]]:
        if end - start == 1:
            if tags[start].unary:
                yield (start, end), tags[start].unary
            return
        top = min(depths[start + 1 : end])
        cuts = [cut for cut in range(start + 1, end) if depths[cut] == top]
        yield (start, end), tags[cuts[0] - 1].label
        for child in pairwise([start, *cuts, end]):
            yield from phrases(*child)

    return dict(phrases(0, len(tags)))
