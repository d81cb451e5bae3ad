"""Accuracy about the median margin, whose errors count the median's own."""

from statistics import fmean, median

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, stats

from psyling.stats.estimates import CentredAccuracy, Measure, Observation, difference
from psyling_data.metric import SHARE
from psyling_leaderboard.ranks import paired_draws, rank_ranges

# Classes that differ in spread, so that it matters where the threshold falls.
POSITIVE, NEGATIVE, ITEMS = stats.norm(2, 1), stats.norm(0, 8), 200


def margins_for(positives, random):
    return np.where(positives, *(one.rvs(len(positives), random_state=random) for one in (POSITIVE, NEGATIVE)))


def centred(margins, positives):
    return CentredAccuracy(margins, positives, range(len(margins))).within(SHARE)


def with_fixed_threshold(margins, positives):
    right = (margins > np.median(margins)) == positives
    return Measure(map(Observation, right * 1.0, np.ones(len(right)), range(len(right)), positives)).within(SHARE)


@given(st.lists(st.tuples(st.integers(-3, 3), st.booleans(), st.integers(0, 5)), min_size=1, max_size=25))
def test_the_value_is_the_plain_definition_s_and_a_tie_with_the_median_is_wrong(items):
    measure, centre = CentredAccuracy(*zip(*items, strict=True)), median(margin for margin, _, _ in items)
    classes = [m > centre for m, positive, _ in items if positive], [m < centre for m, p, _ in items if not p]
    assert measure.value == (pytest.approx(fmean(map(fmean, classes))) if all(classes) else None)
    assert measure.parts(measure.value or 0).sum() == pytest.approx(0)


def test_a_resample_and_a_subset_find_their_own_median():
    measure = centred([1, 2, 3, 4, 5, 6], [False, True, False, True, True, True])
    assert measure.resampled(np.array([[1.0] * 6, [1, 1, 0, 0, 0, 0], [1, 3, 0, 0, 0, 0]])).tolist() == pytest.approx(
        [7 / 8, 1, 5 / 6]
    )
    assert measure.over([0, 1, 9]).value == 1


@pytest.mark.slow
@pytest.mark.parametrize("share", [0.5, 0.6])
def test_intervals_cover_the_truth_where_those_of_a_fixed_threshold_do_not(share):
    threshold = optimize.brentq(lambda t: share * POSITIVE.cdf(t) + (1 - share) * NEGATIVE.cdf(t) - 0.5, -9, 9)
    truth, random, covered = (POSITIVE.sf(threshold) + NEGATIVE.cdf(threshold)) / 2, np.random.default_rng(0), []
    for _ in range(400):
        positives = random.random(ITEMS) < share
        margins = margins_for(positives, random)
        measure, fixed = centred(margins, positives), with_fixed_threshold(margins, positives).estimate
        (low, high), (value, stderr) = measure.interval(400), measure.estimate
        covered.append([low < truth < high, *(abs(v - truth) < 1.96 * e for v, e in [(value, stderr), fixed])])
    by_interval, by_stderr, by_fixed = np.mean(covered, axis=0)
    assert [by_interval, by_stderr] == pytest.approx([0.95, 0.95], abs=0.025)
    assert by_fixed < 0.92


@pytest.mark.slow
def test_equally_good_models_are_ranked_apart_one_time_in_twenty():
    random, apart = np.random.default_rng(0), []
    for _ in range(400):
        positives = random.random(ITEMS) < 0.5
        margins = [margins_for(positives, random) for _ in range(2)]
        pairs = ([kind(own, positives) for own in margins] for kind in (centred, with_fixed_threshold))
        apart.append([rank_ranges([m.value for m in pair], paired_draws(pair))[0] != (1, 2) for pair in pairs])
    counted, fixed = np.mean(apart, axis=0)
    assert counted == pytest.approx(0.05, abs=0.025)
    assert fixed > 0.08


def test_a_paired_interval_is_as_wide_as_differences_between_samples_are():
    random = np.random.default_rng(0)

    def pair():
        own = random.random(ITEMS) < 0.5
        return [centred(margins_for(own, random), own) for _ in range(2)]

    spread = np.std([first.value - second.value for first, second in (pair() for _ in range(300))])
    low, high = difference(*pair(), paired=True).interval
    assert high - low == pytest.approx(2 * 1.96 * spread, rel=0.1)
