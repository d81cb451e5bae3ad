"""The result format, and the results that the project keeps."""

from dataclasses import replace

import pyarrow as pa
import pytest
from made_up_runs import first, write_run
from support import ROOT, psyling, refusal

from psyling.results.finding import find_results
from psyling.results.result import read_result
from psyling_data.errors import PsylingError

RESULTS = ROOT / "results"


@pytest.mark.usefixtures("published_data")
@pytest.mark.parametrize("model", ["openai-community__gpt2", "Tree_Transformer*"])
def test_kept_results_follow_from_their_answers(model):
    done = psyling("validate", *RESULTS.glob(model))
    assert done.exit_code == 0, done.exception


def test_kept_results_of_published_tasks_have_no_text():
    published = [result for result in find_results([RESULTS]) if result.task.material.tier == "published"]
    assert published
    assert not any("string" in str(result.table().schema) for result in published)


def with_other_answers(result):
    table = result.table()
    return replace(result, source=table.set_column(2, "answers", pa.array([[-1, -2, -2, -1]] * 400, table[2].type)))


def with_other_score(result):
    scores = result.header.scores
    return result.with_header(scores=scores | {"acc": scores["acc"].model_copy(update={"value": 0.9})})


@pytest.mark.parametrize(
    ("change", "command", "message"),
    [
        (with_other_answers, "validate", "does not follow"),
        (with_other_score, "validate", "does not follow"),
        (with_other_score, "leaderboard", "does not follow"),
        (lambda result: replace(result, source=result.table()[:399]), "leaderboard", "does not follow"),
        (lambda result: result.with_header(format=3), "leaderboard", "newer psyling"),
        (
            lambda result: result.with_header(model=result.header.model.model_copy(update={"name": "/home/me/m"})),
            "validate",
            "local path",
        ),
    ],
)
def test_an_edited_result_is_named(tmp_path, change, command, message):
    path = write_run(tmp_path / "runs", "a", first(200))
    assert psyling("validate", path).exit_code == 0
    path.write_bytes(change(read_result(path)).as_bytes())
    said = refusal(psyling(command, path, *(["--out", tmp_path / "site"] if command == "leaderboard" else [])))
    assert said.startswith(str(path))
    assert message in said


def test_an_old_version_or_a_stray_file_does_not_slip_through(tmp_path):
    assert "local path" in refusal(psyling("validate", write_run(tmp_path / "a", "/home/me/m", first(9), version="0")))
    write_run(tmp_path / "b", "m", first(9)).with_name("results.json").write_text('{"configs": {}, "key": "secret"}')
    assert "results.json" in refusal(psyling("validate", tmp_path / "b"))


def test_a_flipped_byte_is_refused_or_changes_no_item(tmp_path):
    path = write_run(tmp_path, "a", first(200))
    whole, items = path.read_bytes(), read_result(path).table(["id", "answers", "acc"]).to_pydict()
    for place in range(0, len(whole), 41):
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 0x55]) + whole[place + 1 :])
        try:
            found = read_result(path).table(["id", "answers", "acc"]).to_pydict()
        except PsylingError:
            continue
        assert all(items[name] == column for name, column in found.items())
