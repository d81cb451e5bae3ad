"""The comprehension questions, against values that an independent scorer took from the authors' files."""

import json
import math
import re
from functools import cache

import numpy as np
import pandas as pd
import pytest
from lm_eval.utils import make_table
from support import ScriptedLM, evaluate, psyling, refusal, rows_of, scores

from psyling import score
from psyling.results.lm_eval_output import read_lm_eval_output
from psyling.scoring.baselines import baseline_measures
from psyling.scoring.study import scorer_for
from psyling.studies.garden_path.prompts import TEMPLATES
from psyling_data.catalog import task_spec

GROUP = "garden_path_questions"
NPS = f"{GROUP}_nps_generate"
pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("published_data")]


@cache
def baselines(construction):
    found = baseline_measures(task_spec(f"{GROUP}_{construction}"))
    return {who: {name: measure.value for name, measure in own.measures.items()} for who, own in found.items()}


def table(rows, reply):
    return pd.DataFrame([{"sentence": r["sentence"], "question": r["question"], "reply": reply(r)} for r in rows])


@pytest.mark.parametrize(
    ("construction", "items", "sets", "garden_path", "control", "simple", "ceiling", "length", "condition"),
    [
        ("npz", 456, 69, 0.3061, 0.4333, 0.9526, 0.90, 0.05, 0.63),
        ("nps", 160, 40, 0.2975, 0.3700, 0.9225, 0.89, 0.11, 0.13),
        ("npvp", 160, 40, 0.1850, 0.3400, 0.7425, 0.78, 0.11, 0.38),
        ("mvrr", 160, 40, 0.4175, 0.5950, 0.9475, 0.84, 0.40, 0.34),
    ],
)
def test_people_ceilings_and_shortcuts(
    construction, items, sets, garden_path, control, simple, ceiling, length, condition
):
    rows, found = pd.DataFrame(rows_of(f"{GROUP}_{construction}")), baselines(construction)
    assert (len(rows), rows.set_id.nunique(), set(rows.people)) == (items, sets, {10})
    assert set(zip(rows.question_type, rows.answer, strict=True)) == {("trap", "No"), ("simple", "Yes")}
    traps = rows[rows.question_type == "trap"].groupby("condition").human_acc.mean()
    assert dict(traps) == pytest.approx({"garden path": garden_path, "control": control}, abs=5e-5)
    trap = (garden_path + control) / 2
    assert found["readers"] == pytest.approx(
        {
            "trap_acc": trap,
            "simple_acc": simple,
            "balanced_acc": (trap + simple) / 2,
            "garden_path_effect": control - garden_path,
        },
        abs=1e-4,
    )
    rules = "other readers, as a ceiling", "No more often after more words", "No as often as people in that condition"
    assert [found[who]["human_correlation"] for who in rules] == pytest.approx([ceiling, length, condition], abs=0.005)
    assert (found["always Yes"]["human_correlation"], found["always Yes"]["balanced_acc"]) == (None, 0.5)


@pytest.mark.parametrize(
    ("model", "correlation", "mean"),
    [
        ("Qwen2.5-72B", 0.7473, 0.546),
        ("o1-mini", 0.6902, 0.526),
        ("Llama-3.1-70B-Instruct", 0.6544, 0.654),
        ("o1-preview", 0.4970, 0.777),
    ],
)
def test_the_released_models(model, correlation, mean):
    found = baselines("npz")[f"{model} (the authors' run, other prompts)"]
    assert found["human_correlation"] == pytest.approx(correlation, abs=5e-5)
    assert found["trap_acc"] == pytest.approx(mean, abs=5e-4)


def test_a_released_model_s_missing_answers_are_counted_and_not_scored():
    found = baselines("npz")["gpt-4 (the authors' run, other prompts; answered 445 of 456, and 217 of 228 traps)"]
    assert found["trap_acc"] == pytest.approx(0.4663, abs=5e-5)
    assert not any("gemma" in who for who in baselines("npz"))  # they are listed, without one answer


@pytest.mark.parametrize("construction", ["npz", "nps", "npvp", "mvrr"])
def test_a_row_has_nothing_of_a_participant_and_no_prompt_has_its_sentence(construction):
    rows = rows_of(f"{GROUP}_{construction}")
    assert {field for row in rows for field in row} == {
        *("id", "set_id", "sentence", "question", "answer", "question_type", "condition", "sentence_type"),
        *("people", "human_acc"),
    }
    assert not any(row["sentence"] in template for row in rows for template in TEMPLATES)
    assert task_spec(f"{GROUP}_{construction}").material.may_republish == (construction != "npz")


def test_the_prompts_are_balanced_and_come_in_both_orders():
    assert [re.findall(r"(Yes|No) if", template) for template in TEMPLATES] == [["Yes", "No"], ["No", "Yes"]]
    examples = [re.findall(r"Answer: (\w+)", template) for template in TEMPLATES]
    assert examples == [["Yes", "No", "No", "Yes"], ["No", "Yes", "Yes", "No"]]


