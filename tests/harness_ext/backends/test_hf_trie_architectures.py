"""`hf-trie` against `hf` on tiny random-weight models, on the device that PSYLING_TEST_DEVICE names."""

import os
from functools import cache
from random import Random

import pytest
import torch
import transformers
from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM
from support import assert_same_scores, likelihood_requests
from tokenizers import ByteLevelBPETokenizer

from psyling.backends.hf_trie import HFTrie
from psyling.backends.word_boundary import Passage
from psyling.lmeval.asking import likelihoods
from psyling_data.errors import PsylingError

pytestmark = pytest.mark.slow

WINDOW = 96
DEVICE = os.environ.get("PSYLING_TEST_DEVICE", "cpu")
SIZES = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4, "intermediate_size": 48}
GROUPED = SIZES | {"num_key_value_heads": 2, "head_dim": 8}
EXPERTS = {"num_local_experts": 4, "num_experts_per_tok": 2}
PACKED = {
    "gpt2": ("gpt2", SIZES),
    "llama": ("llama", GROUPED),
    "llama, eager": ("llama", GROUPED | {"attn_implementation": "eager"}),
    "qwen2": ("qwen2", GROUPED),
    "qwen3": ("qwen3", GROUPED),
    "gemma": ("gemma", GROUPED),
    "gemma2": ("gemma2", GROUPED | {"attn_implementation": "eager", "final_logit_softcapping": 3.0}),
    "mistral": ("mistral", GROUPED),
    "mixtral": ("mixtral", GROUPED | EXPERTS),
    "gpt_neox": ("gpt_neox", SIZES),
    "opt": ("opt", SIZES | {"ffn_dim": 48, "word_embed_proj_dim": 32, "init_std": 0.3}),
    "phi3": ("phi3", GROUPED),
    "olmo2": ("olmo2", GROUPED),
    "granite": ("granite", GROUPED | {"logits_scaling": 2.0}),
    "cohere": ("cohere", GROUPED | {"logit_scale": 0.5}),
}
PACKED_WHEN_SHORT = {
    "mistral, sliding": ("mistral", GROUPED | {"sliding_window": 24}),
    "gemma3, sliding": ("gemma3_text", GROUPED | {"sliding_window": 24}),
    "gpt_oss, sinks": ("gpt_oss", GROUPED | EXPERTS | {"sliding_window": 24}),
    "llama, longrope": (
        "llama",
        GROUPED
        | {
            "rope_parameters": {
                "rope_type": "longrope",
                "rope_theta": 1e4,
                "factor": 4.0,
                "original_max_position_embeddings": 24,
                "short_factor": [1.0] * 4,
                "long_factor": [4.0] * 4,
            }
        },
    ),
}
STOCK = {
    "bloom": ("bloom", SIZES),
    "mpt": ("mpt", SIZES),
    "falcon, alibi": ("falcon", SIZES | {"alibi": True}),
    "gpt_neo": ("gpt_neo", SIZES | {"attention_types": [[["global", "local"], 1]], "window_size": 8}),
    "mamba": ("mamba", SIZES),
    "lfm2": ("lfm2", GROUPED | {"layer_types": ["conv", "full_attention"]}),
    "t5": (
        "t5",
        SIZES | {"d_ff": 48, "d_kv": 8, "num_decoder_layers": 2, "num_layers": 2, "decoder_start_token_id": 0},
    ),
}
ARCHITECTURES = PACKED | PACKED_WHEN_SHORT | STOCK


@cache
def tokenizer():
    bytes_only = ByteLevelBPETokenizer()
    bytes_only.train_from_iterator([], special_tokens=["<end>"], show_progress=False)
    return transformers.PreTrainedTokenizerFast(tokenizer_object=bytes_only._tokenizer, eos_token="<end>")


def backends(name, max_length=WINDOW, **options):
    kind, settings = ARCHITECTURES[name]
    torch.manual_seed(0)
    # Large weights make the output depend on order and position; at the usual 0.02, a wrong mask would pass.
    settings = {"initializer_range": 0.3, "bos_token_id": 0, "eos_token_id": 0, "pad_token_id": 0} | settings
    config = transformers.AutoConfig.for_model(
        kind, vocab_size=len(tokenizer()), max_position_embeddings=WINDOW, **settings
    )
    model = (transformers.AutoModelForSeq2SeqLM if kind == "t5" else transformers.AutoModelForCausalLM).from_config(
        config
    )
    model.to(DEVICE)
    shared = {"tokenizer": tokenizer(), "max_length": max_length}
    return HFLM(model, **shared), HFTrie(model, **shared, **({"token_budget": 37, "cache_tokens": 150} | options))


