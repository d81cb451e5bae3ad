import csv
import json
from collections import Counter
from functools import cache

import numpy as np
import pandas as pd
import pytest
from scipy.stats import pearsonr, spearmanr
from statsmodels.formula.api import ols
from support import DISTILGPT2, GPT2, ScriptedLM, evaluate, psyling, rows_of, scores

from psyling.stats.reliability import reliability, split_halves
from psyling.studies.adjective_noun.replies import read_rating
from psyling.studies.adjective_noun.screening import screen_raters
from psyling_data.errors import PsylingError

RATED, CROSSED = "adj_noun_sensibility", "adj_noun_contrast"
published = pytest.mark.usefixtures("published_data")


class Scores(ScriptedLM):
    def loglikelihood(self, requests):
        return [(self.answer(request.doc, *request.args), False) for request in requests]


@cache
def real_run(name):
    return evaluate("hf-trie", RATED, model_args=f"pretrained={name}", device="cpu")


def test_crossed_items_are_many_and_no_pair_comes_twice():
    rows = rows_of(CROSSED)
    pairs = [(adjective, noun) for row in rows for adjective in row["adjectives"] for noun in row["nouns"]]
    assert len(set(pairs)) == 4 * len(rows) >= 1600
    assert max(Counter(word for row in rows for word in row["adjectives"] + row["nouns"]).values()) <= 3


@pytest.mark.parametrize(
    ("score", "acc"),
    [
        (
            lambda row, context, noun: (
                -1.0 if context.endswith(" " + row["adjectives"][row["nouns"].index(noun[1:])]) else -2.0
            ),
            1,
        ),
        (lambda row, context, noun: -float(len(noun)), 0),
        (lambda row, context, noun: -float(len(noun) + len(context)), 0),
    ],
    ids=["composition", "the noun alone", "each word alone"],
)
def test_only_composition_passes_the_crossed_items(score, acc):
    assert scores(evaluate(Scores(score), CROSSED), CROSSED)["acc"] == acc


def test_random_preferences_pass_a_quarter():
    random = np.random.default_rng(0)
    found = scores(evaluate(Scores(lambda *_: -random.random()), CROSSED), CROSSED)
    assert found["acc"] == pytest.approx(found["chance_acc"], abs=2 * found["acc_stderr"])


@published
def test_the_paper_s_items():
    rows = rows_of(RATED)
    ratings = {f"{row['adjective']} {row['noun']}": row["rating"] for row in rows}
    assert [len({row[field] for row in rows}) for field in ("id", "adjective", "noun")] == [9907, 651, 3330]
    assert np.mean(list(ratings.values())) == pytest.approx(3.637, abs=0.000501)
    assert ratings["amazing emperor"] == 7


@pytest.mark.slow
@published
@pytest.mark.parametrize(("name", "spearman", "emperor"), [(GPT2, 0.1409, -12.9036), (DISTILGPT2, 0.1995, -13.1688)])
def test_reference_values(name, spearman, emperor):
    found, samples = scores(real_run(name), RATED), real_run(name)["samples"][RATED]
    [sample] = [s for s in samples if (s["doc"]["adjective"], s["doc"]["noun"]) == ("amazing", "emperor")]
    assert (found["spearman"], sample["filtered_resps"][0][0]) == pytest.approx((spearman, emperor), abs=1e-4)
    assert found["r_squared"] == pytest.approx(found["spearman"] ** 2)
    assert found["shortcut_noun_length"] == pytest.approx(0.217, abs=0.000501)
    assert found["noise_ceiling"] == pytest.approx(0.89, abs=0.01)


