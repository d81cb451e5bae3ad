"""Which raters did not try."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy import stats

from psyling_data.arrays import Array

LEAST_CORRELATION, GREATEST_P = 0.4, 0.05
FEWEST_CONTROL_ITEMS = 10
FEWEST_FOR_PAPER_RULE = 25  # with fewer, a correlation of 0.4 is not significant


class Screening(NamedTuple):
    correlation: float | None  # with the others' means; None where it is not defined
    is_noise: bool


def control_items(by_item: Mapping[str, Mapping[str, float]], raters: int) -> list[str]:
    """Those that nine in ten raters saw, as in the paper's design, if there are enough."""
    common = [item for item, given in by_item.items() if len(given) >= max(0.9 * raters, 2)]
    return common if len(common) >= FEWEST_CONTROL_ITEMS else []


def screen_raters(
    by_item: Mapping[str, Mapping[str, float]], items: Sequence[str], are_controls: bool
) -> dict[str, Screening]:
    """By the paper's rule a leave-one-out correlation must be significant, and 0.4 or more.

    On fewer items honest raters would fail that, so it must be significantly below 0.4. Without control items the
    others' means rest on few raters, so it must be significantly below 0.
    """
    points: dict[str, list[tuple[float, float]]] = {rater: [] for given in by_item.values() for rater in given}
    for item in items:
        total, others = sum(by_item[item].values()), len(by_item[item]) - 1
        for rater, rating in by_item[item].items():
            points[rater].append((rating, (total - rating) / others))
    return {rater: _screen(np.reshape(own, (-1, 2)), are_controls) for rater, own in points.items()}


def _screen(points: Array, are_controls: bool) -> Screening:
    strict = are_controls and len(points) >= FEWEST_FOR_PAPER_RULE
    if len(points) < 3 or np.ptp(points[:, 1]) < 1e-9:  # nothing to judge by
        return Screening(None, False)
    if not np.ptp(points[:, 0]):
        return Screening(None, strict)
    r, p = found = stats.pearsonr(*points.T)
    if strict:
        return Screening(float(r), bool(r < LEAST_CORRELATION or p >= GREATEST_P))
    return Screening(float(r), bool(found.confidence_interval().high < LEAST_CORRELATION * are_controls))
