"""The real vLLM engine against `hf`. vLLM runs in the Python that PSYLING_VLLM_PYTHON names, or else in this one."""

import importlib.util
import json
import os
import re
import subprocess
import sys

import pytest
from huggingface_hub.constants import HF_HOME
from lm_eval.api.registry import get_model
from support import DISTILGPT2, ROOT, SMOLLM, assert_same_scores, evaluate, likelihood_requests, scores, signature
from transformers import AutoTokenizer, GPT2Config, GPT2LMHeadModel

import psyling

PYTHON = os.environ.get("PSYLING_VLLM_PYTHON") or (importlib.util.find_spec("vllm") and sys.executable)
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not PYTHON, reason="needs vLLM: install the vllm extra, or set PSYLING_VLLM_PYTHON"),
]

TASKS = ["constituency_deletion_en", "constituency_deletion_zh", "constituency_deletion_en_choice"]
ENGINE = "enforce_eager=True,max_num_seqs=16,max_num_batched_tokens=512"
PAIRS = [
    *(
        ("The President of the", ending)
        for ending in [" United", " United States", " United Nations", " Senate", " big dog"]
    ),
    *(("Count:", f" {number}") for number in range(270)),  # more next tokens than one request may ask for
    ("Count:", " 1 2 3"),
    ("Count:", " 1"),
    ("", "No context"),
]
BEYOND_THE_WINDOW = [("Once more. " * 200, "Once more")]


def answers(backend, arguments):
    lm = get_model(backend).create_from_arg_string(f"pretrained={DISTILGPT2},dtype=float32,{arguments}")
    return evaluate(lm, *TASKS, limit=1) | {"pairs": lm.loglikelihood(likelihood_requests(PAIRS + BEYOND_THE_WINDOW))}


@pytest.fixture(scope="module")
def on_hf():
    return answers("hf", "device=cpu,batch_size=8,max_length=512")


@pytest.fixture(scope="module")
def on_vllm(tmp_path_factory):
    results, paths = {}, list(filter(None, [str(ROOT / "tests"), os.environ.get("PYTHONPATH")]))
    for backend in ("vllm", "vllm-trie"):
        path = tmp_path_factory.mktemp("vllm") / "results.json"
        subprocess.run(
            [PYTHON, __file__, backend, path], check=True, env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
        )
        results[backend] = json.loads(path.read_text())
    return results


@pytest.mark.parametrize("backend", ["vllm", "vllm-trie"])
def test_vllm_agrees_with_hf(backend, on_hf, on_vllm):
    results = on_vllm[backend]
    for task in TASKS:
        found, expected = ([r for s in run["samples"][task] for r in s["filtered_resps"]] for run in (results, on_hf))
        if task.endswith("_choice"):
            assert_same_scores(found, expected)
        else:
            assert found == expected
        assert scores(results, task) == pytest.approx(scores(on_hf, task), abs=1e-3)
        assert signature(results, task) == signature(on_hf, task)
    assert_same_scores(results["pairs"][: len(PAIRS)], on_hf["pairs"][: len(PAIRS)])
    assert [is_greedy for _, is_greedy in results["pairs"][:3]] == [True, True, False]


def test_vllm_trie_cuts_a_long_context_as_vllm_does(on_vllm):
    assert_same_scores(on_vllm["vllm-trie"]["pairs"], on_vllm["vllm"]["pairs"])


def test_a_missing_weight_that_vllm_passes_over_is_refused(tmp_path):
    model = GPT2LMHeadModel(GPT2Config(n_layer=1, n_embd=64, n_head=1))
    model.save_pretrained(tmp_path, state_dict={k: v for k, v in model.state_dict().items() if "c_fc.weight" not in k})
    AutoTokenizer.from_pretrained(DISTILGPT2).save_pretrained(tmp_path)
    command = [PYTHON, "-c", "from psyling.cli.app import main; main()", "run", tmp_path, "--out", tmp_path / "out"]
    command += ["--backend", "vllm", "--model-args", f"max_model_len=512,{ENGINE}", "--tasks", "garden_path_nps"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "c_fc.weight, which would be random" in done.stderr) == (1, True)


def run_command(out, *arguments, prelude="", **environment):
    """`psyling run` on the small chat model in vLLM's Python, after `prelude`."""
    code = f"import os\nos.environ.update({environment!r})\n{prelude}\nfrom psyling.cli.app import main\nmain()"
    command = [PYTHON, "-c", code, "run", SMOLLM, "--out", out, "--limit", "6", "--keep-replies", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr[-3000:]
    return done, psyling.load_results(out)


def assert_like_hf(results, nats):
    for found in results.runs:
        [expected] = psyling.run(SMOLLM, found.task.name, limit=6).runs
        for own, other in zip(*(result.table()["answers"].to_pylist() for result in (found, expected)), strict=True):
            assert own == pytest.approx(other, abs=nats)


# A GPU is counted, and any question that would start CUDA here, and so spoil the engine's fork, is fatal.
AS_ON_A_GPU = """
import torch
def is_available():
    assert os.environ.get("PYTORCH_NVML_BASED_CUDA_CHECK") == "1", "CUDA was asked before the fork"
    return False
torch.cuda.is_available, torch.cuda.device_count = is_available, lambda: 1
"""


def test_with_a_gpu_vllm_generates_by_default_in_its_own_process_and_the_checkpoint_s_type(tmp_path):
    arguments = ("--tasks", "pp_attachment_generate,garden_path_nps", "--model-args", f"max_model_len=512,{ENGINE}")
    done, results = run_command(tmp_path, *arguments, prelude=AS_ON_A_GPU, VLLM_ENABLE_V1_MULTIPROCESSING="1")
    assert "vllm-trie, bfloat16+head32" in done.stderr
    assert "(EngineCore pid=" in done.stdout + done.stderr
    assert len(results.runs) == 2
    assert_like_hf(results, nats=0.5)


def test_two_replicas_give_one_model_s_answers(tmp_path):
    if subprocess.run([PYTHON, "-c", "import ray"], capture_output=True).returncode:
        pytest.skip("needs ray beside vLLM")
    # ray stays on loopback: with this file it does not ask which cloud it is in. lm-eval asks it for a GPU a replica.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
    ray = {
        "RAY_USAGE_STATS_ENABLED": "0",
        "RAY_worker_niceness": "0",
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
        "RAY_OVERRIDE_RESOURCES": '{"GPU": 2, "CPU": 2}',
    }
    settings = f"data_parallel_size=2,dtype=float32,max_model_len=512,{ENGINE}"
    arguments = ("--tasks", "pp_attachment", "--model-args", settings)
    done, results = run_command(tmp_path / "out", *arguments, HOME=str(tmp_path), HF_HOME=HF_HOME, **ray)
    assert "vllm-trie, float32, with its chat template" in done.stderr
    assert len(set(re.findall(r"dp_replica pid=(\d+)", done.stdout + done.stderr))) == 2
    assert_like_hf(results, nats=1e-3)


if __name__ == "__main__":
    with open(sys.argv[2], "w") as output:
        json.dump(answers(sys.argv[1], f"max_model_len=512,{ENGINE}"), output, default=str)
