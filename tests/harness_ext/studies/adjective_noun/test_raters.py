"""Screening a few raters, and scoring the crossed pairs from people's ratings."""

import numpy as np
import pandas as pd
import pytest
from support import psyling, refusal, rows_of

import psyling as api
from psyling.studies.adjective_noun.screening import control_items, screen_raters
from psyling_data.studies.adjective_noun.rows import crossed_pairs

CROSSED = "adj_noun_contrast"


def simulated(seed, items, **raters):
    """Each rater follows the true value with a slope, which is negative where they reverse the scale."""
    random = np.random.default_rng(seed)
    truth = random.uniform(-3, 3, items)
    given = {
        name: (4 + slope * truth + random.normal(0, 0.8, items)).round().clip(1, 7) for name, slope in raters.items()
    }
    return {str(item): {name: float(own[item]) for name, own in given.items()} for item in range(items)}


def screened(by_item):
    controls = control_items(by_item, len({rater for given in by_item.values() for rater in given}))
    found = screen_raters(by_item, controls or list(by_item), bool(controls))
    return tuple({rater for rater, one in found.items() if getattr(one, flag)} for flag in ("is_noise", "is_contested"))


@pytest.mark.parametrize(
    ("items", "slopes"),
    [
        (30, {"a": 1, "b": 1, "x": -1}),
        (15, {"a": 1, "b": 1, "x": -1}),
        (100, {"a": 0.4, "b": 0.4, "x": -2}),
        (100, {"a": 1, "b": 0.4, "x": 0}),
        (30, {"a": 1, "b": 1, "c": 1, "x": -1, "y": -1}),
    ],
)
def test_only_those_at_fault_are_excluded(items, slopes):
    for seed in range(20):
        assert screened(simulated(seed, items, **slopes)) == ({r for r in slopes if slopes[r] <= 0}, set())


@pytest.mark.parametrize("slopes", [{"a": 1, "x": -1}, {"a": 1, "b": 1, "x": -1, "y": -1}])
def test_without_a_majority_nobody_is_blamed(slopes):
    for seed in range(10):
        assert screened(simulated(seed, 30, **slopes)) == (set(), set(slopes))


def test_where_all_answer_at_random_the_last_two_are_not_kept():
    assert screened(simulated(0, 100, **dict.fromkeys("abcdef", 0))) == (set("abcdef"), set())


def test_two_who_alone_share_a_list_are_not_judged_by_the_other_lists():
    other_list = {f"other {item}": given for item, given in simulated(1, 30, d=1, x=-1).items()}
    assert screened(simulated(0, 30, a=1, b=1, c=1) | other_list) == (set(), {"d", "x"})


def ratings(raters):
    """Each rater is a function of an item's number that gives its four ratings."""
    lines = [
        [name, row["id"], *pair, rating]
        for name, rate in raters.items()
        for row in rows_of(CROSSED)[:8]
        for pair, rating in zip(crossed_pairs(row), rate(row["id"]), strict=True)
    ]
    return pd.DataFrame(lines, columns=["participant", "id", "adjective", "noun", "rating"])


def test_an_item_is_scored_from_its_pairs_means_by_the_models_rule():
    first = {0: (7, 1, 4, 5), 1: (7, 1, 5, 4), 2: (3, 4, 1, 7)}  # a tie, a loss, and a win only on average
    second = {0: (7, 1, 5, 4), 1: (7, 1, 5, 4), 2: (6, 1, 1, 7)}
    table = ratings({"a": lambda n: first.get(n, (7, 1, 2, 6)), "b": lambda n: second.get(n, (6, 2, 1, 7))})
    report = api.score(CROSSED, table[~table["id"].eq(7) | table["rating"].lt(6)].sample(frac=1, random_state=0))
    found = report.values
    assert (found["acc"], found["noun_acc"], found["replies"]) == pytest.approx((5 / 7, 6 / 7, 7))
    assert (found["resampled"], found["raters"], found["items_without_answer"]) == ("item", 2, 393)
    assert "393 of the task's items lack a pair's rating, and are not scored." in report.remarks


def test_the_command_drops_a_reversed_rater_and_refuses_a_stand_off(tmp_path):
    def score(raters, *options):
        ratings(raters).rename(columns={"rating": "sense"}).to_csv(tmp_path / "a.csv", index=False)
        return psyling("score", CROSSED, tmp_path / "a.csv", "--column", "reply=sense", *options)

    two = {"a": lambda n: (7, 1, 2, 6), "x": lambda n: (1, 7, 6, 2)}
    assert "Excluded: x." in score(two | {"b": lambda n: (7, 1, 2, 6)}).stdout
    assert "some of a, x rate the opposite way" in refusal(score(two | {"idle": lambda n: (4, 4, 4, 4)}))
    assert "Excluded: none." in score(two, "--keep-flagged").stdout


def test_ratings_of_other_pairs_give_no_crossed_score():
    with pytest.raises(api.PsylingError, match="has all its four pairs rated"):
        api.score(CROSSED, pd.DataFrame({"phrase": ["warm pole"], "rating": [3]}))
