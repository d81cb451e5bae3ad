"""Results that released versions stored open whole. The sample is from `results/` at commit 63d1451."""

import csv
import json
from dataclasses import replace

import numpy as np
import pyarrow.parquet as pq
import pytest
from made_up_runs import TASK, first, write_run
from support import ROOT, psyling, rows_of

from psyling.results import items
from psyling_data.catalog import catalog
from psyling_data.errors import PsylingError
from psyling_leaderboard import model_pages

SAMPLE = ROOT / "tests/data/results_format_1"
GPT2, DISTILGPT2 = SAMPLE / "openai-community__gpt2", SAMPLE / "distilbert__distilgpt2"
# As 0.3.0 gave them for GPT-2: the headline, its value and the number of items.
RELEASED = {
    "constituency_deletion_en": ("analogy_gain", 0.007, 720),
    "pp_attachment": ("balanced_acc", 0.720, 640),
    "garden_path_nps": ("acc", 0.930, 100),
    "garden_path_sap": ("human_correlation", 0.295, 72),
    "adj_noun_contrast": ("acc", 0.840, 400),
}


@pytest.fixture
def without_rows(monkeypatch):
    """A later release, in which every task has changed."""

    def refuse(*_):
        raise PsylingError("these rows can no longer be built")

    def change():
        for name, task in catalog().items():
            monkeypatch.setitem(catalog(), name, replace(task, version=task.version + 1))
        monkeypatch.setattr("psyling_data.loading.build_rows", refuse)

    yield change
    items._stimuli.cache_clear()
    model_pages._standard_rows.cache_clear()


def exported(results, path):
    done = psyling("export", results, "--out", path)
    assert done.exit_code == 0, done.exception
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines(keepends=True)))


@pytest.mark.slow
@pytest.mark.parametrize("is_later", [False, True])
def test_format_1_opens_whole(tmp_path, without_rows, is_later):
    if is_later:
        without_rows()
    rows = exported(GPT2, tmp_path / "items.csv")
    compared = json.loads(psyling("compare", GPT2, DISTILGPT2, "--json").stdout)["comparisons"]
    done = psyling("leaderboard", SAMPLE, "--out", tmp_path / "site")
    assert done.exit_code == 0, done.exception
    scores = list(csv.DictReader((tmp_path / "site/tables/all-scores.csv").read_text(encoding="utf-8").splitlines()))
    for task, (metric, value, count) in RELEASED.items():
        stored = pq.ParquetFile(GPT2 / f"{task}.psyling.parquet")
        header, own = json.loads(stored.metadata.metadata[b"psyling"]), [row for row in rows if row["task"] == task]
        assert len(own) == count
        for name, column in stored.read().to_pydict().items():
            if name not in ("answers", "replies") and not name.startswith("totals.") and any(column):
                assert np.allclose([float(row[name] or "nan") for row in own], np.array(column, float), equal_nan=True)
        [paired] = (row for row in compared if row["task"] == task)
        assert (paired["metric"], paired["a"]) == (metric, pytest.approx(value, abs=5e-4))
        assert 0 < paired["p"] <= 1
        listed = {row["metric"] for row in scores if (row["task"], row["model"]) == (task, "openai-community/gpt2")}
        assert listed == header["scores"].keys()
        page = (tmp_path / f"site/{catalog()[task].study}.html").read_text(encoding="utf-8")
        assert f"<b>{value:.3f}</b>" in page
    assert not any(row["low95"] and row["low95"] == row["high95"] for row in scores)
    assert any(row["reply"] for row in rows)


def test_a_result_keeps_the_text_of_built_in_items(tmp_path, without_rows):
    write_run(tmp_path / "runs", "a", first(200))
    [adjective, _], [noun, _] = rows_of(TASK)[7]["adjectives"], rows_of(TASK)[7]["nouns"]
    without_rows()
    assert exported(tmp_path / "runs", tmp_path / "items.csv")[7]["sentence"].startswith(f"{adjective} {noun}")
