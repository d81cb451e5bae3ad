"""Rank ranges: Mogstad, Romano, Shaikh and Wilhelm's marginal confidence sets, by a paired permutation test."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from psyling.stats.estimates import Measure
from psyling.stats.significance import sign_flips
from psyling_data.arrays import Array

DRAWS = 2000
_TIE = 1e-6


def paired_draws(measures: Sequence[Measure]) -> list[Array]:
    """Each measure's error under the same flips of the units' signs, so that two's difference is their null's."""
    if not measures:
        return []
    clusters = sorted({cluster for measure in measures for cluster in measure.clusters})
    centre = fmean(measure.value or 0 for measure in measures)
    parts = np.array([measure.over(clusters).parts(centre) for measure in measures])
    return list(np.hstack([parts @ signs.T for signs in sign_flips(len(clusters), DRAWS)]))


def unpaired_draws(stderr: float, seed: int) -> Array:
    """For a run whose items were not stored."""
    return np.random.default_rng(seed).normal(0, stderr, DRAWS)


def rank_ranges(values: Sequence[float], draws: Sequence[Array]) -> list[tuple[int, int]]:
    """The best and the worst rank that each could have, at 95% over all its comparisons with the others."""
    scores, errors = np.array(values), np.array(draws)
    covariance = errors @ errors.T / errors.shape[1]
    spreads = np.sqrt(np.maximum(np.add.outer(covariance.diagonal(), covariance.diagonal()) - 2 * covariance, 0))
    scales = np.divide(1, spreads, out=np.zeros_like(spreads), where=spreads > 1e-7).astype(np.float32)
    compact, ranges = errors.astype(np.float32), []
    for own in range(len(scores)):
        largest = (np.abs(compact - compact[own]) * scales[own][:, None]).max(axis=0)
        margins, leads = np.quantile(largest, 0.95) * spreads[own] + _TIE, scores - scores[own]
        ranges.append((1 + int((leads > margins).sum()), len(scores) - int((leads < -margins).sum())))
    return ranges
