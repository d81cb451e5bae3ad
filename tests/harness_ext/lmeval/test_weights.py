"""A score belongs to the weights."""

import json

import pytest
import torch
from lm_eval.models.huggingface import HFLM
from peft import LoraConfig, get_peft_model
from safetensors.torch import load_file, save_file
from support import DISTILGPT2, evaluate, likelihood_requests, psyling, refusal
from tiny_models import save_tiny, tiny_model
from transformers import AutoTokenizer, GPT2LMHeadModel, RobertaConfig, RobertaForSequenceClassification

from psyling import PsylingError, load_model, load_results, surprisal
from psyling.lmeval.asking import likelihoods
from psyling.lmeval.weights import stored_id

pytestmark = pytest.mark.slow
TASK = "garden_path_nps"


def rewrite(file, change):
    save_file(change(load_file(file)), file, {"format": "pt"})


def zero_one_weight(weights):
    weights["transformer.h.0.attn.c_attn.weight"][3, 5] = 0
    return weights


def save_adapter(base, folder):
    config = LoraConfig(target_modules=["c_attn"], fan_in_fan_out=True, init_lora_weights=False)
    get_peft_model(GPT2LMHeadModel.from_pretrained(base), config).save_pretrained(folder)
    return folder


def run(model, out, *options):
    return psyling("run", model, "--tasks", TASK, "--limit", 2, "--out", out, *options)


@pytest.mark.parametrize(
    "change",
    [
        lambda weights: {f"_orig_mod.{name}": tensor for name, tensor in weights.items()},
        lambda weights: {name: tensor for name, tensor in weights.items() if "ln_f.bias" not in name},
    ],
)
def test_a_missing_weight_is_refused_everywhere(tmp_path, change):
    rewrite((folder := save_tiny(tmp_path / "m")) / "model.safetensors", change)
    (tmp_path / "one.txt").write_text("The dog barked.")
    commands = [("surprisal", tmp_path / "one.txt"), ("tree", "The dog barked", "--out", tmp_path / "tree.svg")]
    for done in [run(folder, tmp_path / "out"), *(psyling(*command, "--model", folder) for command in commands)]:
        assert "would be random" in refusal(done)
    with pytest.raises(PsylingError, match="would be random"):
        evaluate("hf", TASK, model_args={"pretrained": str(folder)}, device="cpu", limit=1)


def test_an_adapter_with_a_weight_missing_is_refused(tmp_path):
    adapter = save_adapter(save_tiny(tmp_path / "base"), tmp_path / "adapter")
    rewrite(adapter / "adapter_model.safetensors", lambda weights: {f"_orig_mod.{k}": v for k, v in weights.items()})
    assert "lora_A" in refusal(run(adapter, tmp_path / "out"))


def test_a_classifier_is_no_language_model(tmp_path):
    config = RobertaConfig(hidden_size=8, num_hidden_layers=1, num_attention_heads=1, intermediate_size=8)
    (model := RobertaForSequenceClassification(config)).save_pretrained(tmp_path / "m")
    AutoTokenizer.from_pretrained(DISTILGPT2, mask_token="!").save_pretrained(tmp_path / "m")
    assert "lm_head" in refusal(run(tmp_path / "m", tmp_path / "out"))
    with pytest.raises(PsylingError, match="as a causal one"):
        evaluate("hf", TASK, model_args={"pretrained": str(tmp_path / "m")}, device="cpu", limit=1)
    with pytest.raises(PsylingError, match="no language model"):
        load_model(model)


def swap_two_words(folder):
    rules = json.loads((folder / "tokenizer.json").read_bytes())
    words = rules["model"]["vocab"]
    words["Ġthe"], words["Ġa"] = words["Ġa"], words["Ġthe"]
    (folder / "tokenizer.json").write_text(json.dumps(rules))


@pytest.mark.parametrize(
    "change",
    [
        lambda folder: rewrite(folder / "model.safetensors", zero_one_weight),
        lambda folder: (folder / "chat_template.jinja").write_text("{{ messages[0].content }}"),
        swap_two_words,
    ],
)
def test_any_change_to_a_model_s_files_makes_another_model(tmp_path, change):
    folder = save_tiny(tmp_path / "m")
    cached = {"model_args": {"pretrained": str(folder)}, "device": "cpu", "limit": 1, "use_cache": str(tmp_path / "c")}
    assert run(folder, tmp_path / "out").exit_code == 0
    evaluate("hf", TASK, **cached)
    (folder / "optimizer.pt").write_text("decides no answer")
    assert "done already" in run(folder, tmp_path / "out").stderr
    evaluate("hf", TASK, **cached)
    change(folder)
    assert "other weights" in refusal(run(folder, tmp_path / "out"))
    with pytest.raises(PsylingError, match="give each model its own"):
        evaluate("hf", TASK, **cached)


def test_surprisal_is_signed_with_the_commit_and_the_adapter(tmp_path):
    commit = stored_id(DISTILGPT2, {})
    assert len(commit) == 40
    assert f"|revision:{commit}|" in surprisal(["A dog."], DISTILGPT2).signature
    adapter = save_adapter(base := save_tiny(tmp_path / "base"), tmp_path / "tuned")
    before = surprisal(["A dog."], load_model(base, peft=str(adapter))).signature
    assert f"|model:base|revision:{stored_id(str(base), {})}|adapter:tuned@" in before
    assert surprisal(["A dog."], adapter).signature.split("@")[0] == before.split("@")[0]
    save_adapter(base, adapter)
    assert surprisal(["A dog."], load_model(base, peft=str(adapter))).signature != before


@pytest.mark.parametrize("backend", ["hf", "hf-trie"])
def test_the_output_projection_is_in_float32(backend):
    """Logits far from 0, as GPT-2's are, leave bfloat16 no digits for their differences."""
    model, tokenizer = tiny_model(), AutoTokenizer.from_pretrained(DISTILGPT2)
    model.transformer.ln_f.bias.data[0] = 20
    model.transformer.wte.weight.data[:, 0] += 5
    model.bfloat16().eval()
    tokens = tokenizer.encode("The big dog")
    states = model.transformer(torch.tensor([tokens[:-1]])).last_hidden_state[0, -1].float()
    exact = (model.lm_head.weight.float() @ states).log_softmax(0)[tokens[-1]].item()
    requests = likelihood_requests([("The big", " dog")])
    [(rounded, _)] = HFLM(model, tokenizer=tokenizer, softmax_dtype="float32").loglikelihood(requests)
    [(found, _)] = likelihoods(load_model(model, tokenizer=tokenizer, backend=backend).lm, requests)
    assert found == pytest.approx(exact, abs=1e-3) != rounded
    assert "forward" not in vars(model.lm_head)


def test_a_backend_s_other_names_are_local_too(tmp_path):
    assert run(save_tiny(tmp_path / "m"), tmp_path / "out", "--backend", "huggingface").exit_code == 0
    assert load_results(tmp_path / "out").runs[0].header.model.kind == "base"
