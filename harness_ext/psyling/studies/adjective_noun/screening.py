"""Which raters did not try."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from scipy import stats

from psyling_data.arrays import Array

LEAST_CORRELATION, GREATEST_P = 0.4, 0.05
FEWEST_CONTROL_ITEMS = 10
FEWEST_FOR_PAPER_RULE = 25  # with fewer, a correlation of 0.4 is not significant

Ratings = Mapping[str, Mapping[str, float]]  # by item and then rater, or the other way round


class Screening(NamedTuple):
    correlation: float | None  # with all the others' means; None where it is not defined
    is_noise: bool = False
    is_contested: bool = False  # rates against others, and no majority says who has the scale the right way round


class _Test(NamedTuple):
    correlation: float | None
    fails: bool
    is_reversed: bool = False


def control_items(by_item: Ratings, raters: int) -> list[str]:
    """Those that nine in ten raters saw, as in the paper's design, if there are enough."""
    common = [item for item, given in by_item.items() if len(given) >= max(0.9 * raters, 2)]
    return common if len(common) >= FEWEST_CONTROL_ITEMS else []


def _test(points: Array, are_controls: bool) -> _Test:
    """By the paper's rule a correlation with the others' means must be significant, and 0.4 or more.

    On fewer items honest raters would fail that, so it must be significantly below 0.4. Without control items the
    others' means rest on few raters, so it must be significantly below 0.
    """
    strict = are_controls and len(points) >= FEWEST_FOR_PAPER_RULE
    if len(points) < 3 or np.ptp(points[:, 1]) < 1e-9:  # nothing to judge by
        return _Test(None, False)
    if not np.ptp(points[:, 0]):
        return _Test(None, strict)
    r, p = found = stats.pearsonr(*points.T)
    highest = found.confidence_interval().high
    fails = r < LEAST_CORRELATION or p >= GREATEST_P if strict else highest < LEAST_CORRELATION * are_controls
    return _Test(float(r), bool(fails), bool(highest < 0))


class _Panel:
    """The raters by whose means a rater is judged."""

    def __init__(self, by_rater: Ratings) -> None:
        self.by_rater = by_rater
        self.members: dict[str, set[str]] = defaultdict(set)
        self.totals: dict[str, float] = defaultdict(float)
        for rater, own in by_rater.items():
            for item, rating in own.items():
                self.members[item].add(rater)
                self.totals[item] += rating

    def dismiss(self, rater: str) -> None:
        for item, rating in self.by_rater[rater].items():
            self.members[item].remove(rater)
            self.totals[item] -= rating

    def points(self, rater: str) -> Array:
        """Each of the rater's ratings, beside the other members' mean."""
        points = []
        for item, rating in self.by_rater[rater].items():
            is_member = rater in self.members[item]
            if others := len(self.members[item]) - is_member:
                points.append((rating, (self.totals[item] - rating * is_member) / others))
        return np.reshape(points, (-1, 2))

    def can_outvote(self, rater: str) -> bool:
        """One against one, either may be at fault."""
        seen = {rater}
        for item in self.by_rater[rater]:
            seen |= self.members[item]
            if len(seen) > 2:
                return True
        return False


def _agreement(by_rater: Ratings) -> dict[str, float]:
    """Each rater's mean correlation with one other. Unlike that with their mean, no wide scale can dominate it."""
    standard = {}
    for rater, own in by_rater.items():
        ratings = np.array(list(own.values()))
        scaled = (ratings - ratings.mean()) / (ratings.std() or 1) if own else ratings
        standard[rater] = dict(zip(own, scaled.tolist(), strict=True))
    panel = _Panel(standard)
    return {rater: fmean(panel.points(rater).prod(axis=1).tolist() or [0]) for rater in by_rater}


def _verdicts(raters: set[str], failing: set[str], opposed: set[str], unjudged: set[str]) -> tuple[set[str], set[str]]:
    """Who is noise, and who is contested."""
    noise = failing - unjudged
    if failing == raters and len(noise - opposed) > len(unjudged):  # the last two are no better than all the rest
        return raters, set()
    if opposed and len(opposed) >= len(raters - noise - opposed):
        return set(), raters
    return noise, opposed & unjudged


def screen_raters(
    by_item: Ratings, items: Sequence[str], are_controls: bool, untrusted: Collection[str] = ()
) -> dict[str, Screening]:
    """A rater who reverses the scale cancels an honest one in the mean by which a third is judged.

    So those who disagree leave the panel one at a time, the worst first, and a rater is noise only if they fail
    against those who remain too. `untrusted` raters are known not to have tried, and judge nobody.
    """
    by_rater: dict[str, dict[str, float]] = {rater: {} for given in by_item.values() for rater in given}
    for item in items:
        for rater, rating in by_item[item].items():
            by_rater[rater][item] = rating
    panel = _Panel(by_rater)

    def tested(rater: str) -> _Test:
        return _test(panel.points(rater), are_controls)

    def disagrees(test: _Test) -> bool:
        return test.fails or (test.correlation or 0) < 0

    against_all = {rater: tested(rater) for rater in by_rater}
    for rater in untrusted:
        panel.dismiss(rater)
    suspects = [
        rater
        for rater, test in against_all.items()
        if rater not in untrusted and (disagrees(test) or test.correlation is None)
    ]
    for rater in sorted(suspects, key=_agreement(by_rater).__getitem__):
        if panel.can_outvote(rater) and disagrees(tested(rater)):
            panel.dismiss(rater)
    against_panel = {rater: tested(rater) for rater in suspects}
    noise, contested = _verdicts(
        raters=by_rater.keys() - set(untrusted),
        failing={rater for rater in suspects if against_all[rater].fails and against_panel[rater].fails},
        opposed={rater for rater in suspects if against_panel[rater].is_reversed},
        unjudged={rater for rater in suspects if not panel.can_outvote(rater)},
    )
    return {
        rater: Screening(test.correlation, rater in noise, rater in contested) for rater, test in against_all.items()
    }