def texts(random, count, longest):
    return ["".join(random.choices("ab c", k=random.randint(1, longest))) for _ in range(count)]


def contexts():
    random = Random(0)
    stem = "a stem "
    return [
        stem,
        *(f"x{text}" for text in texts(random, 3, 9)),
        *(stem + text for text in texts(random, 4, 60)),
        "long " * 30,
    ]


def generation_requests(prompts, **settings):
    return [
        Instance("generate_until", {}, (prompt, {"until": ["e", "zz"], "max_gen_toks": 12} | settings), 0)
        for prompt in prompts
    ]


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_same_answers_as_the_stock_backend(name, caplog):
    stock, ours = backends(name)
    pairs = [(context, ending) for context in contexts() for ending in texts(Random(1), 4, 6)]
    requests = likelihood_requests([*pairs, pairs[0], *([] if name == "t5" else [("", "no context")])])
    assert_same_scores(ours.loglikelihood(requests), stock.loglikelihood(requests))
    requests = generation_requests(contexts() + contexts()[:1])
    replies = stock.generate_until(requests)
    assert ours.generate_until(requests) == replies
    assert any(replies) or name == "t5"
    assert caplog.text.count("takes the stock path") == (name not in PACKED)
    assert bool(ours.longest_packed) == (name not in STOCK)


def test_is_greedy_holds_for_the_greedy_continuation_alone():
    stock, ours = backends("llama")
    context = [5, 6, 7]
    greedy = stock.model.generate(torch.tensor([context], device=DEVICE), max_new_tokens=4, do_sample=False)[
        0, 3:
    ].tolist()
    requests = [(None, context, greedy), (None, context, greedy[:2]), (None, context, [*greedy[:3], greedy[3] + 1])]
    assert [is_greedy for _, is_greedy in ours._loglikelihood_tokens(requests)] == [True, True, False]


@pytest.mark.parametrize("token_budget", [1, 2, 5, 16, 512])
def test_the_token_budget_bounds_each_pass_and_changes_no_answer(token_budget):
    stock, ours = backends("llama", token_budget=token_budget)
    ours.characters_at_once = 300
    scoring = likelihood_requests([(context, ending) for context in contexts() for ending in (" ab", " ac", " b")])
    generating = generation_requests(contexts(), until=[], max_gen_toks=40)
    scores, replies, sizes = stock.loglikelihood(scoring), stock.generate_until(generating), []
    assert ours.longest_packed
    ours.model.get_input_embeddings().register_forward_pre_hook(lambda _, inputs: sizes.append(inputs[0].numel()))
    assert_same_scores(ours.loglikelihood(scoring), scores)
    assert ours.generate_until(generating) == replies
    assert max(sizes) < 2 * token_budget


def test_each_prefix_runs_once_and_only_read_positions_reach_the_output_layer():
    _, ours = backends("llama", token_budget=512)
    assert ours.longest_packed
    seen = []
    for layer in (ours.model.get_input_embeddings(), ours.model.get_output_embeddings()):
        layer.register_forward_hook(lambda _, inputs, output: seen.append(output.shape[:2].numel()))
    ours.loglikelihood(likelihood_requests([("x" * 29, ending) for ending in ("abc", "abd", "ae", "fg")] * 50))
    assert seen == [29 + 3, 4]


def test_rolling_likelihood():
    stock, ours = backends("gpt2")
    requests = [Instance("loglikelihood_rolling", {}, (text,), 0) for text in ("short", "much longer " * 30)]
    assert ours.loglikelihood_rolling(requests) == pytest.approx(stock.loglikelihood_rolling(requests), abs=1e-3)


@pytest.mark.parametrize(
    "settings", [{"repetition_penalty": 5.0}, {"num_beams": 3}, {"do_sample": True, "temperature": 2.0}]
)
@pytest.mark.parametrize("stored", [False, True])
def test_other_decoding_takes_the_stock_path(settings, stored):
    stock, ours = backends("gpt2")
    if stored:
        stock.model.generation_config.update(**settings)
    requests, replies = generation_requests(contexts(), **({} if stored else settings)), []
    for lm in (stock, ours):
        torch.manual_seed(0)
        replies.append(lm.generate_until(requests))
    assert replies[0] == replies[1]


@pytest.mark.parametrize("as_id", [False, True])
def test_thinking_is_removed_as_the_stock_backend_does(as_id):
    stock, ours = backends("llama")
    requests = generation_requests(contexts(), until=[])
    whole = stock.generate_until(requests)
    end = next(character for character in "".join(whole) if character.isascii() and character.isalpha())
    stock.think_end_token = ours.think_end_token = stock.tok_encode(end)[0] if as_id else end
    assert ours.generate_until(requests) == stock.generate_until(requests) != whole


