"""The real vLLM engine against `hf`. vLLM runs in the Python that PSYLING_VLLM_PYTHON names, or else in this one."""

import importlib.util
import json
import os
import subprocess
import sys

import pytest
from lm_eval.api.registry import get_model
from support import DISTILGPT2, ROOT, assert_same_scores, evaluate, likelihood_requests, scores, signature
from transformers import AutoTokenizer, GPT2Config, GPT2LMHeadModel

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


if __name__ == "__main__":
    with open(sys.argv[2], "w") as output:
        json.dump(answers(sys.argv[1], f"max_model_len=512,{ENGINE}"), output, default=str)
