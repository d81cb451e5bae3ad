"""Scores with their standard errors and intervals. The independent unit is a cluster, such as one sentence's tests."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from copy import copy
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from psyling.stats.significance import (
    NO_SPREAD,
    RESAMPLES,
    Bounds,
    Difference,
    bootstrap_interval,
    bootstrap_test,
    paired_permutation_p,
    unpaired_permutation_p,
)
from psyling_data.arrays import Array

_LARGE_GROUP = 20  # tests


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


def interval_without_spread(value: float, units: int, possible: Bounds | None) -> Bounds | None:
    """Where all units score alike, a share of others may score anything. For 0 or 1 this is Clopper and Pearson's."""
    unseen = 1 - 0.025 ** (1 / units)
    return possible and (value - unseen * (value - possible[0]), value + unseen * (possible[1] - value))


def _within(bounds: Bounds, possible: Bounds | None) -> Bounds | None:
    least, most = possible or (-math.inf, math.inf)
    return (max(bounds[0], least), min(bounds[1], most)) if all(map(math.isfinite, bounds)) else None


def _index(keys: Iterable[Hashable]) -> NDArray[np.intp]:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.intp)


class Measure:
    """A metric's observations, totalled by cluster and group. With `logarithms`, the score is a geometric mean."""

    possible: Bounds | None = None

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

    def within(self, bounds: Bounds | None) -> Self:
        """Its intervals will keep to these, unless the score itself does not."""
        self.possible = bounds if bounds and bounds[0] <= round(self.value or 0, 9) <= bounds[1] else None
        return self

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

    def _left_out(self) -> Array:
        """The score without each cluster in turn."""
        # Sums of the cells before and after, since subtracting a cell from the total would drown the tiny weights.
        cells, nothing = self.cells, np.zeros_like(self.cells[:1])
        before = np.concatenate([nothing, cells[:-1].cumsum(axis=0)])
        after = np.concatenate([cells[:0:-1].cumsum(axis=0)[::-1], nothing])
        return self._score(before + after)

    @property
    def estimate(self) -> Estimate:
        """The standard error is the jackknife's."""
        count, value = len(self.cells), self.value
        if count < 2 or value is None:
            return Estimate(value, None)
        return Estimate(value, _defined(np.sqrt((count - 1) * self._left_out().var())))

    def resampled(self, counts: Array) -> Array:
        """The score when each cluster is taken so many times; one row of counts gives one score."""
        return self._score(np.tensordot(counts, self.cells, axes=1))

    def parts(self, centre: float) -> Array:
        """What each cluster adds to the score's distance from `centre`."""
        values, weights = self.cells[..., 0], self.cells[..., 1]
        totals = weights.sum(axis=0)
        # A lean toward one large group, such as one label, moves no mean over the groups, and so is no noise in it.
        leans = values.sum(axis=0) / totals - (self.value or 0) if totals.min() >= _LARGE_GROUP else 0
        parts = (values - (centre + leans) * weights) / np.maximum(totals, 1)
        return np.asarray(parts.sum(axis=1) / totals.clip(max=1).sum())

    def interval(self, resamples: int = RESAMPLES) -> Bounds | None:
        value, stderr = self.estimate
        if value is None or stderr is None:
            return None
        if stderr < NO_SPREAD:
            return interval_without_spread(value, len(self.cells), self.possible)
        return _within(bootstrap_interval(self.resampled, len(self.cells), resamples), self.possible)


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

    def parts(self, centre: float) -> Array:
        """By the jackknife, since a correlation is no sum."""
        left_out = np.nan_to_num(self._left_out() - (value := self.value or 0))
        return np.asarray((value - centre) / len(left_out) - (left_out - left_out.mean()))


