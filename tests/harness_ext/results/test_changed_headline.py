"""`centred_balanced_acc` in stored results, also in those from before it was the headline."""

import json
from dataclasses import replace

import numpy as np
import pytest
from support import psyling, rows_of

from psyling.results.model_info import ModelInfo
from psyling.results.result import Answer, Score, make_result, read_result
from psyling.scoring.signature import Signature
from psyling.scoring.study import scorer_for
from psyling_data.catalog import task_spec
from psyling_data.readout import CHOICE
from psyling_data.standard import standards

TASK, HEADLINE = "pp_attachment", "centred_balanced_acc"
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    standard, random = standards()[TASK], np.random.default_rng(0)
    asked = standard.prompts[0], CHOICE, "none", "one", "float32", "none"
    answers = [Answer(row, [random.normal(row["label"] == "N") - 7, -9] * 3) for row in rows_of(TASK)]
    return make_result(
        tmp_path_factory.mktemp("run"),
        scorer_for(task_spec(TASK)),
        answers,
        model=ModelInfo(name="new", kind="base", backend="hf"),
        signature=Signature(TASK, str(standard.version), standard.data, *asked),
        request="0123456789abcdef",
    )


def as_0_3_0_stored_it(result):
    header = result.header
    return replace(result, source=result.table().drop_columns(f"totals.{HEADLINE}")).with_header(
        model=header.model.model_copy(update={"name": "old"}),
        totals={metric: header.totals[metric] for metric in ["balanced_acc", *header.totals] if metric != HEADLINE},
        scores=header.scores | {HEADLINE: Score(value=header.scores[HEADLINE].value, stderr=0.001)},
    )


def write(result, folder):
    (path := folder / f"{result.header.model.name}.psyling.parquet").write_bytes(result.as_bytes())
    return path


def test_stored_totals_give_the_same_interval_without_the_rows(run, tmp_path):
    measure, score = read_result(write(run, tmp_path)).measure(HEADLINE), run.header.scores[HEADLINE]
    assert (*measure.estimate, measure.interval()) == (score.value, score.stderr, score.interval)


def test_collect_scores_an_old_result_again_from_its_answers(run, tmp_path):
    psyling("collect", write(as_0_3_0_stored_it(run), tmp_path), "--out", tmp_path / "out")
    opened = read_result(tmp_path / f"out/old/{TASK}.psyling.parquet")
    assert opened.with_header(model=run.header.model).header == run.header
    assert opened.table() == run.table()


def test_until_then_it_opens_under_its_own_headline(run, tmp_path):
    paths = write(run, tmp_path), write(as_0_3_0_stored_it(run), tmp_path)
    assert read_result(paths[1]).departures == {"headline": "balanced_acc"}
    [row] = json.loads(psyling("compare", *paths, "--json").stdout)["comparisons"]
    assert (row["metric"], row["difference"]) == ("balanced_acc", 0)
    for command, out in [("export", "items.csv"), ("leaderboard", "site")]:
        assert (done := psyling(command, *paths, "--out", tmp_path / out)).exit_code == 0, done.exception
    assert "headline balanced_acc" in (tmp_path / "site/pp_attachment.html").read_text(encoding="utf-8")
