"""Against statsmodels and arch, and by simulation."""

import numpy as np
import pandas as pd
import pytest
from arch.bootstrap import IIDBootstrap, IndependentSamplesBootstrap
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from statsmodels.stats.anova import AnovaRM
from statsmodels.stats.multitest import multipletests
from support import deletion_tests

from psyling.stats.estimates import Measure, Observation, difference
from psyling.stats.significance import bootstrap_test, false_discovery_adjusted, monte_carlo_p, repeated_measures_anova
from psyling.studies.deletion.rate_metrics import random_constituent_rates
from psyling_data.text.spans import span_answers


def measure(values):
    return Measure(Observation.of(float(value), cluster) for cluster, value in enumerate(values))


SKEWED = np.random.default_rng(1).exponential(size=(2, 40)) + np.array([[0.3], [0]])


def widened(level, units=40):
    """Hesterberg's (2015) expansion."""
    return 2 * stats.norm.cdf((units / (units - 1)) ** 0.5 * stats.t.ppf((1 + level) / 2, units - 1)) - 1


def test_paired_bca_agrees_with_arch():
    found = difference(*map(measure, SKEWED), paired=True)
    bootstrap = IIDBootstrap(SKEWED[0] - SKEWED[1], seed=0)
    assert found.value == pytest.approx((SKEWED[0] - SKEWED[1]).mean())
    assert found.interval == pytest.approx(
        bootstrap.conf_int(np.mean, 20_000, "bca", size=widened(0.95)).ravel(), abs=0.02
    )
    # At the level that the bootstrap's p names, the other tool's interval ends at zero.
    p = bootstrap_test(measure(SKEWED[0] - SKEWED[1]).resampled, [40]).p
    assert 0.001 < p < 0.9
    assert np.abs(bootstrap.conf_int(np.mean, 20_000, "bca", size=widened(1 - p), reuse=True)).min() < 0.02
    permuted = stats.permutation_test([SKEWED[0] - SKEWED[1]], np.mean, permutation_type="samples", rng=0)
    assert found.p == pytest.approx(max(p, permuted.pvalue), abs=0.006)


def test_unpaired_bca_agrees_with_arch():
    found = difference(*map(measure, SKEWED), paired=False)
    expected = IndependentSamplesBootstrap(*SKEWED, seed=0).conf_int(
        lambda a, b: a.mean() - b.mean(), 20_000, "bca", size=widened(0.95)
    )
    assert found.interval == pytest.approx(expected.ravel(), abs=0.03)


@settings(max_examples=8)
@given(st.lists(st.sampled_from([0, 0.5, 1]), min_size=2, max_size=12), st.booleans())
def test_identical_samples_have_p_one(values, paired):
    assert difference(measure(values), measure(values), paired).p == 1


@pytest.mark.parametrize("paired", [True, False])
def test_a_plain_difference_has_the_smallest_p_and_order_flips_only_the_sign(paired):
    high, low = measure(SKEWED[0] + 9), measure(SKEWED[0])
    forward, backward = difference(high, low, paired), difference(low, high, paired)
    assert forward.p == backward.p == pytest.approx(2 / 10_001, abs=2e-5)
    assert forward.value == -backward.value == pytest.approx(9)


def test_two_people_against_two_are_never_significant():
    assert difference(measure([0.70, 0.75]), measure([0.60, 0.65]), paired=False).p == pytest.approx(1 / 3)


@pytest.mark.slow
@pytest.mark.parametrize(("paired", "units"), [(True, 8), (False, 3), (False, 6)])
def test_small_samples_give_no_more_false_positives_than_they_should(paired, units):
    samples = np.random.default_rng(0).normal(size=(150, 2, units))
    found = [difference(*map(measure, sample), paired) for sample in samples]
    assert np.mean([one.p < 0.05 for one in found]) <= 0.07
    assert np.mean([one.interval[0] <= 0 <= one.interval[1] for one in found]) >= 0.92


