"""Bootstrap intervals and tests, on SciPy. All are seeded."""

import math
import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import special, stats

from datasets_builder.arrays import Array

SEED = 0
RESAMPLES = 10_000
SIMULATIONS = 1000
NO_SPREAD = 1e-12
_MOST_ENUMERATED = 16
_VALUES_AT_ONCE = 2_000_000

Bounds = tuple[float, float]
Score = Callable[..., Array]  # takes, for each sample, rows of counts of how often each unit was drawn


class Difference(NamedTuple):
    value: float
    interval: Bounds | None
    p: float


class Anova(NamedTuple):
    f: float | None
    df: tuple[int, int]
    p: float | None


def monte_carlo_p(observed: float, simulated: ArrayLike) -> float:
    """One-sided. A simulation that ties with the observation counts against it."""
    reached = np.asarray(simulated) >= observed - 1e-12
    return float((reached.sum() + 1) / (reached.size + 1))


def sign_flips(units: int, draws: int) -> Iterator[Array]:
    """Blocks of rows of random signs. Times each unit's part in a difference, they give its null distribution."""
    random, rows = np.random.default_rng(SEED), min(1 + _VALUES_AT_ONCE // units, draws)
    for done in range(0, draws, rows):
        yield np.where(random.integers(2, size=(min(rows, draws - done), units), dtype=bool), 1.0, -1.0)


def paired_permutation_p(parts: Array) -> float:
    """Exact where few units differ."""
    parts = parts[np.abs(parts) > NO_SPREAD]
    if len(parts) <= _MOST_ENUMERATED:
        every = reduce(lambda sums, part: np.concatenate([sums + part, sums - part]), parts, np.zeros(1))
        return float(np.mean(np.abs(every) >= abs(parts.sum()) - NO_SPREAD))
    flipped = np.concatenate([signs @ parts for signs in sign_flips(len(parts), RESAMPLES)])
    return monte_carlo_p(abs(parts.sum()), np.abs(flipped))


def unpaired_permutation_p(first: Array, second: Array) -> float:
    def distance(a: Array, b: Array, axis: int) -> Array:
        return np.asarray(np.abs(a.mean(axis) - b.mean(axis)).round(12))

    batch = 1 + _VALUES_AT_ONCE // (len(first) + len(second))
    return float(stats.permutation_test([first, second], distance, batch=batch, alternative="greater", rng=SEED).pvalue)


def false_discovery_adjusted(p_values: Sequence[float | None]) -> list[float | None]:
    """Benjamini and Hochberg (1995), over those that are there."""
    known = [p for p in p_values if p is not None]
    adjusted = iter(stats.false_discovery_control(known).tolist() if known else [])
    return [None if p is None else next(adjusted) for p in p_values]


def _counts(drawn: NDArray[np.intp], units: int) -> Array:
    rows = drawn.reshape(-1, drawn.shape[-1])
    counts = np.bincount((rows + units * np.arange(len(rows))[:, None]).ravel(), minlength=units * len(rows))
    return counts.reshape(*drawn.shape[:-1], units).astype(float)


class _Bca:
    """One set of resamples, and the bias-corrected and accelerated interval that it gives at any level."""

    def __init__(self, score: Score, sizes: Sequence[int], resamples: int) -> None:
        def statistic(*drawn: NDArray[np.intp], axis: int) -> Array:
            return score(*map(_counts, drawn, sizes))

        self.value, self.fewest, self.resamples = float(score(*map(np.ones, sizes))), min(sizes), resamples
        self.samples = [np.arange(size) for size in sizes]
        self.options = {"statistic": statistic, "vectorized": True, "batch": 1 + _VALUES_AT_ONCE // sum(sizes)}
        self.result = self._bootstrap(n_resamples=resamples, method="percentile", rng=np.random.default_rng(SEED))
        self.distribution: Array = self.result.bootstrap_distribution

    def _bootstrap(self, **options: Any) -> Any:
        with warnings.catch_warnings(action="ignore"):  # about constant data, which `interval` deals with
            return stats.bootstrap(self.samples, **self.options, **options)

    def interval(self, level: float) -> Bounds:
        """Bootstrap intervals are too narrow for few units, so the level widens as Student's does."""
        quantile = math.sqrt(self.fewest / (self.fewest - 1)) * special.stdtrit(self.fewest - 1, (1 + level) / 2)
        wider = 2 * special.ndtr(quantile) - 1
        if wider > 1 - 1 / self.resamples:  # further out than resamples reach, as with three units
            margin = float(quantile * self.result.standard_error)
            return self.value - margin, self.value + margin
        bounds = self._bootstrap(
            n_resamples=0, bootstrap_result=self.result, confidence_level=wider
        ).confidence_interval
        if np.isnan(bounds).any():
            bounds = self.distribution.min(), self.distribution.max()
        return float(bounds[0]), float(bounds[1])


def bootstrap_interval(score: Score, units: int, resamples: int = RESAMPLES) -> Bounds:
    return _Bca(score, [units], resamples).interval(0.95)


def bootstrap_test(difference: Score, sizes: Sequence[int], least_p: float = 0) -> Difference:
    """One size for a paired test, two for an unpaired. The p is one less the widest level whose interval excludes 0.

    There is no interval where all resamples agree.
    """
    value = (bca := _Bca(difference, sizes, RESAMPLES)).value
    least_p = max(least_p, 2 / (RESAMPLES + 1)) if abs(value) > NO_SPREAD else 1.0
    if np.ptp(bca.distribution) < NO_SPREAD:
        return Difference(value, None, least_p)

    def excludes_zero(p: float) -> bool:
        low, high = bca.interval(1 - p)
        return low > NO_SPREAD or high < -NO_SPREAD

    too_small, enough = least_p, least_p if least_p == 1 or excludes_zero(least_p) else 1.0
    while enough > 1.002 * too_small:
        middle = math.sqrt(too_small * enough)
        too_small, enough = (too_small, middle) if excludes_zero(middle) else (middle, enough)
    return Difference(value, bca.interval(0.95), enough)


def _within_effects(table: Array) -> tuple[Array, float, int]:
    """The columns' effects, and the sum of squares and degrees of freedom that rows and columns leave over."""
    within = table - table.mean(axis=1, keepdims=True)
    effects = within.mean(axis=0)
    return effects, float(((within - effects) ** 2).sum()), (table.shape[0] - 1) * (table.shape[1] - 1)


def within_item_margin(scores: ArrayLike) -> float | None:
    """Half the 95% interval of each condition's mean, for a row an item (Masson and Loftus 2003)."""
    table = np.asarray(scores, dtype=float)
    _, error, df = _within_effects(table)
    return float(stats.t.ppf(0.975, df) * math.sqrt(error / df / len(table))) if df else None


def repeated_measures_anova(scores: ArrayLike) -> Anova:
    """One-way, with a row for each participant and a column for each level."""
    table = np.asarray(scores, dtype=float)
    participants, levels = table.shape
    effects, error, error_df = _within_effects(table)
    df = levels - 1, error_df
    if error < 1e-12:
        return Anova(None, df, None)
    f = float(participants * (effects**2).sum() / df[0] / (error / df[1]))
    return Anova(f, df, float(stats.f.sf(f, *df)))