@pytest.mark.slow
@published
def test_correlations_agree_with_scipy_and_statsmodels():
    samples, found = real_run(DISTILGPT2)["samples"][RATED], scores(real_run(DISTILGPT2), RATED)
    table = pd.DataFrame(
        [s["doc"] | {"score": s["filtered_resps"][0][0], "alone": s["filtered_resps"][1][0]} for s in samples]
    )
    table = table.assign(a=table.adjective.str.len(), n=table.noun.str.len())
    ranks = table[["score", "rating", "a", "n", "adjective_zipf", "noun_zipf"]].rank()
    residuals = [ols(f"{name} ~ a + n + adjective_zipf + noun_zipf", ranks).fit().resid for name in ("score", "rating")]
    agreed = table[table.agreement == "high"]
    assert found["partial_spearman"] == pytest.approx(pearsonr(*residuals).statistic)
    assert found["pmi_spearman"] == pytest.approx(spearmanr(table.score - table.alone, table.rating).statistic)
    assert found["spearman_high_agreement"] == pytest.approx(spearmanr(agreed.score, agreed.rating).statistic)
    # Resampling whole adjectives, and ranking anew each time, gives the same error.
    groups, random = list(table.groupby("adjective").indices.values()), np.random.default_rng(0)
    draws = (np.concatenate([groups[g] for g in random.integers(len(groups), size=len(groups))]) for _ in range(300))
    resampled = [spearmanr(table.score.values[draw], table.rating.values[draw]).statistic for draw in draws]
    assert found["spearman_stderr"] == pytest.approx(np.std(resampled), rel=0.15)


@published
def test_split_halves_of_the_ratings():
    r = np.mean([np.corrcoef(*halves)[0, 1] for halves in split_halves([row["ratings"] for row in rows_of(RATED)], 20)])
    assert (r, reliability(r)) == pytest.approx((0.67, 0.80), abs=0.00501)


@published
def test_frequency_and_length_earn_no_partial_correlation():
    output = psyling("baselines", RATED).stdout
    assert all("missing" in line for line in output.splitlines() if "frequency" in line or "length" in line)
    assert "0.217 ±" in output


@published
def test_the_prompted_readouts():
    def peaked(row, context, answer):
        return -50 * (int(answer) - row["rating"]) ** 2

    expected = scores(evaluate(Scores(peaked), f"{RATED}_rating", limit=200), f"{RATED}_rating")
    lm = ScriptedLM(lambda row: f" {round(row['rating'])}" if row["id"] % 4 else " maybe")
    generated = scores(evaluate(lm, f"{RATED}_generate", limit=200), f"{RATED}_generate")
    assert min(expected["spearman"], generated["spearman"]) > 0.95
    assert generated["invalid_rate"] == 0.25
    assert scores(evaluate(lm, f"{RATED}_generate", limit=1), f"{RATED}_generate")["spearman"] is None


@pytest.mark.parametrize(
    ("reply", "rating"),
    [
        ("5", 5),
        ("**6**.", 6),
        ("Rating: 2/7", 2),
        ("3.5", 3.5),
        ("6 - it makes sense, though 2 readings exist.", 6),
        ("On a scale from 1 (no sense) to 7 (perfect sense), I would say 4 out of 7.", 4),
        ("The first had Rating: 7, the second Rating: 1.\n1. It is odd.\n\nRating: **3**", 3),
        ("<think>Rating: 1</think>I'd rate it a 6.", 6),
        ("<think>Rating: 1", None),
        ("Rating: 3-4", None),
        ("Perhaps 2, perhaps 5", None),
        ('Rating: 2\n\nUnlike "nice family" (rating 7), this is odd.', 2),
        ("**5**\n\nA score of 7 would need a warmer pole.", 5),
        ("7. Makes perfect sense", 7),
        ("2. It barely makes sense, though 1 reading exists.", 2),
        ("1. A pole is a thing.\n2. Things can be warm.\nSo I give it a 6.", 6),
        ("3, I think. On second thought, my final answer is 5.", 5),
        ("It deserves a rating of 4. A score of 7 would be too much.", 4),
        ("10", None),
        ("Phrase: nice family\nRating: 7", None),
        ("**Phrase:** Warm pole\n**Rating:** 4\n\nPhrase: blue idea\nRating: 1", 4),
        ("It makes sense.", None),
    ],
)
def test_reading_a_rating(reply, rating):
    assert read_rating(reply, "warm pole") == rating