class CentredAccuracy(Measure):
    """The mean of two classes' accuracies, where items above the median margin are called positive and those below not.

    The median is part of the estimate, so each resample finds its own. For that a cluster's cells are its items,
    each as (the rank of its margin, is positive, is negative), and then zeros.
    """

    def __init__(self, margins: Sequence[float], positives: Sequence[bool], clusters: Sequence[int]) -> None:
        items = defaultdict(list)
        if len(set(positives)) == 2:
            ranks = np.unique(margins, return_inverse=True)[1]
            for cluster, rank, is_positive in sorted(zip(clusters, ranks, positives, strict=True)):
                items[cluster].append((rank, is_positive, not is_positive))
        self.logarithms, self.clusters = False, list(items)
        self.cells = np.zeros((len(items), max(map(len, items.values()), default=1), 3))
        for cell, own in zip(self.cells, items.values(), strict=True):
            cell[: len(own)] = own

    def _in_order(self) -> tuple[NDArray[np.intp], Array, Array]:
        """From the lowest margin up: each item's cluster, its rank, and its class as two columns."""
        places, slots = np.nonzero(self.cells[..., 1:].sum(axis=-1))
        items = self.cells[places, slots]
        order = items[:, 0].argsort(kind="stable")
        return places[order], items[order, 0], items[order, 1:]

    @staticmethod
    def _sides(ranks: Array, weights: Array) -> tuple[Array, Array]:
        """How many copies of each sorted item lie above the median, and how many below. Ties on it do neither.

        The copies of one item do not tie with each other, or resamples would score less than samples do.
        """
        reached = weights.cumsum(axis=-1)
        half = reached[..., -1:] / 2
        middle = (ranks[(reached >= half).argmax(axis=-1)] + ranks[(reached > half).argmax(axis=-1)]) / 2
        is_shared = ranks.searchsorted(ranks, "right") - ranks.searchsorted(ranks) > 1
        most = np.where(is_shared & (ranks == middle[..., None]), 0, weights)
        return (reached - np.ceil(half)).clip(0, most), (np.floor(half) - reached + weights).clip(0, most)

    def resampled(self, counts: Array) -> Array:
        places, ranks, classes = self._in_order()
        weights = counts[..., places]
        above, below = self._sides(ranks, weights)
        right = np.stack([above @ classes[:, 0], below @ classes[:, 1]], axis=-1)
        return self._score(np.stack([right, weights @ classes], axis=-1))

    @property
    def value(self) -> float | None:
        return _defined(self.resampled(np.ones(len(self.cells)))) if self.cells.any() else None

    def parts(self, centre: float) -> Array:
        """A cluster's own decisions, and the decisions on others that it changes by moving the median."""
        if not self.cells.any():
            return np.zeros(len(self.cells))
        places, ranks, classes = self._in_order()
        count = len(ranks)
        above, below = self._sides(ranks, np.ones(count))
        totals = np.zeros((len(self.cells), 2, 2))
        np.add.at(totals, places, np.stack([classes * np.column_stack([above, below]), classes], axis=-1))
        # An item above the median lifts it past half an item, which loses a positive or wins a negative.
        # How often it is which shows in the items near the median.
        reach = round(count**0.6)
        near = classes[max(count // 2 - reach, 0) : count // 2 + reach]
        lost, won = near.mean(axis=0) / (2 * np.maximum(classes.sum(axis=0), 1))
        lifts = (above - below) / 2
        moved = np.bincount(places, lifts - lifts.mean(), len(self.cells)) * (won - lost)
        return np.asarray(from_totals(self.clusters, totals).parts(centre) + moved)

    def _left_out(self) -> Array:
        """To first order. Really leaving one out would ask just the item beside the median what moving it costs."""
        count, value = len(self.cells), self.value or 0
        return value - self.parts(value) * count / (count - 1)


def from_totals(clusters: list[int], cells: Array) -> Measure:
    """A plain mean, centred accuracy or correlation, from its stored `cells`."""
    measure = {2: Measure([]), 3: CentredAccuracy([], [], []), 6: Correlation([])}[cells.shape[-1]]
    measure.clusters, measure.cells = clusters, cells
    return measure


def mean_over_tasks(measures: Sequence[Measure]) -> Measure:
    """Items with the same number are drawn together, since published sets share sentences between their tasks."""
    clusters = sorted({cluster for measure in measures for cluster in measure.clusters})
    mean = from_totals(clusters, np.concatenate([measure.over(clusters).cells for measure in measures], axis=1))
    mean.possible = measures[0].possible
    return mean


def on_shared_clusters(first: Measure, second: Measure) -> tuple[Measure, Measure]:
    shared = sorted(set(first.clusters) & set(second.clusters))
    return first.over(shared), second.over(shared)


def difference(first: Measure, second: Measure, paired: bool) -> Difference | None:
    """The first less the second. A paired test takes the clusters that both have, and draws them together."""
    if paired:
        first, second = on_shared_clusters(first, second)
    sizes = [len(first.clusters), len(second.clusters)]
    if min(sizes) < 2 or first.value is None or second.value is None:
        return None
    # The bootstrap is too bold for few units: of 27, four that differ the same way get 0.007, not 0.125.
    ours, theirs = (measure.parts((first.value + second.value) / 2) for measure in (first, second))
    least_p = (
        paired_permutation_p(ours - theirs) if paired else unpaired_permutation_p(ours * sizes[0], theirs * sizes[1])
    )
    found = bootstrap_test(lambda *n: first.resampled(n[0]) - second.resampled(n[-1]), sizes[paired:], least_p)
    possible = first.possible and (first.possible[0] - first.possible[1], first.possible[1] - first.possible[0])
    interval = found.interval or interval_without_spread(found.value, min(sizes), possible)
    return found._replace(interval=interval and _within(interval, possible))
