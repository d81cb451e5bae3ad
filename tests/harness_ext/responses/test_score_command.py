import csv
import json

import pytest
from lm_eval.loggers import EvaluationTracker
from support import ScriptedLM, evaluate, psyling, rows_of, scores

from psyling.scoring.outcomes import OUTCOME_METRICS
from psyling_data.errors import PsylingError
from psyling_data.io.sources import load_source
from psyling_data.studies.deletion.released import SOURCE
from psyling_data.text.spans import delete

EN, NP = "constituency_deletion_en", "constituency_deletion_np_en"


def some_phrase(row):
    return " ".join(delete(row["units"], row["constituents"][row["id"] % len(row["constituents"])]))


def table(path, rows, columns=("sentence",), reply=some_phrase):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([[*columns, "reply"], *([*(row[c] for c in columns), reply(row)] for row in rows)])
    return path


def score(*arguments):
    result = psyling("score", *arguments, "--json")
    assert result.exit_code == 0, result.exception
    return json.loads(result.stdout)


def refusal(*arguments):
    error = psyling("score", *arguments).exception
    assert isinstance(error, PsylingError)
    return str(error)


@pytest.mark.slow
def test_a_table_scores_as_the_same_answers_do_in_lm_eval(tmp_path):
    path = table(tmp_path / "a.csv", rows_of(EN)[:96], ("run", "sentence", "demonstration", "demonstration_result"))
    found, expected = (
        score(EN, path, "--resample", "sentence"),
        scores(evaluate(ScriptedLM(some_phrase), EN, limit=96), EN),
    )
    # A table says nothing of requests.
    for metric in (
        name for name in expected if not (name.endswith("_stderr_stderr") or name.startswith(tuple(OUTCOME_METRICS)))
    ):
        assert found[metric] == pytest.approx(expected[metric]), metric
    low, high = found["structure_gain_ci95"]
    assert low < found["structure_gain"] < high
    assert found["constituent_rate_p"] == 1 / 1001
    assert found["node_minus_parent"] == pytest.approx(found["node_rule"] - found["parent_rule"])


def test_files_and_a_run_column_both_make_participants(tmp_path):
    rows = rows_of(NP)[:72]
    (tmp_path / "people").mkdir()
    files = [table(tmp_path / f"people/{run}.csv", [row for row in rows if row["run"] == run]) for run in range(3)]
    found = score(NP, *files)
    assert found == score(NP, tmp_path / "people") == score(NP, table(tmp_path / "all.csv", rows, ("run", "sentence")))
    assert (found["runs"], found["resampled"]) == (3, "participant")
    assert "given twice" in refusal(NP, files[0], tmp_path / "people")


@pytest.mark.parametrize("heading", ["PROLIFIC_PID", "WorkerId", "subj"])
def test_other_programs_names_for_a_participant(tmp_path, heading):
    rows = [row | {heading: row["run"], "ResponseId": row["id"] % 2} for row in rows_of(NP)[:72]]
    expected = score(NP, table(tmp_path / "a.csv", rows, ("run", "sentence")))
    assert score(NP, table(tmp_path / "b.csv", rows, ("ResponseId", heading, "sentence"))) == expected


@pytest.mark.slow
@pytest.mark.parametrize("extra", [{"subject_nr": 0}, {"prolific_pid": ""}, {"model": ""}, {"model": "human"}])
def test_a_column_with_one_value_changes_nothing(tmp_path, extra):
    def scored(columns):
        runs = ([row | extra for row in rows_of(NP)[24 * run :][:24]] for run in range(3))
        return score(NP, *(table(tmp_path / f"{n}.csv", rows, (*columns, "sentence")) for n, rows in enumerate(runs)))

    assert scored(extra) == scored([])


