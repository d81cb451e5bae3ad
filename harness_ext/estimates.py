"""Scores and their standard errors. The independent unit is a cluster of tests, such as those of one sentence."""

import math
from collections.abc import Hashable, Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Observation(NamedTuple):
    """One test's part in a score, which is the mean over groups of the total value over the total weight."""

    value: float
    weight: float
    cluster: int
    group: int | None = None


class Estimate(NamedTuple):
    """None stands for a value that is not defined."""

    value: float | None
    stderr: float | None

    def __str__(self) -> str:
        # "z" keeps a sign off a value that rounds to zero.
        return " ± ".join(f"{number:z.3f}" for number in self if number is not None) or "missing"


def _index(keys: Iterable[Hashable]) -> NDArray[np.intp]:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys])


def _mean_of_ratios(totals: NDArray[np.float64]) -> NDArray[np.float64]:
    """A group with less than one test's worth of weight, as a distribution over answers can give, counts for less."""
    values, weights = totals[..., 0], totals[..., 1]
    return np.asarray((values / np.maximum(weights, 1)).sum(axis=-1) / np.minimum(weights, 1).sum(axis=-1))


def estimate(observations: Iterable[Observation]) -> Estimate:
    """The standard error is the jackknife's, which leaves out one cluster at a time."""
    # Sorted, so that the order in which processes return their tests changes no bit of the result.
    counted = sorted(observation for observation in observations if observation.weight > 0)
    if not counted:
        return Estimate(None, None)
    clusters, groups = _index(o.cluster for o in counted), _index(o.group for o in counted)
    cells = np.zeros((clusters.max() + 1, groups.max() + 1, 2))
    np.add.at(cells, (clusters, groups), [(o.value, o.weight) for o in counted])
    value = float(_mean_of_ratios(cells.sum(axis=0)))
    if len(cells) < 2:
        return Estimate(value, None)
    # Sums of the cells before and after, since subtracting a cell from the total would drown the tiny weights.
    nothing = np.zeros_like(cells[:1])
    rest = np.concatenate([nothing, cells[:-1].cumsum(axis=0)]) + np.concatenate(
        [cells[:0:-1].cumsum(axis=0)[::-1], nothing]
    )
    left_out = _mean_of_ratios(rest)
    return Estimate(value, math.sqrt((len(cells) - 1) * left_out.var()))
