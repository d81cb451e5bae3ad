"""The plugin leaves the rest of lm-eval as it is."""

import json
import subprocess
import sys

import pytest
from lm_eval.tasks import TaskManager
from support import DISTILGPT2, ROOT

from psyling.lmeval.plugin import SUPPORTED_LM_EVAL, task_folder

OTHER_TASK = """
import json, sys
if sys.argv[1] == "without":
    sys.meta_path[:] = [finder for finder in sys.meta_path if type(finder).__module__ != "psyling_hook"]
import lm_eval
from lm_eval.tasks import TaskManager
manager = TaskManager(include_path=sys.argv[3:], include_defaults=False)
tasks = ["other"] if sys.argv[1] == "without" else ["constituency_deletion_en", "other"]
results = lm_eval.simple_evaluate("hf", sys.argv[2], tasks, task_manager=manager, limit=2, device="cpu")
print(json.dumps([results["results"]["other"], results["samples"]["other"], "psyling" in sys.modules]))
"""


def test_python_starts_without_importing_anything_of_ours_but_the_hook():
    code = "import sys; print([m for m in sys.modules if m.startswith(('psyling', 'lm_eval'))])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "['psyling_hook']"


@pytest.mark.slow
def test_another_task_scores_the_same_beside_ours(tmp_path):
    (tmp_path / "other.jsonl").write_text('{"q": "The sky is", "c": ["blue", "a dog"]}\n' * 2)
    config = {
        "task": "other",
        "dataset_path": "json",
        "dataset_kwargs": {"data_files": "other.jsonl", "cache_dir": "c"},
    }
    config |= {"test_split": "train", "output_type": "multiple_choice", "doc_to_text": "q", "doc_to_choice": "c"}
    (tmp_path / "other.yaml").write_text(json.dumps(config | {"doc_to_target": 0}))

    def run(plugin):
        command = [sys.executable, "-c", OTHER_TASK, plugin, f"pretrained={DISTILGPT2}", ".", task_folder()]
        return json.loads(subprocess.check_output(command, cwd=tmp_path, text=True).splitlines()[-1])

    (*without, loaded_without), (*beside, loaded_beside) = run("without"), run("with")
    assert without == beside
    assert (loaded_without, loaded_beside) == (False, True)


def test_our_folder_joins_the_defaults_once_and_before_the_user_s(monkeypatch):
    indexed = []
    monkeypatch.setattr("lm_eval.tasks._index.TaskIndex.build", staticmethod(lambda paths: indexed.append(paths) or {}))
    assert TaskManager(include_path="mine").include_path == "mine"
    TaskManager(None, [str(task_folder())])
    assert [[path.name for path in paths[1:]] for paths in indexed] == [
        [task_folder().name, "mine"],
        [task_folder().name],
    ]


@pytest.mark.slow
def test_an_unsupported_lm_eval_is_named_and_left_alone(tmp_path):
    (tmp_path / "lm_eval-0.4.9.dist-info").mkdir()
    (tmp_path / "lm_eval-0.4.9.dist-info/METADATA").write_text("Name: lm_eval\nVersion: 0.4.9\n")
    code = "import lm_eval.models, lm_eval.api.registry as r; print('hf-trie' in r.model_registry)"
    code += "; from psyling.cli.app import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", code, "run", "any", "--out", "x"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (1, "False\n")
    assert (
        done.stderr.splitlines()[-1]
        == f"psyling: lm-eval 0.4.9 is not supported: pip install 'lm_eval{SUPPORTED_LM_EVAL}'"
    )
    assert f"lm_eval[api,hf]{SUPPORTED_LM_EVAL}" in (ROOT / "pyproject.toml").read_text()
