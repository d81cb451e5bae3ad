"""The tasks inside lm-eval, with scripted models."""

import json

import pytest
from lm_eval.tasks import TaskManager
from lm_eval.utils import make_table
from support import ScriptedLM, deletion_tests, each_task, evaluate, scores, signature, summarise

from psyling.lmeval.plugin import task_folder
from psyling_data.catalog import catalog, groups
from psyling_data.text.language import load_language

EN = "constituency_deletion_en"
CUTS_TWO = ScriptedLM(lambda row: load_language(row["language"]).join(row["units"][:-2]))


def test_every_task_is_indexed_and_none_without_the_defaults():
    assert set(TaskManager(include_path=task_folder(), include_defaults=False).all_tasks) == {*catalog(), *groups()}
    assert TaskManager(include_defaults=False).all_tasks == []


def test_each_group_file_lists_the_catalog_s_tasks():
    index = TaskManager(include_path=task_folder(), include_defaults=False).task_index
    assert {name: index[name].cfg["task"] for name in groups()} == groups()


@pytest.mark.slow
@each_task()
def test_limit_one_prints_a_table_for_both_readouts(task):
    results = evaluate(CUTS_TWO, task, f"{task}_choice", limit=1)
    assert f"{task}_choice" in make_table(results)
    assert scores(results, task)["invalid_rate_stderr"] == "N/A"
    assert scores(results, task)["invalid_rate"] == 0
    assert signature(results, task)["limit"] == "1"
    json.dumps(results["results"], allow_nan=False)


@pytest.mark.slow
@pytest.mark.parametrize("name", [EN, f"{EN}_choice"])
def test_the_table_has_our_values_and_standard_errors(name):
    results = evaluate(CUTS_TWO, name, log_samples=False)
    table, got = make_table(results), scores(results, name)
    expected = summarise([test.score(tuple(test.row["units"][:-2])) for test in deletion_tests(EN)])
    for metric in ["analogy_gain", "structure_gain", "constituent_rate", "chance_rate", "node_rule", "parent_rule"]:
        assert (got[metric], got[f"{metric}_stderr"]) == pytest.approx(tuple(expected[metric]), abs=1e-9)
        line = next(line for line in table.splitlines() if f"|{metric} " in line)
        assert float(line.split("|")[-2]) == pytest.approx(expected[metric].stderr, abs=1e-4)
    assert got["shortcut_constituent_rate"] >= got["constituent_rate"] > got["chance_rate"]
    assert got["shortcut_structure_gain"] > 0
    assert signature(results, name)["limit"] == "none"


@pytest.mark.slow
def test_the_group_averages_its_languages():
    results = evaluate(CUTS_TWO, "constituency_deletion", limit=24)
    en, zh, group = (scores(results, f"constituency_deletion{suffix}") for suffix in ("_en", "_zh", ""))
    for metric in ("analogy_gain", "hit_rate", "structure_gain"):
        assert group[metric] == pytest.approx((en[metric] + zh[metric]) / 2)
    assert group["structure_gain_stderr"] > 0 == group["analogy_gain_stderr"]  # a fixed position earns 0 on every set


@pytest.mark.slow
def test_a_limit_does_not_change_a_test_s_score():
    few, many = (evaluate(CUTS_TWO, EN, limit=limit)["samples"][EN][:3] for limit in (3, 50))
    for metric in ("structure_gain", "analogy_gain", "chance_rate"):
        assert [sample[metric] for sample in few] == [sample[metric] for sample in many]


def test_metadata_changes_no_version_and_keys_stay_out_of_the_task():
    results = evaluate(CUTS_TWO, EN, limit=1, num_fewshot=3, metadata={"version": 99, "api_key": "sk-secret"})
    assert (results["versions"][EN], results["n-shot"][EN]) == (catalog()[EN].version, 0)
    assert "sk-secret" not in str(results["configs"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"gen_kwargs": "temperature=0.7,do_sample=True"}, "readout"),
        ({"gen_kwargs": "max_gen_toks=2000"}, "readout"),
        ({"system_instruction": "Be brief."}, "prompt"),
        ({"limit": None, "samples": {EN: [0, 5]}}, "limit"),
    ],
)
def test_what_changes_a_score_changes_the_signature(options, field):
    plain, changed = (signature(evaluate(CUTS_TWO, EN, **({"limit": 2} | given)), EN) for given in ({}, options))
    assert [name for name in plain if plain[name] != changed[name]] == [field]


def test_predict_only_keeps_the_replies():
    [sample] = evaluate(ScriptedLM(lambda row: "hello"), EN, limit=1, predict_only=True)["samples"][EN]
    assert sample["filtered_resps"] == ["hello"]


def test_cached_requests_are_not_reused(monkeypatch, tmp_path):
    monkeypatch.setattr("lm_eval.caching.cache.PATH", str(tmp_path))
    evaluate(CUTS_TWO, EN, limit=1, cache_requests=True)
    assert list(tmp_path.iterdir()) == []
