"""`psyling build`, and running on what it wrote."""

import json
import os
import re
import subprocess
import sys
from collections import Counter

import datasets
import pytest
from huggingface_hub import DatasetCard
from nltk import Tree
from support import ScriptedLM, each_task, evaluate, psyling, refusal, rows_of, signature

from psyling_data.catalog import task_spec
from psyling_data.errors import PsylingError
from psyling_data.hub.folder import CANARY
from psyling_data.loading import task_rows
from psyling_data.standard import standards
from psyling_data.text.language import load_language

pytestmark = pytest.mark.slow

TASK = "constituency_deletion_en"
every_task = each_task(study="deletion garden_path pp_attachment adjective_noun")


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_another_process_writes_the_same_bytes(tmp_path):
    arguments = ["build", TASK, "pp_attachment", "--seed", "7", "--out"]
    psyling(*arguments, tmp_path / "here")
    command = [sys.executable, "-c", "from psyling.cli.app import main; main()", *arguments, tmp_path / "there"]
    subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": "5"}, check=True, capture_output=True)
    assert contents(tmp_path / "here") == contents(tmp_path / "there")


def test_the_folder_is_a_typed_data_set_with_a_card(tmp_path):
    psyling("build", TASK, "pp_attachment", "--out", tmp_path / "out")
    rows = datasets.load_dataset(str(tmp_path / "out"), TASK, split="test", cache_dir=str(tmp_path / "cache"))
    assert rows.to_list() == rows_of(TASK)
    assert rows.features["constituents"] == datasets.List(datasets.List(datasets.Value("int64")))
    card = DatasetCard.load(tmp_path / "out/README.md")
    assert card.data.license == "mit"
    for part in [CANARY, "model-written", "Liu, Xiang and Ding", "0.500", standards()[TASK].data, rows[0]["sentence"]]:
        assert part in card.text
    assert all(f"| `{field}` |" in card.text for field in [*rows.features, *rows_of("pp_attachment")[0]])


def test_a_fresh_seed_shows_in_the_signature(tmp_path, monkeypatch):
    psyling("build", TASK, "--seed", 7, "--out", tmp_path)
    monkeypatch.setenv("PSYLING_DATA", str(tmp_path))
    results = evaluate(ScriptedLM(lambda row: ""), TASK, limit=2)
    entry = json.loads((tmp_path / "psyling.json").read_text())["tasks"][TASK]
    assert signature(results, TASK)["data"] == entry["data"] != standards()[TASK].data
    fresh = {row["sentence"] for row in task_rows(task_spec(TASK))}
    assert results["samples"][TASK][0]["doc"]["sentence"] in fresh
    assert len(fresh & {row["sentence"] for row in rows_of(TASK)}) < 0.05 * len(fresh)


def test_building_again_replaces_only_what_was_built(tmp_path):
    psyling("build", "garden_path", "--out", tmp_path)
    (tmp_path / "languages").mkdir()
    (tmp_path / "languages/mine.yaml").write_text("mine")
    psyling("build", "adj_noun_contrast", "--out", tmp_path)
    assert set(contents(tmp_path)) == {
        ".psyling-files",
        "languages/mine.yaml",
        "README.md",
        "psyling.json",
        "data/adj_noun_contrast/test.parquet",
    }


def test_another_folder_is_left_alone(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert "already holds" in refusal(psyling("build", "garden_path", "--out", tmp_path))
    assert contents(tmp_path) == {"README.md": b"mine"}


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("data/garden_path_nps/test.parquet", lambda content: content[:-20], "missing or damaged"),
        ("psyling.json", lambda content: content[:-20], "is damaged"),
        ("psyling.json", lambda content: content.replace(b'"format": 1', b'"format": 2'), "newer psyling"),
        ("psyling.json", lambda content: content.replace(b'"garden_path_nps"', b'"../x"'), "is damaged"),
    ],
)
def test_a_damaged_folder_is_refused(tmp_path, monkeypatch, name, damage, message):
    psyling("build", "garden_path_nps", "--out", tmp_path)
    (tmp_path / name).write_bytes(damage((tmp_path / name).read_bytes()))
    monkeypatch.setenv("PSYLING_DATA", str(tmp_path))
    with pytest.raises(PsylingError, match=message):
        task_rows(task_spec("garden_path_nps"))


@every_task
def test_the_rows_are_sound(task):
    record, rows = task_spec(task), rows_of(task)
    texts = [
        json.dumps({k: v for k, v in row.items() if k not in ("id", "run", "item")}, ensure_ascii=False) for row in rows
    ]
    assert not any(re.search(r"\w@\w", text) for text in texts)
    if record.study != "deletion":
        assert len(set(texts)) == len(rows)
    elif record.design != "trees":
        assert len({(row["run"], row["sentence"]) for row in rows}) == len(rows)
    if task == "pp_attachment_generate":
        assert Counter(row["label"] for row in rows) == {"N": 336, "V": 336}
    for row in rows if record.study == "deletion" else ():
        language = load_language(row["language"])
        assert language.units(row["demonstration"]) != language.units(row["sentence"]) == tuple(row["units"])
        if row["tree"]:
            assert language.units(language.join(Tree.fromstring(row["tree"]).leaves())) == tuple(row["units"])
