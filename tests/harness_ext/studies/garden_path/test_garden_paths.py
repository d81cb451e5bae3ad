import math
from collections import Counter
from functools import cache

import numpy as np
import pytest
import rdata
from scipy.stats import pearsonr
from support import DISTILGPT2, GPT2, each_task, evaluate, rows_of, scores, signature

from psyling.backends.hf_trie import HFTrie
from psyling.scoring.study import scorer_for
from psyling.stats.estimates import Correlation
from psyling.studies.garden_path.scoring import distinct_steps
from psyling_data.catalog import task_spec
from psyling_data.errors import PsylingError
from psyling_data.io.sources import load_source
from psyling_data.io.table import read_columns

SUITES = [f"garden_path_syntaxgym_{name}" for name in ("mvrr", "npz_ambig", "npz_obj")]
published = pytest.mark.usefixtures("published_data")


@cache
def model(name, **options):
    return HFTrie(name, device="cpu", **options)


@each_task(study="garden_path", sentences="built-in")
def test_built_in_items_are_many_varied_and_cross_two_cues(task):
    rows = rows_of(task)
    assert len({sentence for row in rows for sentence in row["sentences"]}) == 4 * len(rows) >= 4 * 96
    assert max(Counter(row["disambiguators"][0] for row in rows).values()) <= 10
    for row in rows:
        none, structural, lexical, both = (Counter(prefix.replace(",", " ,").split()) for prefix in row["prefixes"])
        assert structural - none == both - lexical
        assert set(structural - none) <= {",", "that", "who", "was", "were"}
        assert lexical - none
        assert len(set(row["disambiguators"])) == len(row["disambiguators"][0].split()) == 1
        assert all(" ," not in sentence and sentence.endswith(".") for sentence in row["sentences"])


def record_of(bits):
    scorer = scorer_for(task_spec("garden_path_nps"))
    return scorer.record(scorer.rows[0], [(-value * math.log(2), False) for value in bits], chat=False)


def test_effects_accuracy_and_chance_by_hand():
    record = record_of([10, 4, 7, 5])
    assert (record.effect_bits, record.cued_effect_bits, record.interaction_bits) == pytest.approx((6, 2, 4))
    # All six orders that start with 10 pass, and so do the two that run from 7 to 10.
    assert (record.acc, record.chance_acc) == (1, 8 / 24)
    assert record_of([10, 9, 9, 2]).acc == record_of([10, 4, 11, 9]).acc == 0
    assert (record_of([5, 5, 5, 5]).acc, record_of([5, 5, 5, 5]).chance_acc) == (0, 0)


def test_correlation_is_pearson_s_within_groups_and_missing_where_undefined():
    x, y = np.random.default_rng(0).normal(size=(2, 2, 12))
    correlation = Correlation([(x[group], y[group], range(12)) for group in range(2)])
    low, high = correlation.interval()
    assert correlation.estimate.value == pytest.approx(pearsonr(x, y, axis=1).statistic.mean())
    assert -1 < low < correlation.estimate.value < high < 1
    assert Correlation([(x[0, :2], y[0, :2], [0, 1])]).estimate == (None, None)
    assert Correlation([([1] * 12, y[0], range(12))]).estimate == (None, None)


@pytest.mark.slow
def test_the_group_runs_with_limit_one_and_ignores_a_chat_template():
    results = evaluate(model(DISTILGPT2), "garden_path", limit=1, apply_chat_template=True)
    assert 0 <= scores(results, "garden_path")["acc"] <= 1
    assert [signature(results, "garden_path_nps")[field] for field in ("chat", "start", "readout")] == [
        "none",
        "one",
        "surprisal",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("start", "text"), [("one", "<|endoftext|>The"), ("none", "The"), ("space", "<|endoftext|> The")]
)
def test_the_start_rule_is_selectable_and_in_the_signature(start, text):
    results = evaluate(model(DISTILGPT2), "garden_path_nps", limit=1, metadata={"start": start})
    assert results["samples"]["garden_path_nps"][0]["arguments"][0][0].startswith(text)
    assert signature(results, "garden_path_nps")["start"] == start


