"""CKY: the binary trees whose spans have the largest total weight.

Weights are square arrays indexed by [start, end], with any leading axes for a batch. Ties are common, and breaking
them in one direction would make the trees lean that way, so every result is an average over all optimal trees.
"""

from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from psyling_data.arrays import Array

TIE = 1e-9  # of the best total


@cache
def inner_spans(length: int) -> NDArray[np.bool_]:
    """Spans that tell trees apart: neither one unit nor the whole sentence."""
    widths = np.arange(length + 1) - np.arange(length + 1)[:, None]
    return np.asarray((widths > 1) & (widths < length))


@cache
def _level(length: int, width: int) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.intp]]:
    """The starts, splits and ends of all spans of one width: a row for each span, and a column for each split."""
    starts = np.arange(length - width + 1)[:, None]
    return starts, starts + np.arange(1, width), starts + width


class Chart:
    def __init__(self, weights: Array) -> None:
        self.length = length = weights.shape[-1] - 1
        self._best = best = np.zeros(weights.shape)
        self._optimal: dict[int, NDArray[np.bool_]] = {}  # by width: which splits reach the best total
        weights = weights * inner_spans(length)
        for width in range(2, length + 1):
            starts, splits, ends = _level(length, width)
            totals = best[..., starts, splits] + best[..., splits, ends]
            top = totals.max(axis=-1, keepdims=True)
            self._optimal[width] = totals >= top * (1 - TIE)
            best[..., starts, ends] = top + weights[..., starts, ends]

    @property
    def total(self) -> Array:
        return self._best[..., 0, -1]

    @cached_property
    def _split_shares(self) -> dict[int, Array]:
        """By width: the share of a span's optimal subtrees that split it at each place."""
        trees, shares = np.ones(self._best.shape), {}
        for width, optimal in self._optimal.items():
            starts, splits, ends = _level(self.length, width)
            counts = trees[..., starts, splits] * trees[..., splits, ends] * optimal
            trees[..., starts, ends] = counts.sum(axis=-1, keepdims=True)
            shares[width] = counts / trees[..., starts, ends]
        return shares

    def splits(self, start: int, end: int) -> dict[int, float]:
        """Where a span's optimal subtrees split it, with the share that do so at each place. Not for a batch."""
        shares = self._split_shares[end - start][start].tolist()
        return {split: share for split, share in enumerate(shares, start + 1) if share}

    @cached_property
    def span_shares(self) -> Array:
        """The share of the optimal trees that have each inner span."""
        shares = np.zeros(self._best.shape)
        shares[..., 0, -1] = 1
        for width in range(self.length, 1, -1):
            starts, splits, ends = _level(self.length, width)
            passed = shares[..., starts, ends] * self._split_shares[width]
            shares[..., starts, splits] += passed
            shares[..., splits, ends] += passed
        return shares * inner_spans(self.length)

    @cached_property
    def log_balance(self) -> float:
        """The mean of log(right / left), where each side sums 2m - 1 over its children of m units. Not for a batch."""
        return self._mean_log_size(of_right=True) - self._mean_log_size(of_right=False)

    def _mean_log_size(self, of_right: bool) -> float:
        @cache
        def distribution(start: int, end: int) -> Array:
            """Of the side's sum, over the span's optimal subtrees."""
            width = end - start
            if width == 1:
                return np.ones(1)
            result = np.zeros((width - 1) ** 2 + 1)
            for split, share in self.splits(start, end).items():
                below = np.convolve(distribution(start, split), distribution(split, end))
                size = 2 * (end - split if of_right else split - start) - 1
                result[size : size + len(below)] += share * below
            return result

        whole = distribution(0, self.length)
        return float(whole[1:] @ np.log(np.arange(1, len(whole))))

    def smallest_split_tree(self) -> list[tuple[int, int, int]]:
        """(start, split, end) of each node when ties go to the smallest split, as in the authors' code."""
        nodes, pending = [], [(0, self.length)]
        while pending:
            start, end = pending.pop()
            if end - start > 1:
                split = start + 1 + int(self._optimal[end - start][start].argmax())
                nodes.append((start, split, end))
                pending += [(start, split), (split, end)]
        return nodes
