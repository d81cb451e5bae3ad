"""Build, publish, download and run, with the real clients against a loopback Hub."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from huggingface_hub import constants, snapshot_download
from loopback_hub import READ_TOKEN, TOKEN, Hub
from support import DISTILGPT2, evaluate, psyling, refusal, rows_of, scores, serving

from psyling_data import VERSION, loading
from psyling_data.build import digest
from psyling_data.catalog import catalog, task_spec
from psyling_data.errors import PsylingError

pytestmark = pytest.mark.slow

REPOSITORY, TAG = "someone/stimuli", f"v{VERSION}"
SMALL = ("adj_noun_contrast", "garden_path_nps")


@pytest.fixture
def hub(tmp_path, monkeypatch):
    hub = Hub()
    with serving(hub.handler()) as hub.url:
        monkeypatch.setenv("HF_TOKEN", TOKEN)
        for name, value in {
            "ENDPOINT": hub.url,
            "HUGGINGFACE_CO_URL_TEMPLATE": hub.url + "/{repo_id}/resolve/{revision}/{filename}",
            "HF_HUB_CACHE": str(tmp_path / "cache"),
            "HF_TOKEN_PATH": str(tmp_path / "token"),
            "HF_HUB_DISABLE_XET": True,
            "HF_HUB_OFFLINE": False,
        }.items():
            monkeypatch.setattr(constants, name, value)
        loading._from_hub.cache_clear()
        yield hub


@pytest.fixture(scope="module")
def model_folder():
    return snapshot_download(DISTILGPT2, allow_patterns=["*.json", "*.txt", "model.safetensors"], ignore_patterns="*/*")


@pytest.fixture
def small(tmp_path):
    assert psyling("build", *SMALL, "--out", tmp_path / "small").exit_code == 0
    return tmp_path / "small"


def publish(folder, *options):
    return psyling("publish", folder, "--repo-id", REPOSITORY, *options)


DOWNLOAD_AND_RUN = """
import json, sys, datasets
from lm_eval.__main__ import cli_evaluate
from psyling_data.build import digest
datasets.config.USE_PARQUET_EXPORT = False
names = datasets.get_dataset_config_names(sys.argv[1])
print(json.dumps({name: digest(datasets.load_dataset(sys.argv[1], name, split="test").to_list()) for name in names}))
del sys.argv[1]
cli_evaluate()
"""


@pytest.mark.usefixtures("published_data")
def test_the_whole_way(model_folder, hub, tmp_path):
    assert psyling("build", "--out", tmp_path / "built").exit_code == 0
    said = publish(tmp_path / "built").stdout
    restricted = (
        "questions_npz",
        "treebank_zh",
        "treebank_np_zh",
        "parallel",
        "meaningless",
        "paper",
        "futrell",
        "ratnaparkhi",
        "sensibility",
    )
    allowed = [name for name in catalog() if not any(part in name for part in restricted)]
    repository = hub.repositories[REPOSITORY]
    assert set(repository.files) == {
        ".gitattributes",
        "README.md",
        "psyling.json",
        *(f"data/{n}/test.parquet" for n in allowed),
    }
    assert all((f"{name} " in said) == (name not in allowed) for name in catalog())
    assert len(repository.commits) == 2
    assert repository.refs[TAG] == repository.refs["main"]
    card = repository.files["README.md"].decode()
    assert REPOSITORY in card
    assert not any(
        part in card + repository.files["psyling.json"].decode() for part in ["ratnaparkhi", str(tmp_path), TOKEN]
    )

    environment = os.environ | {"HF_ENDPOINT": hub.url, "HF_HOME": str(tmp_path / "home"), "HF_HUB_DISABLE_XET": "1"}
    environment |= {
        "HF_UPDATE_DOWNLOAD_COUNTS": "0",
        "PSYLING_DATA": f"{REPOSITORY}@{TAG}",
        "PSYLING_SOURCES": str(tmp_path),
    }
    tasks = ["constituency_deletion_treebank_en_choice", "pp_attachment", "garden_path_sap", "adj_noun_contrast"]
    run = f"--model hf-trie --model_args pretrained={model_folder} --tasks {','.join(tasks)} --limit 9 --device cpu"
    command = [sys.executable, "-c", DOWNLOAD_AND_RUN, REPOSITORY, *run.split(), "--output_path", tmp_path / "run.json"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    assert json.loads(done.stdout.splitlines()[0]) == {name: digest(rows_of(name)) for name in allowed}
    from_hub = json.loads(next(tmp_path.glob("run_*.json")).read_text())
    local = evaluate("hf-trie", *tasks, model_args={"pretrained": model_folder}, device="cpu", limit=9)
    for task in tasks:
        assert scores(from_hub, task) == pytest.approx(scores(local, task), abs=1e-4)
        assert from_hub["configs"][task]["metadata"] == local["configs"][task]["metadata"]


def test_publishing_again_changes_nothing(hub, small):
    publish(small)
    repository = hub.repositories[REPOSITORY]
    before = dict(repository.refs)
    psyling("build", *SMALL, "--out", small)
    assert "already has" in publish(small).stdout
    assert repository.refs == before


def test_new_data_removes_only_our_own_files_and_moves_no_tag(hub, small):
    theirs = {"NOTES.md": b"mine", "data/mine/test.parquet": b"mine too"}
    repository = hub.create(REPOSITORY, files=theirs | {"README.md": b"---\nlicense: mit\n---\n"})
    publish(small)
    first = repository.refs[TAG]
    psyling("build", SMALL[0], "--out", small)
    assert "names other data" in refusal(publish(small, "--tag", TAG))
    assert f"Removed data/{SMALL[1]}/test.parquet" in publish(small).stdout
    assert set(repository.files) == {
        *theirs,
        ".gitattributes",
        "README.md",
        "psyling.json",
        f"data/{SMALL[0]}/test.parquet",
    }
    assert repository.refs[TAG] == first != repository.refs["main"]
    assert len(repository.refs) == 3


def test_someone_else_s_card_is_not_overwritten(hub, small):
    repository = hub.create(REPOSITORY, files={"README.md": b"# My corpus"})
    assert "did not write" in refusal(publish(small))
    assert len(repository.commits) == 1


@pytest.mark.parametrize(
    ("token", "message"), [("", "no Hugging Face token"), ("hf_wrong", "HTTP 401"), (READ_TOKEN, "HTTP 403")]
)
def test_a_missing_or_refused_token(hub, small, monkeypatch, token, message):
    repository = hub.create(REPOSITORY)
    monkeypatch.setenv("HF_TOKEN", token)
    assert message in refusal(publish(small))
    assert len(repository.commits) == 1


@pytest.mark.parametrize("step", ["^/lfs/", "/commit/", "/tag/"])
def test_a_cut_connection_leaves_a_whole_revision_and_is_mended_by_publishing_again(hub, small, step, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: None)  # between the client's retries
    hub.cut_at = step
    assert "connection to the Hub failed" in refusal(publish(small))
    repository = hub.repositories[REPOSITORY]
    assert len(repository.files) == (5 if step == "/tag/" else 1)
    hub.cut_at = None
    assert publish(small).exit_code == 0
    assert (len(repository.commits), repository.refs[TAG]) == (2, repository.refs["main"])


def test_a_dry_run_asks_nothing_of_the_hub(hub, small):
    assert f"data/{SMALL[0]}/test.parquet" in publish(small, "--dry-run").stdout
    assert hub.requests == []


@pytest.mark.usefixtures("published_data")
def test_restricted_data_goes_only_to_a_private_repository(hub, tmp_path):
    psyling("build", "garden_path_futrell", "--out", tmp_path / "built")
    assert "nothing here may be published" in refusal(publish(tmp_path / "built", "--private"))
    assert "needs --private" in refusal(publish(tmp_path / "built", "--restricted"))
    public = hub.create(REPOSITORY)
    assert "is public" in refusal(publish(tmp_path / "built", "--restricted", "--private"))
    assert len(public.commits) == 1
    hub.repositories.clear()
    assert publish(tmp_path / "built", "--restricted", "--private").exit_code == 0
    assert hub.repositories[REPOSITORY].private


def test_a_file_that_was_swapped_is_not_published(hub, small):
    shutil.copy(*(small / f"data/{name}/test.parquet" for name in SMALL))
    assert "changed since" in refusal(publish(small))
    assert hub.requests == []


def test_without_a_default_repository_rows_are_built(hub, monkeypatch):
    monkeypatch.setattr(loading, "DEFAULT_REPOSITORY", "")
    assert loading.task_rows(task_spec(SMALL[0])) == rows_of(SMALL[0])
    assert hub.requests == []


def test_a_default_repository_is_used_for_publishable_tasks_unless_offline(hub, small, monkeypatch):
    publish(small)
    monkeypatch.setattr(loading, "DEFAULT_REPOSITORY", f"{REPOSITORY}@{TAG}")
    monkeypatch.setattr(loading, "build_rows", lambda task: "built")
    assert loading.task_rows(task_spec(SMALL[0])) == rows_of(SMALL[0])
    assert loading.task_rows(task_spec("adj_noun_sensibility")) == "built"
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert loading.task_rows(task_spec(SMALL[1])) == "built"


@pytest.mark.parametrize(
    ("place", "message"),
    [
        ("nobody/nothing", "no such data set"),
        (f"{REPOSITORY}@v9", "no such revision"),
        ("/no/folder", "neither a folder"),
        (REPOSITORY, "no rows for"),
    ],
)
def test_a_wrong_place_is_named(hub, small, monkeypatch, place, message):
    publish(small)
    monkeypatch.setenv("PSYLING_DATA", place)
    with pytest.raises(PsylingError, match=message):
        loading.task_rows(task_spec("pp_attachment"))
