"""Scores with their standard errors and intervals. The independent unit is a cluster, such as one sentence's tests."""

import math
from collections.abc import Collection, Hashable, Iterable
from copy import copy
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from harness_ext.significance import Difference, bootstrap_interval, bootstrap_test

Array = NDArray[np.float64]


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


def _index(keys: Iterable[Hashable]) -> NDArray[np.intp]:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.intp)


class Measure:
    """A metric's observations, totalled by cluster and group. With `logarithms`, the score is a geometric mean."""

    def __init__(self, observations: Iterable[Observation], logarithms: bool = False) -> None:
        self.logarithms = logarithms
        # Sorted, so that the order in which processes return their tests changes no bit of the result.
        counted = sorted((o for o in observations if o.weight > 0), key=lambda o: (o.cluster, o.group, o))
        self.clusters = list(dict.fromkeys(o.cluster for o in counted))
        clusters, groups = _index(o.cluster for o in counted), _index(o.group for o in counted)
        self.cells: Array = np.zeros((len(self.clusters), groups.max(initial=0) + 1, 2))
        np.add.at(self.cells, (clusters, groups), np.reshape([(o.value, o.weight) for o in counted], (-1, 2)))

    def _score(self, totals: Array) -> Array:
        """A group with less than one test's worth of weight, as a distribution over answers can give, counts less."""
        values, weights = totals[..., 0], totals[..., 1]
        score = (values / np.maximum(weights, 1)).sum(axis=-1) / np.minimum(weights, 1).sum(axis=-1)
        return np.asarray(np.exp(score) if self.logarithms else score)

    def only(self, clusters: Collection[int]) -> "Measure":
        part = copy(self)
        part.cells = self.cells[[cluster in clusters for cluster in self.clusters]]
        part.clusters = [cluster for cluster in self.clusters if cluster in clusters]
        return part

    @property
    def estimate(self) -> Estimate:
        """The standard error is the jackknife's, which leaves out one cluster at a time."""
        cells = self.cells
        if len(cells) < 2:
            return Estimate(float(self._score(cells[0])) if len(cells) else None, None)
        # Sums of the cells before and after, since subtracting a cell from the total would drown the tiny weights.
        nothing = np.zeros_like(cells[:1])
        before = np.concatenate([nothing, cells[:-1].cumsum(axis=0)])
        after = np.concatenate([cells[:0:-1].cumsum(axis=0)[::-1], nothing])
        stderr = math.sqrt((len(cells) - 1) * self._score(before + after).var())
        return Estimate(float(self._score(cells.sum(axis=0))), stderr)

    def resampled(self, counts: Array) -> Array:
        """The score when each cluster is taken so many times; one row of counts gives one score."""
        filled = self.cells[..., 1] > 0
        if filled.sum(axis=0).max() == filled.sum(axis=1).max() == 1:
            # Each cluster is a group of its own, as a participant is, and a repeat must count as another group.
            return np.asarray(counts @ self._score(self.cells) / counts.sum(axis=-1))
        return self._score(np.tensordot(counts, self.cells, axes=1))

    def interval(self, resamples: int = 10_000) -> tuple[float, float] | None:
        return bootstrap_interval(self.resampled, len(self.cells), resamples) if len(self.cells) > 1 else None


def difference(first: Measure, second: Measure, paired: bool) -> Difference | None:
    """The first less the second. A paired test takes the clusters that both have, and draws them together."""
    if paired:
        shared = set(first.clusters) & set(second.clusters)
        first, second = first.only(shared), second.only(shared)
    sizes = [len(first.clusters), len(second.clusters)]
    if min(sizes) < 2:
        return None
    return bootstrap_test(lambda *counts: first.resampled(counts[0]) - second.resampled(counts[-1]), sizes[paired:])