def test_screening_leaves_the_rater_out_of_the_mean():
    ratings = np.random.default_rng(0).normal(size=(12, 4)) + np.arange(12)[:, None]
    by_item = {str(item): dict(zip("abcd", row, strict=True)) for item, row in enumerate(ratings)}
    found = screen_raters(by_item, list(by_item), are_controls=False)["a"]
    assert found[:2] == pytest.approx((pearsonr(ratings[:, 0], ratings[:, 1:].mean(axis=1)).statistic, False))


@published
def test_study_2_on_raw_ratings(tmp_path):
    items = [(row["adjective"], row["noun"], row["rating"]) for row in rows_of(RATED)[:30]] + [("true", "null", 4.0)]
    random = np.random.default_rng(0)
    raters = {f"p{n}": lambda r: round(r + random.normal(0, 0.5)) for n in range(8)} | {
        "reversed": lambda r: 8 - r,
        "lazy": lambda r: 4,
    }
    lines = [
        [name, adjective, noun, rate(rating)] for name, rate in raters.items() for adjective, noun, rating in items
    ]
    with (tmp_path / "raw.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["Rater", "Adjective", "Noun", "Rating"], *lines, ["p0", "odd", "one", "NA"]])
    found = json.loads(
        psyling("score", RATED, tmp_path / "raw.csv", "--json", "--means", tmp_path / "means.csv").stdout
    )
    assert (found["excluded_raters"], found["items"], found["replies"], found["blank_ratings"]) == (
        ["reversed", "lazy"],
        31,
        30,
        1,
    )
    assert 0.8 < found["split_half"] < found["reliability"] < 1
    assert found["spearman"] > 0.9
    mean = np.mean(
        [line[3] for line in lines if line[1] == "true" == items[-1][0] and line[2] == "null" and line[0][0] == "p"]
    )
    assert (tmp_path / "means.csv").read_text().splitlines()[-1] == f"true null,{mean},8"
    assert "Excluded: reversed, lazy." in psyling("score", RATED, tmp_path / "raw.csv").stdout
    for text, message in [
        ("item,rating\na b,high\n", "row 2: the rating"),
        ("item,rating\na b,1\na b,2\n", "row 3: a second"),
    ]:
        (tmp_path / "bad.csv").write_text(text)
        error = psyling("score", RATED, tmp_path / "bad.csv").exception
        assert isinstance(error, PsylingError)
        assert message in str(error)


def score_ratings(tmp_path, lines, *options):
    with (tmp_path / "raw.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["rater", "item", "rating"], *lines])
    done = psyling("score", RATED, tmp_path / "raw.csv", "--json", *options)
    return str(done.exception) if done.exit_code else json.loads(done.stdout)


@published
def test_a_short_design_keeps_honest_raters_and_drops_a_reversed_one(tmp_path):
    rows = [row for row in rows_of(RATED) if len(row["ratings"]) > 100][:12]
    lines = [[rater, f"{row['adjective']} {row['noun']}", row["ratings"][rater]] for rater in range(40) for row in rows]
    lines += [["reversed", f"{row['adjective']} {row['noun']}", 8 - row["rating"]] for row in rows]
    assert score_ratings(tmp_path, lines)["excluded_raters"] == ["reversed"]
    kept = score_ratings(tmp_path, lines, "--keep-flagged")
    assert (kept["excluded_raters"], len(kept["flagged"])) == ([], 1)


@published
def test_a_code_for_a_missing_rating_is_refused_unless_it_is_on_the_scale(tmp_path):
    assert "row 4: -99 is far off" in score_ratings(tmp_path, [["a", f"pair {r}", r] for r in (1, 7, -99)])
    assert score_ratings(tmp_path, [["a", f"pair {r}", r] for r in (3, 80, 99)])["items"] == 3
