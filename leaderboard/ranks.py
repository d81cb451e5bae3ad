"""Rank ranges from a paired bootstrap (Mogstad, Romano, Shaikh and Wilhelm's marginal confidence sets for ranks)."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from datasets_builder.arrays import Array
from harness_ext.estimates import Measure
from harness_ext.significance import SEED

DRAWS = 1000
_TIE = 1e-9


@lru_cache(maxsize=16)
def _counts(units: int) -> Array:
    return np.random.default_rng(SEED).multinomial(units, np.full(units, 1 / units), DRAWS).astype(float)


def paired_draws(measures: Sequence[Measure]) -> list[Array]:
    """Each measure's score on the same resamples of the units."""
    clusters = sorted({cluster for measure in measures for cluster in measure.clusters})
    with np.errstate(invalid="ignore", divide="ignore"):
        return [measure.over(clusters).resampled(_counts(len(clusters))) for measure in measures]


def unpaired_draws(value: float, stderr: float, seed: int) -> Array:
    """For a run whose items were not stored."""
    return np.random.default_rng(seed).normal(value, stderr, DRAWS)


def rank_ranges(values: Sequence[float], draws: Sequence[Array]) -> list[tuple[int, int]]:
    """The best and the worst rank that each could have, at 95% over all its comparisons with the others."""
    scores = np.array(values)
    errors = np.nan_to_num(np.array(draws) - scores[:, None])
    errors -= errors.mean(axis=1, keepdims=True)
    covariance = errors @ errors.T / errors.shape[1]
    spreads = np.sqrt(np.maximum(np.add.outer(covariance.diagonal(), covariance.diagonal()) - 2 * covariance, 0))
    scales = np.divide(1, spreads, out=np.zeros_like(spreads), where=spreads > 1e-7).astype(np.float32)
    compact, ranges = errors.astype(np.float32), []
    for own in range(len(scores)):
        largest = (np.abs(compact - compact[own]) * scales[own][:, None]).max(axis=0)
        margins, leads = np.quantile(largest, 0.95) * spreads[own] + _TIE, scores - scores[own]
        ranges.append((1 + int((leads > margins).sum()), len(scores) - int((leads < -margins).sum())))
    return ranges
