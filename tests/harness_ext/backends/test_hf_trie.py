"""`hf-trie` on real models, and inside lm-eval."""

import json
import subprocess
import sys

import pytest
import torch
from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM
from support import DISTILGPT2, ROOT, SMOLLM, assert_same_scores, evaluate, likelihood_requests, scores

from psyling.backends.hf_trie import HFTrie
from psyling_data.errors import PsylingError

pytestmark = pytest.mark.slow

EN = "constituency_deletion_en"
ENDINGS = [" barked", " barked at the moon", " barked at the door.", " of the United States", " 睡着了"]


@pytest.mark.parametrize(
    ("name", "nats"), [("openai-community/gpt2", 1e-3), (SMOLLM, 1e-3), ("EleutherAI/pythia-160m", 2e-2)]
)
def test_same_answers_on_real_models(name, nats):
    ours = HFTrie(name, device="cpu", max_length=48)
    stock = HFLM(ours.model, tokenizer=ours.tokenizer, max_length=48, batch_size=8)
    contexts = [
        "",
        "The dog",
        "The dog ",
        f"{ours.tokenizer.bos_token}The President",
        "The old dog slept. " * 15 + "It",
    ]
    requests = likelihood_requests([(context, ending) for context in contexts for ending in ENDINGS])
    assert_same_scores(ours.loglikelihood(requests), stock.loglikelihood(requests), nats)
    settings = {"until": ["\n"], "max_gen_toks": 16}
    requests = [Instance("generate_until", {}, (context, settings), 0) for context in contexts[1:]]
    assert ours.generate_until(requests) == stock.generate_until(requests)
    assert ours.longest_packed
    assert ours.model.dtype == torch.float32


def test_a_given_precision_is_kept():
    assert HFTrie(SMOLLM, device="cpu", dtype="bfloat16").model.dtype == torch.bfloat16


def test_a_token_across_the_join_is_an_error_and_not_a_score():
    with pytest.raises(PsylingError, match="'The do', 'g'"):
        HFTrie(DISTILGPT2, device="cpu").loglikelihood(likelihood_requests([("The do", "g")]))


def test_a_bad_budget_is_named():
    with pytest.raises(PsylingError, match="token_budget"):
        HFTrie(DISTILGPT2, token_budget=0)


def test_use_cache_answers_a_second_run_without_the_model(tmp_path, monkeypatch):
    options = {"model_args": f"pretrained={DISTILGPT2}", "device": "cpu", "limit": 2, "use_cache": str(tmp_path / "c")}
    first = evaluate("hf-trie", EN, f"{EN}_choice", **options)
    monkeypatch.delattr("psyling.backends.packed_model.PackedModel.run")
    assert evaluate("hf-trie", EN, f"{EN}_choice", **options)["results"] == first["results"]


TWO_PROCESSES = f"""
import json, sys
sys.path.insert(0, {str(ROOT / "tests")!r})
import support
options = dict(model_args="pretrained={DISTILGPT2}", device="cpu", limit=5)
results = support.evaluate("hf-trie", "{EN}", "{EN}_choice", **options)
if results:
    assert [sample["doc_id"] for sample in results["samples"]["{EN}"]] == [0, 2, 4, 1, 3]
    json.dump(results["results"], open("results.json", "w"))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="names Linux's loopback interface")
def test_data_parallel_scores_equal_those_of_one_process(tmp_path, monkeypatch):
    (tmp_path / "job.py").write_text(TWO_PROCESSES)
    monkeypatch.setenv("ACCELERATE_USE_CPU", "1")
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    launch = ["-m", "torch.distributed.run", "--nproc-per-node=2", "--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0"]
    subprocess.run([sys.executable, *launch, "--local-addr=127.0.0.1", "job.py"], cwd=tmp_path, check=True, timeout=300)
    monkeypatch.undo()
    parallel = {"results": json.loads((tmp_path / "results.json").read_text())}
    single = evaluate("hf-trie", EN, f"{EN}_choice", model_args=f"pretrained={DISTILGPT2}", device="cpu", limit=5)
    for task in (EN, f"{EN}_choice"):
        assert scores(parallel, task) == pytest.approx(scores(single, task), abs=1e-4)
