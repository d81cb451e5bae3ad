"""From answers to the pieces that they delete, and from gold trees to spans."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from nltk import Tree

from psyling.studies.deletion.chart import Chart, inner_spans
from psyling_data.arrays import Array
from psyling_data.text.language import Language
from psyling_data.text.spans import Answer, Span, is_deletion, is_subsequence


def _alignments(answer: Answer, units: Answer, start: int = 0) -> Iterator[tuple[int, ...]]:
    """The indices of the kept units, leftmost first."""
    if not answer:
        yield ()
        return
    for index in range(start, len(units)):
        if units[index] == answer[0] and is_subsequence(answer[1:], units[index + 1 :]):
            yield from ((index, *rest) for rest in _alignments(answer[1:], units, index + 1))


def kept_places(answer: Answer, units: Answer) -> tuple[int, ...]:
    """The leftmost alignment; none if the answer is no deletion."""
    return next(_alignments(answer, units)) if is_deletion(answer, units) else ()


def _gaps(kept: Sequence[int], length: int) -> list[Span]:
    return [(before + 1, after) for before, after in pairwise([-1, *kept, length]) if after - before > 1]


def readings(answer: Answer, units: Answer) -> list[list[Span]]:
    """The ways to see an answer as the fewest deleted pieces."""
    gap = len(units) - len(answer)
    if single := [[(at, at + gap)] for at in range(len(answer) + 1) if units[:at] + units[at + gap :] == answer]:
        return single
    ways = [_gaps(kept, len(units)) for kept in _alignments(answer, units)]
    fewest = min(map(len, ways))
    return [pieces for pieces in ways if len(pieces) == fewest]


@lru_cache(maxsize=100_000)
def _pieces(answer: Answer, units: Answer, leftmost: bool) -> tuple[set[Span], float, int]:
    """The answer's pieces of two or more units under any reading, the weight of each, and how many it deletes."""
    ways = [_gaps(kept_places(answer, units), len(units))] if leftmost else readings(answer, units)
    ways = [[(start, end) for start, end in pieces if end - start > 1] for pieces in ways]
    spans, count = {span for pieces in ways for span in pieces}, max(map(len, ways))
    if len(spans) == count:
        return spans, 1.0, count
    # Where words repeat, a tree explains the answer by any reading. That favours no direction, and earns no more.
    return spans, count / float(Chart(_marked(spans, len(units))).total), count


def _marked(spans: Iterable[Span], length: int) -> Array:
    marked = np.zeros((length + 1, length + 1))
    for span in spans:
        marked[span] = 1
    return marked * inner_spans(length)


class Pieces(NamedTuple):
    weights: Array  # by [start, end], with any leading axes for a batch
    total: float

    def explained_by(self, tree: Chart) -> Array:
        return np.asarray((tree.span_shares * self.weights).sum(axis=(-2, -1)) / self.total)


def deleted_pieces(answers: Iterable[tuple[Answer, float]], units: Sequence[str], leftmost: bool = False) -> Pieces:
    """Takes answers with their weights. `leftmost` aligns them as the authors' code does."""
    weights, total = np.zeros((len(units) + 1, len(units) + 1)), 0.0
    for answer, weight in answers:
        if is_deletion(answer, units):
            spans, share, count = _pieces(answer, tuple(units), leftmost)
            total += weight * count
            for span in spans:
                weights[span] += weight * share
    return Pieces(weights, total)


def gold_spans(bracketed: str, language: Language) -> Array:
    """1 at each inner span of the tree binarised from the left, down to its units: (A B C) becomes ((A B) C)."""
    spans = []

    def walk(node: Tree | str, start: int) -> int:
        end = start
        for child in language.split(node) if isinstance(node, str) else node:
            end = end + 1 if isinstance(node, str) else walk(child, end)
            spans.append((start, end))
        return end

    length = walk(Tree.fromstring(bracketed), 0)
    return _marked(spans, length)