@pytest.mark.slow
def test_a_start_rule_that_cannot_be_had_is_refused(monkeypatch):
    with pytest.raises(PsylingError, match="start must be one of"):
        evaluate(model(DISTILGPT2), "garden_path_nps", metadata={"start": "two"})
    monkeypatch.setattr("psyling.lmeval.backend_view.BackendView.start", "")  # as when the tokenizer adds its own
    with pytest.raises(PsylingError, match="start=none cannot be had"):
        evaluate(model(DISTILGPT2), "garden_path_nps", metadata={"start": "none"})


@pytest.mark.slow
@published
@pytest.mark.parametrize(
    ("name", "start", "passed"),
    [
        (GPT2, "none", [22, 22, 24]),
        (DISTILGPT2, "none", [23, 18, 22]),
        (GPT2, "one", [18, 22, 24]),
        (DISTILGPT2, "one", [22, 19, 23]),
    ],
)
def test_syntaxgym_items_passed(name, start, passed):
    samples = evaluate(model(name), *SUITES, metadata={"start": start})["samples"]
    assert [sum(sample["acc"] for sample in samples[suite]) for suite in SUITES] == passed
    if (name, start) == (GPT2, "none"):
        rows = read_columns(
            load_source("syntaxgym").fetch("data/raw/sg_results/syntaxgym_results_gpt-2-pretrained_.csv"),
            "suite",
            "item",
            "correct",
        )
        theirs = {(f"garden_path_syntaxgym_{row['suite']}", int(row["item"])): row["correct"] == "True" for row in rows}
        assert all(theirs[suite, sample["doc_id"]] == sample["acc"] for suite in SUITES for sample in samples[suite])


@pytest.mark.slow
@published
def test_the_suites_with_modifiers_have_brain_score_s_accuracies():
    results = evaluate(model(DISTILGPT2), *(f"{suite}_mod" for suite in SUITES), metadata={"start": "none"})
    assert [scores(results, f"{suite}_mod")["acc"] for suite in SUITES] == pytest.approx(
        [0.785714, 0.583334, 0.875], abs=1e-5
    )


@published
def test_the_item_whose_conditions_coincide_ties_exactly():
    [row] = [row for row in rows_of(SUITES[0]) if row["item"] == 5]
    assert len(distinct_steps(row)) < 4


@pytest.mark.slow
@published
@pytest.mark.parametrize(
    ("start", "corrected", "effects"),
    [
        ("space", False, [2.8282, 2.3518, 6.9097]),
        ("one", False, [3.0246, 2.3217, 6.9544]),
        ("one", True, [3.2252, 2.3019, 6.5463]),
    ],
)
def test_sap(start, corrected, effects):
    results = evaluate(
        model(GPT2, word_boundary=True) if corrected else model(GPT2), "garden_path_sap", metadata={"start": start}
    )
    found = scores(results, "garden_path_sap")
    assert [found[f"effect_bits_{name}"] for name in ("mvrr", "nps", "npz")] == pytest.approx(effects, abs=1e-4)
    assert signature(results, "garden_path_sap")["readout"] == ("surprisal+word-boundary" if corrected else "surprisal")
    if start == "space":
        correlations = [found[f"human_correlation_{name}"] for name in ("mvrr", "nps", "npz")]
        assert correlations == pytest.approx([-0.080, 0.566, 0.365], abs=0.000501)
        assert found["human_correlation"] == pytest.approx(sum(correlations) / 3)


@pytest.mark.slow
@published
def test_sap_human_effects():
    rows = rows_of("garden_path_sap")
    means = [
        np.mean([row["human_effect_ms"] for row in rows if row["construction"] == name])
        for name in ("mvrr", "nps", "npz")
    ]
    overall = rdata.read_rds(load_source("sap").fetch("plots/spr/ClassicGP/by_construction.rds")).query("ROI == 1")[
        "mean"
    ]
    assert list(overall.round()) == [202, 64, 150]
    assert means == pytest.approx(list(overall), abs=1)  # theirs is a model's estimate, and ours the items' mean


@pytest.mark.slow
@published
def test_the_paper_s_sets():
    results = evaluate(model(GPT2), "garden_path_futrell")
    for name, expected in {
        "mvrr": (4.6241, 1.9528),
        "npz_transitivity": (8.1873, 3.3142),
        "npz_object": (8.1873, 0.3446),
    }.items():
        found = scores(results, f"garden_path_futrell_{name}")
        assert (found["effect_bits"], found["cued_effect_bits"]) == pytest.approx(expected, abs=1e-4)
