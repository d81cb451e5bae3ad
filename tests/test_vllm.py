"""The real vLLM engine against `hf`. vLLM runs in the Python that PSYLING_VLLM_PYTHON names, or else in this one."""

import importlib.util
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import DISTILGPT2, evaluate, scores, signature

PYTHON = os.environ.get("PSYLING_VLLM_PYTHON") or (importlib.util.find_spec("vllm") and sys.executable)
pytestmark = pytest.mark.skipif(not PYTHON, reason="needs vLLM: install the vllm extra, or set PSYLING_VLLM_PYTHON")

TASKS = ["constituency_deletion_en", "constituency_deletion_zh", "constituency_deletion_en_choice"]
ENGINE = "dtype=float32,enforce_eager=True,max_model_len=512,max_num_seqs=16,max_num_batched_tokens=512"


def on_vllm(backend, tmp_path):
    code = (
        "import json, sys, support; "
        f"results = support.evaluate({backend!r}, *{TASKS}, model_args='pretrained={DISTILGPT2},{ENGINE}', "
        "batch_size='auto', limit=2); json.dump(results, open(sys.argv[1], 'w'), default=str)"
    )
    subprocess.run([PYTHON, "-c", code, tmp_path / "out.json"], cwd=Path(__file__).parent, check=True)
    return json.loads((tmp_path / "out.json").read_text())


@pytest.fixture(scope="module")
def on_hf():
    arguments = f"pretrained={DISTILGPT2},dtype=float32,max_length=512"
    return evaluate("hf", *TASKS, model_args=arguments, batch_size=8, limit=2, device="cpu")


@pytest.mark.parametrize("backend", ["vllm"])
def test_vllm_agrees_with_hf(backend, on_hf, tmp_path):
    results = on_vllm(backend, tmp_path)
    for task in TASKS:
        ours, theirs = ([r for s in run["samples"][task] for r in s["filtered_resps"]] for run in (results, on_hf))
        if task.endswith("_choice"):
            assert [value for value, _ in ours] == pytest.approx([value for value, _ in theirs], abs=1e-3)
            assert [greedy for _, greedy in ours] == [greedy for _, greedy in theirs]
        else:
            assert ours == theirs
        assert scores(results, task) == pytest.approx(scores(on_hf, task), abs=1e-3)
        assert signature(results, task) == signature(on_hf, task)