@pytest.mark.parametrize("score", [0, 1])
def test_a_rate_at_either_end_has_clopper_and_pearson_s_interval(score):
    expected = stats.binomtest(24 * score, 24).proportion_ci()
    assert measure([score] * 24).within((0, 1)).interval() == pytest.approx(expected)


def test_units_that_all_score_alike_never_give_an_interval_of_no_width():
    unseen, zeros = stats.binomtest(0, 24).proportion_ci().high, [0] * 24
    assert measure(zeros).within((-1, 1)).interval() == pytest.approx((-unseen, unseen))
    assert measure(zeros).within(None).interval() is None
    perfect = measure([1] * 24).within((0, 1))
    assert difference(perfect, perfect, paired=True) == (0, pytest.approx((-unseen, unseen)), 1)
    assert difference(measure(zeros), measure(zeros), paired=True).interval is None


def test_a_paired_test_takes_the_shared_clusters():
    assert difference(measure([1, 2, 3, 100]), measure([0, 1, 2]), paired=True).value == pytest.approx(1)
    assert difference(measure([1, 2]), measure([0]), paired=True) is None


@given(st.lists(st.floats(0, 1), min_size=1))
def test_fdr_agrees_with_statsmodels(p_values):
    assert false_discovery_adjusted(p_values) == pytest.approx(multipletests(p_values, method="fdr_bh")[1])


def test_the_repeated_measures_test_agrees_with_statsmodels():
    table = np.random.default_rng(0).integers(0, 2, (12, 6))
    long = pd.DataFrame(
        [(who, trial, value) for (who, trial), value in np.ndenumerate(table)], columns=["who", "trial", "value"]
    )
    f, df1, df2, p = AnovaRM(long, "value", "who", ["trial"]).fit().anova_table.iloc[0]
    found = repeated_measures_anova(table)
    assert (found.f, *found.df, found.p) == pytest.approx((f, df1, df2, p))
    assert repeated_measures_anova(np.ones((3, 4))).p is None


def test_monte_carlo_p():
    assert monte_carlo_p(2, [0] * 1000) == 1 / 1001
    assert monte_carlo_p(2, [0] * 990 + [2] * 4 + [3] * 6) == 11 / 1001


def test_simulated_chance_is_that_of_drawing_random_spans():
    tests, random = deletion_tests("constituency_deletion_en")[:100], np.random.default_rng(0)
    drawn = np.mean(
        [random.choice([a in t.phrases for a in span_answers(t.row["units"])], 4000) for t in tests], axis=0
    )
    simulated = random_constituent_rates([(test.chance_rate, 1) for test in tests], 4000)
    assert np.mean(simulated) == pytest.approx(np.mean([test.chance_rate for test in tests]), abs=0.002)
    assert (np.mean(simulated), np.std(simulated)) == pytest.approx((drawn.mean(), drawn.std()), abs=0.003)


def test_a_participant_drawn_twice_counts_twice_in_a_mean_of_runs():
    by_run = Measure([Observation(1, 1, 0, 0), Observation(0, 5, 1, 1), Observation(0, 9, 2, 2)])
    assert by_run.resampled(np.array([2.0, 1.0, 0.0])) == pytest.approx(2 / 3)


@pytest.mark.slow
@pytest.mark.parametrize(("sentences", "repeats"), [(30, 24), (240, 3)])
def test_intervals_cover_the_truth_when_sentences_repeat(sentences, repeats):
    random, trials, covered, covered_by_rows = np.random.default_rng(0), 1000, 0, 0
    for _ in range(trials):
        hits = random.binomial(repeats, random.beta(1.2, 0.8, sentences))  # the true rate is 0.6
        low, high = Measure(Observation(count, repeats, s) for s, count in enumerate(hits.tolist())).interval(999)
        covered += low <= 0.6 <= high
        rate = hits.mean() / repeats
        covered_by_rows += abs(rate - 0.6) <= 1.96 * (rate * (1 - rate) / (sentences * repeats)) ** 0.5
    print(f"covered {covered / trials}, and {covered_by_rows / trials} if rows were independent")
    assert 0.93 <= covered / trials <= 0.97
    assert covered_by_rows / trials < 0.93