class LikePeople(ScriptedLM):
    """Too sure of the keyed answer after one prompt, and as much too unsure after the other."""

    def loglikelihood(self, requests):
        def likelihood(request):
            (context, answer), row = request.args, request.doc
            keyed = 0.2 + 0.6 * row["human_acc"] + (0.1 if "word: Yes" in context else -0.1)
            return math.log(0.01 * (keyed if answer.strip() == row["answer"] else 1 - keyed)), False

        return list(map(likelihood, requests))


def test_likelihoods_are_normalised_over_yes_and_no_and_averaged_over_the_prompts():
    results = evaluate(LikePeople(None), GROUP, log_samples=False)
    assert scores(results, GROUP)["human_correlation"] == pytest.approx(1)
    found = scores(results, f"{GROUP}_mvrr")
    assert found["simple_acc"] == pytest.approx(0.2 + 0.6 * 0.9475)
    assert found["garden_path_effect"] == pytest.approx(0.6 * (0.5950 - 0.4175))


def test_one_answer_throughout_has_no_correlation_and_keeps_its_other_scores(tmp_path):
    results = evaluate(ScriptedLM(lambda row: " Yes"), f"{GROUP}_generate", limit=16, log_samples=False)
    assert "NaN" in make_table(results, "groups")
    assert scores(results, f"{GROUP}_generate")["balanced_acc"] == 0.5
    results["config"]["model_args"] = {"model": "yes"}
    (path := tmp_path / "results_1.json").write_text(json.dumps(results, default=str))
    stored = [result.header.scores for result in read_lm_eval_output(path)]
    assert [(own["human_correlation"].value, own["simple_acc"].value) for own in stored] == [(None, 1)] * 4


def test_a_reply_that_cannot_be_read_is_invalid_and_not_wrong():
    scorer = scorer_for(task_spec(NPS))
    trap = next(row for row in rows_of(NPS) if row["answer"] == "No")
    records = [scorer.record(trap, replies, True) for replies in (["No", "Yes"], ["No", "Hm"], ["Hm", ""])]
    assert [(record.score, record.invalid_rate) for record in records] == [(0.5, 0), (1, 0.5), (None, 1)]
    assert {name: measure.value for name, measure in scorer.measures(records[1:]).items()} == {
        **dict.fromkeys(["human_correlation", "balanced_acc", "simple_acc", "garden_path_effect"]),
        "trap_acc": 1,
        "invalid_rate": 0.75,
    }


def test_several_people_s_answers_are_averaged_before_they_are_correlated():
    def answers(person):
        def reply(row):
            is_right = person < round(10 * row["human_acc"])
            return "yes" if is_right == (row["answer"] == "Yes") else "no"

        return table(rows_of(NPS), reply).assign(participant=person)

    found = score(f"{GROUP}_nps", pd.concat(map(answers, range(10))), by="trial").values
    assert (found["human_correlation"], found["simple_acc"]) == pytest.approx((1, 0.9225))
    assert (found["replies"], found["runs"], found["resampled"]) == (1600, 10, "sentence set")


def test_the_effect_s_standard_error_is_that_of_the_sets_differences():
    rows = pd.DataFrame(rows_of(NPS)).query("question_type == 'trap'").assign(right=lambda own: own.human_acc > 0.3)
    differences = rows.pivot(index="set_id", columns="condition", values="right").astype(float) @ np.array([1, -1])
    found = score(NPS, table(rows.to_dict("records"), lambda row: "No" if row["right"] else "Yes")).values
    assert found["garden_path_effect"] == pytest.approx(differences.mean())
    assert found["garden_path_effect_stderr"] == pytest.approx(differences.sem())
    assert found["items_without_answer"] == 80


@pytest.mark.parametrize(
    ("change", "options", "said"),
    [
        (lambda own: own.assign(question="Is it so?"), [], "row 2: garden_path_questions_nps_generate does not ask"),
        (lambda own: own.assign(sentence=own.sentence.str.replace(" ", ", ", n=1)), [], "has no sentence"),
        (lambda own: own.drop(columns="question"), [], "found no header"),
        (lambda own: own, ["--resample", "participant"], "resampled by sentence set"),
    ],
)
def test_a_table_that_does_not_fit_is_refused(tmp_path, change, options, said):
    change(table(rows_of(NPS)[:4], lambda row: "Yes")).to_csv(path := tmp_path / "answers.csv", index=False)
    assert said in refusal(psyling("score", NPS, path, *options))
    assert "stored lm-eval run only" in refusal(psyling("score", "garden_path_nps", path))


def test_the_site_ranks_np_z_beside_the_released_models(tmp_path):
    results = evaluate(LikePeople(None), GROUP, log_samples=False)
    results["config"]["model_args"] = {"model": "like-people"}
    (tmp_path / "results_1.json").write_text(json.dumps(results, default=str))
    assert psyling("leaderboard", tmp_path / "results_1.json", "--out", tmp_path / "site").exit_code == 0
    group, npz = (tmp_path / "site/garden_path.html").read_text(encoding="utf-8").split("<section")[1:]
    assert "<td>0.852</td><td>0.902</td><td>0.886</td><td>0.778</td><td>0.841</td>" in group  # the ceilings
    assert "<td></td>" not in group
    assert ("Released answers" in group, npz.count("Released answers")) == (False, 16)
    assert re.search(r"gpt-4 \(the authors&#39; run, other prompts; answered 445 of 456.*\s*<td>0.732</td>", npz)
