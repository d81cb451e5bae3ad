"""How far people agree with each other, and so how far anything can agree with them."""

from collections.abc import Iterator, Sequence

import numpy as np

from psyling.stats.significance import SEED
from psyling_data.arrays import Array


def split_halves(ratings: Sequence[Sequence[float]], splits: int) -> Iterator[tuple[Array, Array]]:
    """For each random split, the means of the two halves of each item's ratings. An item needs two ratings."""
    sizes = np.array([len(own) for own in ratings])
    values, items = np.concatenate(ratings).astype(float), np.repeat(np.arange(len(sizes)), sizes)
    in_first = np.arange(len(values)) - np.repeat(sizes.cumsum() - sizes, sizes) < (sizes // 2)[items]
    totals, random = np.bincount(items, values), np.random.default_rng(SEED)
    for _ in range(splits):
        first = np.bincount(items, values[np.argsort(items + random.random(len(values)))] * in_first)
        yield first / (sizes // 2), (totals - first) / (sizes - sizes // 2)


def reliability(split_half: Array) -> Array:
    """Spearman and Brown's, of the mean of all the ratings."""
    return 2 * split_half / (1 + split_half)


def noise_ceiling(split_half: Array) -> Array:
    """The correlation that a perfect predictor would have with those means."""
    return np.asarray(np.sqrt(reliability(np.where(split_half > 0, split_half, np.nan))))
