"""Rank ranges, what is ranked together, and `psyling compare`."""

import json

import numpy as np
import pytest
from made_up_runs import TASK, first, write_run
from scipy import stats
from support import ROOT, psyling, refusal

from psyling.results.finding import find_results
from psyling.stats.estimates import Measure, Observation, difference
from psyling_data.readout import Readout
from psyling_leaderboard.models import models_of
from psyling_leaderboard.rankings import rankings_of
from psyling_leaderboard.ranks import paired_draws, rank_ranges

RESULTS = ROOT / "results"


def ranges(table):
    measures = [Measure(map(Observation.of, map(float, row), range(len(row)))) for row in table]
    return rank_ranges([measure.value for measure in measures], paired_draws(measures))


def rankings(folder):
    return rankings_of(models_of(find_results([folder])))


def test_ranges_cover_the_true_rank():
    random, truth = np.random.default_rng(0), np.array([0.300, 0.299, 0.298, 0.297, -0.4])
    found = [ranges(truth[:, None] + random.normal(size=80) + random.normal(size=(5, 80))) for _ in range(100)]
    assert np.mean([low <= rank <= high for one in found for rank, (low, high) in enumerate(one, 1)]) >= 0.95
    assert np.mean([one[-1] == (5, 5) for one in found]) > 0.8


@pytest.mark.parametrize(("gained", "expected"), [(4, [(1, 2), (1, 2)]), (7, [(1, 1), (2, 2)])])
def test_few_items_tell_two_models_apart_only_where_mcnemar_s_test_does(gained, expected):
    assert (stats.binomtest(gained, gained).pvalue < 0.05) == (expected[0] == (1, 1))
    assert ranges([np.arange(24) < 12 + gained, np.arange(24) < 12]) == expected


def test_pairing_tells_apart_what_overlapping_intervals_would_not():
    assert ranges([first(215), first(200), first(200), ~first(185)]) == [(1, 2), (2, 4), (2, 4), (1, 4)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "departure",
    [
        {"version": "0"},
        {"data": "0123456789"},
        {"prompt": "other"},
        {"readout": Readout("surprisal", masking="closed")},
        {"start": "none"},
        {"limit": "50"},
    ],
)
def test_runs_that_differ_are_never_ranked_together(tmp_path, departure):
    write_run(tmp_path, "usual", first(200))
    write_run(tmp_path, "half", first(300), precision="bfloat16")
    write_run(tmp_path, "odd", first(400)[: int(departure.get("limit", 400))], **departure)
    usual, odd = rankings(tmp_path)
    assert usual.ranks() == {"half": (1, 1), "usual": (2, 2)}
    assert odd.ranks() == ({} if "limit" in departure else {"odd": (1, 1)})


def test_runs_of_one_task_with_other_settings_are_other_models(tmp_path):
    for arguments in ({"enable_thinking": "False"}, {"max_length": "64"}, {"enable_thinking": "True"}):
        write_run(tmp_path, "a", first(200), arguments=arguments)
    write_run(tmp_path, "b", first(200), arguments={"max_length": "64"})
    assert set(rankings(tmp_path)[0].standings) == {"a", "a (max_length=64)", "a (thinking)", "b"}
    write_run(tmp_path / "again", "a", first(200))
    assert "remove one" in refusal(psyling("export", tmp_path, "--out", tmp_path / "a.csv"))


def test_compare_agrees_with_the_t_interval_and_mcnemar_s_test(tmp_path):
    random = np.random.default_rng(1)
    a = random.random(400) < 0.7
    b = np.where(random.random(400) < 0.3, random.random(400) < 0.55, a)
    paths = write_run(tmp_path, "a", a), write_run(tmp_path, "b", b)
    rows = json.loads(psyling("compare", *paths, "--metric", "all", "--json", "--figure", tmp_path / "f.pdf").stdout)[
        "comparisons"
    ]
    expected = stats.ttest_rel(a * 1.0, b * 1.0)
    assert rows[0]["difference"] == pytest.approx(a.mean() - b.mean())
    assert rows[0]["difference_ci95"] == pytest.approx(expected.confidence_interval(), abs=0.005)
    assert rows[0]["p"] == pytest.approx(stats.binomtest(sum(a > b), sum(a != b)).pvalue, abs=0.01)
    assert [row["p_fdr"] for row in rows] == list(stats.false_discovery_control([row["p"] for row in rows]))
    assert (tmp_path / "f.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(("gained", "lost"), [(4, 0), (7, 1), (12, 2)])
def test_few_differing_items_get_mcnemar_s_exact_p(gained, lost):
    a, b = ([*[x] * gained, *[1 - x] * lost, *[1] * 23] for x in (1, 0))
    found = difference(*(Measure(map(Observation.of, side, range(len(side)))) for side in (a, b)), paired=True)
    assert found.p == pytest.approx(stats.binomtest(gained, gained + lost).pvalue, rel=0.01)


def test_opposite_biases_do_not_hide_a_difference_in_balanced_accuracy():
    def balanced(nouns, verbs):
        return Measure(Observation(n % 200 < (nouns, verbs)[n >= 200], 1, n, n >= 200) for n in range(400))

    found = difference(balanced(200, 40), balanced(0, 200), paired=True)
    assert found.interval[0] > 0.05
    assert found.p < 0.001


def test_compare_refuses_other_tests_and_several_models(tmp_path):
    whole, part = write_run(tmp_path, "a", first(200)), write_run(tmp_path, "b", first(9)[:50], limit="50")
    assert "share no task" in (said := refusal(psyling("compare", whole, part)))
    assert f"{TASK}: the runs differ in limit" in said
    assert "differ in start" in psyling("compare", whole, write_run(tmp_path / "c", "c", first(9), start="none")).stderr
    assert "holds 3 models" in refusal(psyling("compare", tmp_path, whole))


def test_a_group_is_compared_as_the_mean_of_its_tasks():
    done = psyling(
        "compare", RESULTS / "openai-community__gpt2", RESULTS / "distilbert__distilgpt2", "--json", "--metric", "acc"
    )
    rows = {row["task"]: row["difference"] for row in json.loads(done.stdout)["comparisons"]}
    parts = [rows[f"garden_path_{name}"] for name in ("mvrr", "npz_transitivity", "npz_object", "nps")]
    assert rows["garden_path"] == pytest.approx(np.mean(parts))
