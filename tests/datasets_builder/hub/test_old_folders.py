"""Folders that another release built. The fixture has the first 8 rows of three tasks, as 0.3.0 stored them."""

import json
import shutil
from pathlib import Path

import pytest
from support import ScriptedLM, evaluate, scores, signature

from psyling_data.catalog import task_spec
from psyling_data.errors import PsylingError
from psyling_data.loading import task_rows

pytestmark = pytest.mark.slow

FOLDER = Path(__file__).parents[2] / "data/built_by_0.3.0"
DELETION = "constituency_deletion_en"
STORED = json.loads((FOLDER / "psyling.json").read_text())["tasks"]


class LikesShortText(ScriptedLM):
    def loglikelihood(self, requests):
        return [(-1.0 - len(request.args[1]), False) for request in requests]


@pytest.mark.parametrize("name", STORED)
def test_its_rows_run_and_are_signed_with_their_own_version(name, monkeypatch):
    monkeypatch.setenv("PSYLING_DATA", str(FOLDER))
    results = evaluate(LikesShortText(lambda row: ""), name)
    signed, stored = signature(results, name), STORED[name]
    assert (signed["version"], signed["data"]) == (str(stored["version"]), stored["data"])
    assert results["versions"][name] == stored["version"]
    assert scores(results, name)[task_spec(name).headline.name] is not None


def test_old_deletion_rows_earn_what_they_earned_then(monkeypatch):
    monkeypatch.setenv("PSYLING_DATA", str(FOLDER))
    results = evaluate(ScriptedLM(lambda row: " ".join(row["units"][:-2])), DELETION)
    assert results["versions"][DELETION] == 1 < task_spec(DELETION).version
    assert scores(results, DELETION)["analogy_gain"] == pytest.approx(-0.08835790430283334)  # computed by 0.3.0


def test_rows_of_a_later_version_are_refused(tmp_path, monkeypatch):
    index = shutil.copytree(FOLDER, tmp_path / "later") / "psyling.json"
    index.write_text(index.read_text().replace('"version": 1', '"version": 99'))
    monkeypatch.setenv("PSYLING_DATA", str(index.parent))
    with pytest.raises(PsylingError, match=f"version 99 of {DELETION}, which needs a newer psyling"):
        task_rows(task_spec(DELETION))
