import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import sem

from psyling.scoring.study import metrics_of
from psyling.stats.estimates import Correlation, Measure, Observation
from psyling_data.catalog import catalog
from psyling_data.studies.garden_path.metrics import TRAP_CORRELATION

values = st.lists(st.floats(-1, 1), min_size=2, max_size=30)
observations = st.lists(
    st.builds(
        lambda share, weight, *keys: Observation(share * weight, weight, *keys),
        st.floats(0, 1),
        st.sampled_from([0, 1e-30, 0.5, 1]),
        st.integers(0, 5),
        st.integers(0, 2),
    ),
    min_size=1,
)


def estimate(sample):
    return Measure(sample).estimate


@given(values, st.integers(1, 4))
def test_repeating_a_sentence_does_not_shrink_the_standard_error(sample, repeats):
    result = estimate([Observation(value, 1, cluster) for cluster, value in enumerate(sample)] * repeats)
    assert result == pytest.approx((sum(sample) / len(sample), sem(sample)), abs=1e-9)


@given(observations, st.randoms())
def test_the_jackknife_is_what_leaving_out_each_cluster_gives(sample, random):
    clusters = {observation.cluster for observation in sample if observation.weight}
    result = estimate(sample)
    assert result == estimate(random.sample(sample, len(sample)))
    if len(clusters) < 2:
        assert result.stderr is None
    else:
        left_out = [estimate(o for o in sample if o.cluster != cluster).value for cluster in clusters]
        mean, n = sum(left_out) / len(clusters), len(clusters)
        assert result.stderr == pytest.approx(math.sqrt((n - 1) / n * sum((v - mean) ** 2 for v in left_out)), abs=1e-9)


def test_groups_count_equally_and_empty_ones_not_at_all():
    sample = [Observation(1, 1, 0, 0), Observation(0, 1, 1, 0), Observation(0, 1, 2, 0), Observation(1, 1, 3, 1)]
    assert estimate([*sample, Observation(0, 0, 4, 2)]).value == pytest.approx((1 / 3 + 1) / 2)


def test_every_ranked_correlation_has_bounds_for_its_interval():
    ranked = {metric for task in catalog().values() for metric in metrics_of(task).values() if metric.higher_is_better}
    correlations = [metric for metric in ranked if re.search("correlation|spearman", metric.name)]
    assert {metric.bounds for metric in correlations} == {(-1, 1)}


def test_a_correlation_s_interval_ends_at_1():
    measure = Correlation([(range(9), [1, 2, 0, 3, 6, 6, 7, 7, 9], [0, 0, 0, 1, 1, 1, 2, 2, 2])])
    assert measure.interval()[1] > 1
    assert measure.within(TRAP_CORRELATION.bounds).interval()[1] == 1