def test_an_unknown_model_that_ignores_positions_is_caught_by_the_trial(caplog):
    stock, ours = backends("gpt2")
    forward = stock.model.forward
    stock.model.forward = lambda *args, position_ids=None, **kwargs: forward(*args, **kwargs)
    requests = likelihood_requests([("some text", " a"), ("some test", " bc")])
    assert_same_scores(ours.loglikelihood(requests), stock.loglikelihood(requests))
    assert "packed trial differed" in caplog.text


def test_a_lora_adapter_takes_the_fast_path():
    import peft

    stock, _ = backends("llama")
    model = peft.get_peft_model(stock.model, peft.LoraConfig(task_type="CAUSAL_LM", init_lora_weights=False))
    stock, ours = (backend(model, tokenizer=tokenizer()) for backend in (HFLM, HFTrie))
    requests = likelihood_requests([(context, " ab") for context in contexts()])
    assert_same_scores(ours.loglikelihood(requests), stock.loglikelihood(requests))
    assert ours.longest_packed


def test_bfloat16_weights_get_a_float32_softmax():
    stock, ours = backends("llama")
    stock.model.bfloat16()
    stock.softmax_dtype = torch.float32
    requests = likelihood_requests([(context, " ab") for context in contexts()])
    found, expected = ([value for value, _ in lm.loglikelihood(requests)] for lm in (ours, stock))
    assert found == pytest.approx(expected, abs=0.15)
    assert ours.longest_packed
    assert torch.tensor(found).bfloat16().tolist() != found


def test_the_model_is_left_as_it_was_found():
    _, ours = backends("gpt2")
    assert ours.loglikelihood([]) == ours.generate_until([]) == []
    ours.loglikelihood(likelihood_requests([("a", "b")]))
    assert not any("forward" in vars(module) or module._forward_pre_hooks for module in ours.model.modules())


@pytest.mark.parametrize("name", ["llama", "bloom"])
def test_each_token_s_entropy_is_that_of_the_distribution_before_it(name):
    stock, ours = backends(name)
    passages = [Passage([5, 6], [7, 8, 9]), Passage([5], [6, 3])]
    for (context, rest, _), found in zip(passages, ours.token_scores(passages, print, entropy=True), strict=True):
        logits = stock.model(torch.tensor([context + rest], device=DEVICE)).logits[0, len(context) - 1 : -1]
        expected = torch.distributions.Categorical(logits=logits).entropy()
        assert found.entropies == pytest.approx(expected.tolist(), abs=1e-4)


def run_out_of_memory(lm, most, after=0):
    """In the last layer of any pass of over `most` tokens, when the cache is half written."""
    passes = []

    def check(_, inputs):
        passes.append(inputs[0].shape[:2].numel())
        if len(passes) > after and passes[-1] > most:
            raise torch.OutOfMemoryError

    assert lm.longest_packed
    lm.model.model.layers[-1].mlp.register_forward_pre_hook(check)


@pytest.mark.parametrize("kind", ["loglikelihood", "generate_until"])
def test_running_out_of_memory_halves_the_budgets_and_changes_no_answer(kind):
    stock, ours = backends("llama", token_budget=64, cache_tokens=400)
    requests = generation_requests(contexts(), until=[])
    if kind == "loglikelihood":
        requests = likelihood_requests([(context, " ab") for context in contexts()])
    expected = getattr(stock, kind)(requests)
    run_out_of_memory(ours, 20, after=2)
    found = getattr(ours, kind)(requests)
    if kind == "loglikelihood":
        assert_same_scores(found, expected)
    else:
        assert found == expected
    assert (ours.token_budget, ours.cache_tokens) == (16, 100)


def test_memory_that_never_suffices_is_one_line():
    _, ours = backends("llama", token_budget=64)
    run_out_of_memory(ours, 0)
    with pytest.raises(PsylingError, match="runs out of memory at 16 tokens"):
        ours.loglikelihood(likelihood_requests([("a", "b")]))


def test_scoring_never_waits_for_the_device_before_its_end(monkeypatch):
    _, ours = backends("llama", token_budget=16)
    assert ours.longest_packed
    events = []
    ours.model.register_forward_hook(lambda *_: events.append("pass"))
    for name in ("cpu", "item", "tolist", "__bool__", "__int__", "__float__"):
        read = getattr(torch.Tensor, name)
        monkeypatch.setattr(torch.Tensor, name, lambda tensor, read=read: events.append("read") or read(tensor))
    likelihoods(ours, likelihood_requests([(context, " ab") for context in contexts()]))
    assert events[:10] == ["pass"] * 10
    assert events[events.index("read") :] == ["read"]
