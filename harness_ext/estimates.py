"""Scores with their standard errors and intervals. The independent unit is a cluster, such as one sentence's tests."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from copy import copy
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from datasets_builder.arrays import Array
from harness_ext.significance import RESAMPLES, SEED, Difference, bootstrap_interval, bootstrap_test, monte_carlo_p


class Observation(NamedTuple):
    """One test's part in a score, which is the mean over groups of the total value over the total weight."""

    value: float
    weight: float
    cluster: int
    group: int = 0

    @classmethod
    def of(cls, value: float | None, cluster: int) -> "Observation":
        """For a plain mean, which a missing value stays out of."""
        return cls(value or 0.0, float(value is not None), cluster)


class Estimate(NamedTuple):
    """None stands for a value that is not defined."""

    value: float | None
    stderr: float | None

    def __str__(self) -> str:
        # "z" keeps a sign off a value that rounds to zero.
        return " ± ".join(f"{number:z.3f}" for number in self if number is not None) or "missing"


def _defined(value: Array) -> float | None:
    return float(value) if np.isfinite(value) else None


def _index(keys: Iterable[Hashable]) -> NDArray[np.intp]:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.intp)


class Measure:
    """A metric's observations, totalled by cluster and group. With `logarithms`, the score is a geometric mean."""

    def __init__(self, observations: Iterable[Observation], logarithms: bool = False) -> None:
        self.logarithms = logarithms
        counted = [o for o in observations if o.weight > 0]
        if (
            len({(o.cluster, o.group) for o in counted})
            == len({o.group for o in counted})
            == len({o.cluster for o in counted})
        ):
            # Each cluster is a group of its own, as a participant is, so one that is drawn twice must count twice.
            self._total((o.cluster, 0, (o.value, o.weight)) for o in counted)
            self.cells /= np.maximum(self.cells[..., 1:], 1)
        else:
            self._total((o.cluster, o.group, (o.value, o.weight)) for o in counted)

    def _total(self, entries: Iterable[tuple[int, int, tuple[float, ...]]]) -> None:
        # Sorted, so that the order in which processes return their tests changes no bit of the result.
        ordered = sorted(entries)
        self.clusters = list(dict.fromkeys(cluster for cluster, _, _ in ordered))
        self.cells: Array = np.zeros((0, 1, 2))
        if ordered:
            clusters, groups, terms = zip(*ordered, strict=True)
            self.cells = np.zeros((len(self.clusters), len(set(groups)), len(terms[0])))
            np.add.at(self.cells, (_index(clusters), _index(groups)), terms)

    def _score(self, totals: Array) -> Array:
        """A group with less than one test's worth of weight, as a distribution over answers can give, counts less."""
        values, weights = totals[..., 0], totals[..., 1]
        score = (values / np.maximum(weights, 1)).sum(axis=-1) / np.minimum(weights, 1).sum(axis=-1)
        return np.asarray(np.exp(score) if self.logarithms else score)

    def over(self, clusters: Sequence[int]) -> "Measure":
        """With just these clusters, in this order. One that it lacks adds nothing."""
        places = {cluster: place for place, cluster in enumerate(self.clusters)}
        part = copy(self)
        padded = np.concatenate([self.cells, np.zeros((1, *self.cells.shape[1:]))])
        part.clusters, part.cells = list(clusters), padded[[places.get(cluster, -1) for cluster in clusters]]
        return part

    @property
    def value(self) -> float | None:
        return _defined(self._score(self.cells.sum(axis=0))) if len(self.cells) else None

    @property
    def estimate(self) -> Estimate:
        """The standard error is the jackknife's, which leaves out one cluster at a time."""
        cells, value = self.cells, self.value
        if len(cells) < 2 or value is None:
            return Estimate(value, None)
        # Sums of the cells before and after, since subtracting a cell from the total would drown the tiny weights.
        nothing = np.zeros_like(cells[:1])
        before = np.concatenate([nothing, cells[:-1].cumsum(axis=0)])
        after = np.concatenate([cells[:0:-1].cumsum(axis=0)[::-1], nothing])
        return Estimate(value, _defined(np.sqrt((len(cells) - 1) * self._score(before + after).var())))

    def resampled(self, counts: Array) -> Array:
        """The score when each cluster is taken so many times; one row of counts gives one score."""
        return self._score(np.tensordot(counts, self.cells, axes=1))

    def swapping_p(self, other: "Measure") -> float:
        """A paired permutation test, in which each cluster's cells change sides at random."""
        ours, theirs, random = self.cells.sum(axis=0), other.cells.sum(axis=0), np.random.default_rng(SEED)
        swaps = (random.integers(2, size=(100, len(self.cells))) for _ in range(RESAMPLES // 100))
        moved = np.concatenate([np.tensordot(some, other.cells - self.cells, axes=1) for some in swaps])
        simulated = np.abs(self._score(ours + moved) - self._score(theirs - moved))
        return monte_carlo_p(abs(float(self._score(ours) - self._score(theirs))), simulated)

    def interval(self, resamples: int = RESAMPLES) -> tuple[float, float] | None:
        stderr = self.estimate.stderr
        if stderr is None:
            return None
        if self.cells.shape[-1] == 2 and not self.logarithms and (self.cells[..., 0] == self.cells[..., 1]).all():
            return 0.025 ** (
                1 / len(self.cells)
            ), 1.0  # a perfect score resamples to itself; this is Clopper and Pearson's
        bounds = bootstrap_interval(self.resampled, len(self.cells), resamples if stderr else 10)
        return bounds if all(map(math.isfinite, bounds)) else None


class Correlation(Measure):
    """Pearson's r within each group, averaged over the groups and then transformed. A group is (xs, ys, clusters)."""

    def __init__(
        self,
        groups: Sequence[tuple[ArrayLike, ArrayLike, Sequence[int]]],
        transform: Callable[[Array], Array] = np.asarray,
    ) -> None:
        self.transform = transform
        self.clusters = sorted({cluster for _, _, clusters in groups for cluster in clusters})
        self.cells = np.zeros((len(self.clusters), len(groups), 6))
        for group, (xs, ys, clusters) in enumerate(groups):
            x, y = np.asarray(xs, dtype=float), np.asarray(ys, dtype=float)
            terms = np.column_stack([np.ones(len(x)), x, y, x * x, y * y, x * y])
            np.add.at(self.cells[:, group], np.searchsorted(self.clusters, clusters), terms)

    def _score(self, totals: Array) -> Array:
        n, x, y, xx, yy, xy = np.moveaxis(totals, -1, 0)
        spreads = n * xx - x * x, n * yy - y * y
        is_defined = (n > 2) & (spreads[0] > 1e-12 * n * xx) & (spreads[1] > 1e-12 * n * yy)
        r = (n * xy - x * y) / np.sqrt(np.where(is_defined, spreads[0] * spreads[1], np.nan))
        return self.transform(r.mean(axis=-1))


def from_totals(clusters: list[int], cells: Array) -> Measure:
    """A plain mean or correlation, from its stored `cells`."""
    measure = {2: Measure([]), 6: Correlation([])}[cells.shape[-1]]
    measure.clusters, measure.cells = clusters, cells
    return measure


def mean_over_tasks(measures: Sequence[Measure]) -> Measure:
    """Items with the same number are drawn together, since published sets share sentences between their tasks."""
    clusters = sorted({cluster for measure in measures for cluster in measure.clusters})
    return from_totals(clusters, np.concatenate([measure.over(clusters).cells for measure in measures], axis=1))


def difference(first: Measure, second: Measure, paired: bool) -> Difference | None:
    """The first less the second. A paired test takes the clusters that both have, and draws them together."""
    if paired:
        shared = sorted(set(first.clusters) & set(second.clusters))
        first, second = first.over(shared), second.over(shared)
    sizes = [len(first.clusters), len(second.clusters)]
    if min(sizes) < 2 or first.value is None or second.value is None:
        return None
    found = bootstrap_test(lambda *counts: first.resampled(counts[0]) - second.resampled(counts[-1]), sizes[paired:])
    if paired and first.cells.shape == second.cells.shape and not isinstance(first, Correlation):
        # The bootstrap is too bold where few units differ: of 27, four that differ the same way get 0.007, not 0.125.
        return found._replace(p=max(found.p, first.swapping_p(second)))
    return found