def test_trials_may_start_again_in_each_block(tmp_path):
    rows = [row | {"block": row["id"] // 12, "trial": row["id"] % 12} for row in rows_of(NP)[:24]]
    assert score(NP, table(tmp_path / "a.csv", rows, ("block", "trial", "sentence")))["replies"] == 24


def test_a_sentence_s_subject_and_a_model_s_runs_are_no_participants(tmp_path):
    rows = [row | {"subject": " ".join(row["units"][:2]), "model": "mine"} for row in rows_of(NP)[:72]]
    path = table(tmp_path / "a.csv", rows, ("subject", "sentence"))
    assert "or --column participant= if" in refusal(NP, path)
    assert score(NP, path, "--column", "participant=")["runs"] == 1
    assert score(NP, table(tmp_path / "b.csv", rows, ("model", "run", "sentence")))["resampled"] == "sentence"


@pytest.mark.parametrize(
    ("columns", "again", "message"),
    [
        (("who", "trial"), {"who": "b"}, "row 26: a second trial 0, and no participant column"),
        (("run", "trial"), {}, "row 26: a.csv has this participant's trial too"),
        (("model",), {"model": "other"}, "row 26: a second model"),
        (("model", "readout"), {}, "this is an export"),
    ],
)
def test_rows_that_would_be_pooled_wrongly_are_refused(tmp_path, columns, again, message):
    rows = [row | {"who": "a", "trial": row["id"], "model": "m", "readout": "choice"} for row in rows_of(NP)[:24]]
    path = table(tmp_path / "a.csv", [*rows, *(row | again for row in rows)], (*columns, "sentence"))
    assert message in refusal(NP, path)


def test_no_file_of_a_folder_is_doubled_or_dropped_in_silence(tmp_path):
    (tmp_path / "wave2").mkdir()
    first, _ = (table(tmp_path / name, rows_of(NP)[:24]) for name in ("a.csv", "wave2/b.csv"))
    (tmp_path / "c.xls").touch()
    assert psyling("score", NP, tmp_path).stderr.count("Not read") == 2
    (copy := tmp_path / "a (1).csv").write_bytes(first.read_bytes())
    assert "a copy of a.csv" in refusal(NP, tmp_path)
    copy.unlink()
    stored_run(tmp_path / "run", NP, 2)
    assert "holds both a.csv and the stored run" in refusal(NP, tmp_path)


def test_a_paired_test_says_what_it_was_over(tmp_path):
    rows = list({row["sentence"]: row for row in rows_of(NP)}.values())[:40]
    whole = table(tmp_path / "a.csv", rows, reply=lambda row: some_phrase(row) if row in rows[10:] else "")
    found = score(NP, whole, "--versus", table(tmp_path / "b.csv", rows[:20]))
    shown = [found[f"constituent_rate{part}"] for part in ("", "_shared", "_versus", "_difference")]
    assert (shown, found["shared_units"]) == ([0.75, 0.5, 1, -0.5], 20)
    assert "share 0" in refusal(NP, tmp_path / "b.csv", "--versus", table(tmp_path / "c.csv", rows[20:]))


def test_a_repeated_sentence_is_one_draw_against_chance(tmp_path):
    [row] = rows_of(NP)[:1]
    found = score(NP, table(tmp_path / "a.csv", [row] * 24))
    assert found["constituent_rate_p"] == pytest.approx(found["chance_rate"], abs=0.04)


@pytest.mark.parametrize("columns", [("sentence",), ("sentence", "demonstration", "demonstration_result")])
def test_sorting_a_table_changes_no_tree_score(tmp_path, columns):
    task, rows = "constituency_trees_en", rows_of("constituency_trees_en")[:144]
    found = score(task, table(tmp_path / "a.csv", rows, columns))
    assert score(task, table(tmp_path / "b.csv", sorted(rows, key=some_phrase), columns)) == found
    assert "tree_f1_gain_difference" in score(task, tmp_path / "a.csv", "--versus", tmp_path / "b.csv")


@pytest.mark.usefixtures("published_data")
def test_released_people_are_known_however_their_files_were_saved(tmp_path):
    task, source = "constituency_trees_paper_en", load_source(SOURCE)
    for file in (files := source.fetch_folder("exp4/result/english/human")):
        (tmp_path / file.name).write_bytes(file.read_bytes() + b"\n")
    assert score(task, tmp_path)["human_tree_f1"] == score(task, *files)["human_tree_f1"] < 0.8
    assert "score their answers apart" in refusal(task, tmp_path, *source.fetch_folder("exp4/result/english/l2"))


@pytest.mark.slow
def test_without_the_demonstration_the_rules_are_missing_unless_the_task_fixes_them(tmp_path):
    found = score(EN, table(tmp_path / "a.csv", rows_of(EN)[:48]))
    assert found["node_rule"] is found["parent_rule"] is found["analogy_gain"] is None
    assert (found["constituent_rate"], found["replies_without_demonstration"]) == (1, 48)
    assert "depends on its demonstration" in refusal(EN, tmp_path / "a.csv", "--by", "condition")
    assert score(NP, table(tmp_path / "b.csv", rows_of(NP)[:48]))["node_rule"] > 0


@pytest.mark.slow
def test_an_unknown_sentence_names_its_row(tmp_path):
    rows = [*rows_of(EN)[:2], rows_of(EN)[2] | {"sentence": "Nobody wrote this"}]
    assert "a.csv, row 4" in refusal(EN, table(tmp_path / "a.csv", rows))
    assert "no replies" in refusal(EN, table(tmp_path / "b.csv", []))
    assert "c.csv" in refusal(EN, tmp_path / "c.csv")


def test_rates_by_trial_with_the_repeated_measures_test(tmp_path):
    def learns(row):
        return some_phrase(row) if row["id"] % 24 > 5 + row["run"] else ""

    path = table(tmp_path / "a.csv", rows_of(NP)[:96], ("run", "sentence"), learns)
    found = score(NP, path, "--by", "trial")
    assert [level["constituent_rate"] for level in found["by_trial"]] == [0] * 6 + [0.25, 0.5, 0.75] + [1] * 15
    assert found["trial_anova"]["df"] == [23, 69]
    assert found["trial_anova"]["p"] < 1e-6
    assert "Repeated measures: F(23, 69)" in psyling("score", NP, path, "--by", "trial").stdout


def test_one_group_against_another(tmp_path):
    rows, columns = rows_of(NP)[:120], ("run", "sentence")
    good, poor = table(tmp_path / "a.csv", rows, columns), table(tmp_path / "b.csv", rows, columns, lambda row: "")
    found = score(NP, good, "--versus", poor)
    assert found["constituent_rate_difference"] == 1
    assert found["constituent_rate_difference_p"] <= found["constituent_rate_difference_p_fdr"] < 0.01
    assert score(NP, good, "--versus", good)["structure_gain_difference_p"] == 1


def stored_run(folder, task, limit):
    tracker = EvaluationTracker(output_path=str(folder))
    results = evaluate(
        ScriptedLM(lambda row: f"{some_phrase(row)}'. And on"), task, limit=limit, evaluation_tracker=tracker
    )
    samples = results.pop("samples")
    tracker.save_results_aggregated(results, samples)
    tracker.save_results_samples(task, samples[task])
    return scores(results, task)


@pytest.mark.slow
@pytest.mark.parametrize(("task", "limit"), [(EN, None), (f"{EN}_choice", 30), ("constituency_trees_en", 100)])
def test_a_stored_run_rescores_to_its_own_numbers(tmp_path, task, limit):
    expected = stored_run(tmp_path, task, limit)
    found = score(task, tmp_path)
    found |= {f"{name}_stderr": None for name in OUTCOME_METRICS}
    for metric in (name for name in expected if not name.endswith("_stderr_stderr")):
        assert found[metric] == pytest.approx(None if expected[metric] == "N/A" else expected[metric]), metric
    assert found["signature"].startswith(f"task:{task}|")


@pytest.mark.slow
def test_stored_runs_that_cannot_be_told_apart_or_are_damaged(tmp_path):
    stored_run(tmp_path, EN, None)
    [samples], [results] = tmp_path.rglob("samples_*"), tmp_path.rglob("results_*")
    assert len(score(EN, results, "--by", "construction")["by_construction"]) > 30
    assert "no samples of" in refusal(NP, tmp_path)
    assert f"a sample of {EN}" in refusal(NP, samples)
    stored_run(tmp_path, EN, 2)
    assert "2 runs" in refusal(EN, tmp_path)
    lines = samples.read_text("utf-8").splitlines(keepends=True)
    for damaged, message in [
        (lines[:-1], "not the whole run"),
        (lines * 2, "row 721"),
        ([*lines[:3], lines[3][:99]], "row 4"),
    ]:
        samples.write_text("".join(damaged), "utf-8")
        assert message in refusal(EN, samples)


@pytest.mark.usefixtures("published_data")
def test_the_authors_files_as_they_are():
    files = load_source(SOURCE).fetch_folder("exp2/result/english/l2")
    assert "0.990" in psyling("score", "constituency_deletion_parallel_en", *files).stdout
    found = score("constituency_trees_paper_en", *load_source(SOURCE).fetch_folder("exp4/result/english/l2"))
    assert found["explained_ratio_p"] == found["human_tree_f1_p"] == 1 / 1001
    assert "native speakers" in psyling("baselines", "constituency_deletion_parallel_zh").stdout
