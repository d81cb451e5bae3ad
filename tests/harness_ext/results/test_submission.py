"""`validate` accepts only what psyling writes, and `collect` copies nothing else."""

import json
import shutil

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from support import psyling, refusal, rows_of

from psyling.results.model_info import ModelInfo
from psyling.results.result import make_result, read_result
from psyling.scoring.answers import read_answer
from psyling.scoring.signature import Signature
from psyling.scoring.study import scorer_for
from psyling_data.catalog import task_spec
from psyling_data.readout import Readout
from psyling_data.standard import standards

TASK, SECRET = "pp_attachment_generate", "sk-not-for-anyone"


@pytest.fixture(scope="module")
def honest(tmp_path_factory):
    scorer, standard, random = scorer_for(task_spec(TASK)), standards()[TASK], np.random.default_rng(0)
    answers = [read_answer(scorer, row, random.choice(["Noun", "Verb"], 2), True) for row in rows_of(TASK)]
    asked = standard.prompts[1], Readout("generation", "greedy"), "api", "template", "unknown", "none"
    signature, model = (
        Signature(TASK, str(standard.version), standard.data, *asked),
        ModelInfo(name="m", kind="API", backend="b"),
    )
    path = tmp_path_factory.mktemp("honest") / "m.psyling.parquet"
    path.write_bytes(make_result(path, scorer, answers, model=model, signature=signature).as_bytes())
    assert psyling("validate", path).exit_code == 0
    return path


def edited(honest, folder, header=lambda header: None, table=lambda table: table, metadata=None):
    stored = json.loads(pq.read_metadata(honest).metadata[b"psyling"])
    header(stored)
    items = table(pq.read_table(honest))
    folder.mkdir(exist_ok=True)
    with pq.ParquetWriter(path := folder / honest.name, items.schema, store_schema=False, use_dictionary=False) as file:
        file.write_table(items)
        file.add_key_value_metadata({"psyling": json.dumps(stored), **(metadata or {})})
    return path


def with_column(name, values):
    def change(table):
        column = values(table[name].to_pylist()) if name in table.column_names else values([None] * len(table))
        if name not in table.column_names:
            return table.append_column(name, pa.array(column))
        return table.set_column(table.column_names.index(name), name, pa.array(column, table[name].type))

    return {"table": change}


def narrow(header):
    low, high = header["scores"]["acc"]["interval"]
    header["scores"]["acc"]["interval"] = [low + 0.002, high - 0.002]


def setting(*keys, to):
    def change(header):
        for key in keys[:-1]:
            header = header[key]
        header[keys[-1]] = to

    return {"header": change}


EXTRAS = {
    "a binary column": with_column("extra", lambda own: [SECRET.encode()] * len(own)),
    "a column of numbers": with_column("extra", lambda own: range(len(own))),
    "a header key": setting("extra", to=SECRET),
    "a key of the model": setting("model", "extra", to=SECRET),
    "a key of the file": {"metadata": {"extra": SECRET}},
    "an invented metric": setting("scores", "brilliance", to={"value": 1.0, "stderr": None, "interval": None}),
    "a narrowed interval": {"header": narrow},
    "a baseline": setting("references", to=[{"who": SECRET, "kind": "people", "scores": {}}]),
    "an item's score": with_column("acc", lambda own: [1 - own[0] / 3, *own[1:]][::-1]),
    "an item's unit": with_column("unit", lambda own: own[::-1]),
    "an item's text": with_column("text.sentence", lambda own: [SECRET, *own[1:]]),
}
FALSEHOODS = {
    "a command": setting("command", to=f"OPENAI_API_KEY={SECRET} psyling run m"),
    "a backend": setting("model", "backend", to=f"x --key {SECRET}"),
    "a key as a hash": setting("model", "sha", to=SECRET),
    "a path as a version": setting("model", "served_as", to=["/home/me/models/m"]),
    "a key as a name": setting("model", "name", to=SECRET),
    "a precision": setting("signature", "precision", to=SECRET),
    "version 99": setting("signature", "version", to="99"),
    "a reply": with_column("replies", lambda own: [["Neither", "Neither"], *own[1:]]),
    "a refusal that was none": setting("tally", "irregular", to={"3": [1, 1]}),
}


def test_a_file_that_is_only_saved_again_passes(honest, tmp_path):
    assert psyling("validate", edited(honest, tmp_path)).exit_code == 0


@pytest.mark.slow
@pytest.mark.parametrize("change", EXTRAS)
def test_what_does_not_follow_from_the_answers_is_refused_and_not_collected(honest, tmp_path, change):
    path = edited(honest, tmp_path / "edited", **EXTRAS[change])
    assert refusal(psyling("validate", path)).startswith(str(path))
    assert psyling("collect", path, "--out", tmp_path / "out").exit_code == 0
    assert [file.read_bytes() for file in tmp_path.glob("out/*/*")] == [honest.read_bytes()]


@pytest.mark.parametrize("change", FALSEHOODS)
def test_what_cannot_be_mended_is_refused_by_both(honest, tmp_path, change):
    path = edited(honest, tmp_path / "edited", **FALSEHOODS[change])
    for command in (["validate", path], ["collect", path, "--out", tmp_path / "out"]):
        assert refusal(psyling(*command)).startswith(str(path))
    assert not (tmp_path / "out").exists()


def test_names_that_differ_only_in_case_are_not_collected_into_one_folder(honest, tmp_path):
    for number, name in enumerate(["Twin", "twin"]):
        assert psyling("collect", honest, "--name", name, "--out", tmp_path / "in" / str(number)).exit_code == 0
    assert "two different runs would be" in refusal(psyling("collect", tmp_path / "in", "--out", tmp_path / "out"))
    assert not (tmp_path / "out").exists()


def test_items_cannot_be_dropped(honest, tmp_path):
    assert "items are not" in refusal(psyling("validate", edited(honest, tmp_path, table=lambda table: table[1:])))


def test_bytes_between_the_columns_and_the_footer(honest, tmp_path):
    whole, footer = honest.read_bytes(), pq.read_metadata(honest).serialized_size + 8
    (tmp_path / honest.name).write_bytes(whole[:-footer] + SECRET.encode() + whole[-footer:])
    assert "holds more" in refusal(psyling("validate", tmp_path))


@pytest.mark.parametrize("name", [".env", ".hidden/notes.txt", ".x.psyling.parquet", ".answers/format-1.jsonl"])
def test_any_other_file_is_refused(honest, tmp_path, name):
    shutil.copy(honest, tmp_path)
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text(SECRET)
    assert refusal(psyling("validate", tmp_path)).startswith(str(tmp_path / name))


def test_a_version_from_the_future_does_not_break_the_site(honest, tmp_path):
    edited(honest, tmp_path / "runs", **FALSEHOODS["version 99"])
    assert psyling("leaderboard", honest, tmp_path / "runs", "--out", tmp_path / "site").exit_code == 0
    assert "version 99" in (tmp_path / "site/pp_attachment.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "column",
    [
        lambda: pa.DictionaryArray.from_arrays(np.zeros(2000, np.int32), ["x" * 10**6]),
        lambda: pa.array(np.zeros(3 * 10**7, bool)),
    ],
)
def test_a_small_file_that_unpacks_to_gigabytes_is_not_read(honest, tmp_path, column):
    table = pa.table({"extra": column()}).replace_schema_metadata(pq.read_metadata(honest).metadata)
    pq.write_table(table, path := tmp_path / honest.name, compression="zstd")
    assert path.stat().st_size < 10**5
    assert "1 GB" in refusal(psyling("validate", path))
    assert read_result(honest).has_items
