"""Bootstrap intervals and tests, on SciPy. All are seeded."""

import math
import warnings
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import stats

from datasets_builder.arrays import Array

SEED = 0
RESAMPLES = 10_000
SIMULATIONS = 1000
_VALUES_AT_ONCE = 2_000_000

Score = Callable[..., Array]  # takes, for each sample, rows of counts of how often each unit was drawn


class Difference(NamedTuple):
    value: float
    interval: tuple[float, float]
    p: float


class Anova(NamedTuple):
    f: float | None
    df: tuple[int, int]
    p: float | None


def monte_carlo_p(observed: float, simulated: ArrayLike) -> float:
    """One-sided. A simulation that ties with the observation counts against it."""
    reached = np.asarray(simulated) >= observed - 1e-12
    return float((reached.sum() + 1) / (reached.size + 1))


def false_discovery_adjusted(p_values: Sequence[float]) -> list[float]:
    """Benjamini and Hochberg (1995)."""
    return list(stats.false_discovery_control(p_values).tolist()) if p_values else []


def _counts(drawn: NDArray[np.intp], units: int) -> Array:
    rows = drawn.reshape(-1, drawn.shape[-1])
    counts = np.bincount((rows + units * np.arange(len(rows))[:, None]).ravel(), minlength=units * len(rows))
    return counts.reshape(*drawn.shape[:-1], units).astype(float)


class _Bca:
    """One set of resamples, and the bias-corrected and accelerated interval that it gives at any level."""

    def __init__(self, score: Score, sizes: Sequence[int], resamples: int) -> None:
        def statistic(*drawn: NDArray[np.intp], axis: int) -> Array:
            return score(*map(_counts, drawn, sizes))

        self.samples = [np.arange(size) for size in sizes]
        self.options = {"statistic": statistic, "vectorized": True, "batch": 1 + _VALUES_AT_ONCE // sum(sizes)}
        self.result = self._bootstrap(n_resamples=resamples, method="percentile", rng=np.random.default_rng(SEED))
        self.distribution: Array = self.result.bootstrap_distribution

    def _bootstrap(self, **options: Any) -> Any:
        with warnings.catch_warnings(action="ignore"):  # about constant data, which `interval` deals with
            return stats.bootstrap(self.samples, **self.options, **options)

    def interval(self, level: float) -> tuple[float, float]:
        bounds = self._bootstrap(
            n_resamples=0, bootstrap_result=self.result, confidence_level=level
        ).confidence_interval
        if np.isnan(bounds).any() or np.ptp(self.distribution) < 1e-12:
            bounds = self.distribution.min(), self.distribution.max()
        return float(bounds[0]), float(bounds[1])


def bootstrap_interval(score: Score, units: int, resamples: int = RESAMPLES) -> tuple[float, float]:
    """A 95% interval. Bootstrap intervals are too narrow for few units, so the level widens as Student's does."""
    quantile = math.sqrt(units / (units - 1)) * stats.t.ppf(0.975, units - 1)
    return _Bca(score, [units], resamples).interval(min(2 * stats.norm.cdf(quantile) - 1, 1 - 1 / resamples))


def bootstrap_test(difference: Score, sizes: Sequence[int]) -> Difference:
    """One size for a paired test, two for an unpaired. The p is one less the widest level whose interval excludes 0."""
    bca = _Bca(difference, sizes, RESAMPLES)
    value = float(difference(*map(np.ones, sizes)))
    excluding, including = 0.0, 1 - 2 / (RESAMPLES + 1)
    for _ in range(16):
        low, high = bca.interval(level := (excluding + including) / 2)
        excluding, including = (level, including) if low > 1e-12 or high < -1e-12 else (excluding, level)
    return Difference(value, bca.interval(0.95), 1.0 if abs(value) < 1e-12 else 1 - excluding)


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
