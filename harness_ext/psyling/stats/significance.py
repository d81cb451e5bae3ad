"""Bootstrap intervals and tests, on SciPy. All are seeded."""

import math
import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import special, stats

from psyling_data.arrays import Array

SEED = 0
RESAMPLES = 10_000
SIMULATIONS = 1000
NO_SPREAD = 1e-12
_MOST_ENUMERATED = 16
_VALUES_AT_ONCE = 100_000  # so that they stay in the processor's cache

Bounds = tuple[float, float]
Statistic = Callable[..., Array]  # takes, for each sample, rows of counts of how often each unit was drawn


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


def _blocks(rows: int, units: int) -> Iterator[tuple[int, int]]:
    """The shapes of the parts of a table that is too large to make at once."""
    most = 1 + _VALUES_AT_ONCE // units
    return ((min(most, rows - done), units) for done in range(0, rows, most))


def sign_flips(units: int, draws: int) -> Iterator[Array]:
    """Blocks of rows of random signs. Times each unit's part in a difference, they give its null distribution."""
    random = np.random.default_rng(SEED)
    for shape in _blocks(draws, units):
        yield 2.0 * random.integers(2, size=shape, dtype=bool) - 1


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


def _counts(drawn: NDArray[np.intp], units: int) -> NDArray[np.intp]:
    rows = drawn.reshape(-1, drawn.shape[-1])
    counts = np.bincount((rows + units * np.arange(len(rows))[:, None]).ravel(), minlength=units * len(rows))
    return counts.reshape(*drawn.shape[:-1], units)


@lru_cache(maxsize=8)
def _resamples(units: int, resamples: int, sample: int) -> NDArray[np.uint8]:
    """How often each unit is drawn. Kept, since drawing takes longer than scoring a metric."""
    random = np.random.default_rng(SEED + sample)
    blocks = (random.integers(units, size=shape) for shape in _blocks(resamples, units))
    return np.concatenate([_counts(drawn, units).astype(np.uint8) for drawn in blocks])


class _Bca:
    """One set of resamples, and the bias-corrected and accelerated interval that it gives at any level."""

    def __init__(self, score: Statistic, sizes: Sequence[int], resamples: int) -> None:
        self.score, self.sizes, self.rows = score, sizes, 1 + _VALUES_AT_ONCE // sum(sizes)
        self.value = float(score(*map(np.ones, sizes)))
        counts = [_resamples(size, resamples, sample) for sample, size in enumerate(sizes)]
        blocks = ([own[at : at + self.rows].astype(float) for own in counts] for at in range(0, resamples, self.rows))
        self.bootstrap_distribution = np.concatenate([score(*block) for block in blocks])  # SciPy's name for it

    def _statistic(self, *drawn: NDArray[np.intp], axis: int) -> Array:
        return self.score(*(_counts(own, size).astype(float) for own, size in zip(drawn, self.sizes, strict=True)))

    def interval(self, level: float) -> Bounds:
        """Bootstrap intervals are too narrow for few units, so the level widens as Student's does."""
        fewest, drawn = min(self.sizes), self.bootstrap_distribution
        quantile = math.sqrt(fewest / (fewest - 1)) * special.stdtrit(fewest - 1, (1 + level) / 2)
        wider = 2 * special.ndtr(quantile) - 1
        if wider > 1 - 1 / len(drawn):  # further out than resamples reach, as with three units
            margin = float(quantile * drawn.std(ddof=1))
            return self.value - margin, self.value + margin
        samples, options = list(map(np.arange, self.sizes)), {"n_resamples": 0, "batch": self.rows}
        with warnings.catch_warnings(action="ignore"):  # about constant data
            found = stats.bootstrap(samples, self._statistic, confidence_level=wider, bootstrap_result=self, **options)
        low, high = (
            (drawn.min(), drawn.max()) if np.isnan(found.confidence_interval).any() else found.confidence_interval
        )
        return float(low), float(high)


def bootstrap_interval(score: Statistic, units: int, resamples: int = RESAMPLES) -> Bounds:
    return _Bca(score, [units], resamples).interval(0.95)


def bootstrap_test(difference: Statistic, sizes: Sequence[int], least_p: float = 0) -> Difference:
    """One size for a paired test, two for an unpaired. The p is one less the widest level whose interval excludes 0.

    There is no interval where all resamples agree.
    """
    value = (bca := _Bca(difference, sizes, RESAMPLES)).value
    least_p = max(least_p, 2 / (RESAMPLES + 1)) if abs(value) > NO_SPREAD else 1.0
    if np.ptp(bca.bootstrap_distribution) < NO_SPREAD:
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
