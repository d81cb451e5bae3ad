"""What reaches real models through lm-eval's own `hf` backend."""

import math
from random import Random

import pytest
import torch
import transformers
from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM
from support import DISTILGPT2, FLAN_T5, SMOLLM, evaluate, scores, signature
from tokenizers.processors import TemplateProcessing

from psyling.lmeval.asking import StandIn
from psyling_data.errors import PsylingError

pytestmark = pytest.mark.slow

EN, ZH = "constituency_deletion_en", "constituency_deletion_zh"


def tiny(tokenizer, **options):
    """Random weights behind a real tokenizer."""
    torch.manual_seed(0)
    config = transformers.GPT2Config(vocab_size=len(tokenizer), n_embd=8, n_layer=1, n_head=1)
    return HFLM(transformers.GPT2LMHeadModel(config), tokenizer=tokenizer, **options)


def tokenizer_of(kind):
    tokenizer = transformers.AutoTokenizer.from_pretrained(DISTILGPT2 if kind == "gpt2" else SMOLLM)
    if kind == "adds its start token":
        start = [(tokenizer.bos_token, tokenizer.bos_token_id)]
        tokenizer.backend_tokenizer.post_processor = TemplateProcessing(
            f"{tokenizer.bos_token} $A", special_tokens=start
        )
    if kind == "merges quotes":
        tokenizer.add_tokens(
            [f"'{letter}" for letter in "TSHWMa"] + [f"“{character}" for character in "我他她这那一小"]
        )
    return tokenizer


def scored_tokens(lm, *tasks, **options):
    seen = []
    lm._loglikelihood_tokens = lambda requests, **_: seen.extend(requests) or [(-9.0, False)] * len(requests)
    evaluate(lm, *tasks, **options)
    return seen


@pytest.mark.parametrize("kind", ["gpt2", "smollm", "adds its start token", "merges quotes"])
@pytest.mark.parametrize("chat", [False, True])
def test_one_start_token_and_no_token_across_the_join(kind, chat):
    lm = tiny(tokenizer_of(kind))
    lm.tokenizer.chat_template = "{{ bos_token }}{% for m in messages %}{{ m.role }}: {{ m.content }}\n{% endfor %}"
    requests = scored_tokens(lm, f"{EN}_choice", f"{ZH}_choice", limit=12, apply_chat_template=chat)
    assert len(requests) > 500
    for (context, continuation), context_ids, continuation_ids in requests:
        assert context_ids[0] == lm.prefix_token_id not in context_ids[1:] + continuation_ids
        assert context_ids + continuation_ids == lm.tok_encode(context + continuation)
        assert lm.tok_decode(continuation_ids) == continuation
    moved = [pair for pair, _, _ in requests if not pair[0].endswith(("'", "“"))]
    assert bool(moved) == (kind == "merges quotes")


@pytest.mark.parametrize("kind", ["gpt2", "smollm", "adds its start token"])
def test_generation_follows_one_start_token_and_ignores_the_checkpoint_s_penalty(kind):
    lm, calls = tiny(tokenizer_of(kind)), []
    lm.model.generation_config.repetition_penalty = 1.3
    lm.model.generate = lambda input_ids, **_: (
        calls.append((input_ids[0].tolist(), lm.model.generation_config.repetition_penalty)) or input_ids
    )
    assert signature(evaluate(lm, EN, limit=1), EN)["start"] == "one"
    [(ids, penalty)] = calls
    assert ids[0] == lm.prefix_token_id not in ids[1:]
    assert lm.tok_decode(ids[1:]).startswith("John developed")
    assert (penalty, lm.model.generation_config.repetition_penalty) == (None, 1.3)


def test_an_encoder_decoder_gets_the_prompt_apart_and_no_start_token():
    lm = HFLM(FLAN_T5, device="cpu")
    for _, context_ids, continuation_ids in scored_tokens(lm, f"{EN}_choice", limit=2):
        assert lm.tok_decode(context_ids, skip_special_tokens=False).startswith("John developed")
        assert lm.tok_decode(continuation_ids, skip_special_tokens=False).endswith("'.")
    with pytest.raises(PsylingError, match="tokenizer lacks"):
        evaluate(lm, f"{ZH}_choice", limit=1)


def test_flan_t5_keeps_its_own_output_layer_for_our_requests_only():
    lm = HFLM(FLAN_T5, device="cpu")
    intact, found = transformers.AutoModelForSeq2SeqLM.from_pretrained(FLAN_T5), lm.model.lm_head.weight
    [sample] = evaluate(lm, f"{EN}_choice", limit=1)["samples"][f"{EN}_choice"]
    context, continuation = sample["arguments"][0]
    labels = torch.tensor([lm.tok_encode(continuation, add_special_tokens=False)])
    loss = intact(torch.tensor([lm.tok_encode(context)]), labels=labels).loss.item()
    assert sample["filtered_resps"][0][0] == pytest.approx(-loss * labels.numel(), abs=1e-3)
    assert lm.model.lm_head.weight is found


def test_our_bfloat16_scores_are_summed_in_float32_and_other_tasks_are_left_alone():
    lm = tiny(tokenizer_of("gpt2"))
    lm.model.bfloat16()
    theirs, ours = (Instance("loglikelihood", {}, ("a", " b c d e"), 0, (task, 0, 1)) for task in ("other", EN))
    [stock] = lm.loglikelihood([theirs])
    repaired, untouched = StandIn(lm, {EN: None}).loglikelihood([ours, theirs])
    assert untouched == stock
    assert torch.tensor(stock[0]).bfloat16().item() == stock[0]
    assert torch.tensor(repaired[0]).bfloat16().item() != repaired[0] == pytest.approx(stock[0], abs=0.5)


def test_a_small_window_shortens_the_reply_and_never_the_prompt():
    lm, prompts = tiny(tokenizer_of("gpt2"), max_length=210), []
    lm.model.generate = lambda input_ids, **_: prompts.append(lm.tok_decode(input_ids[0])) or input_ids
    assert int(signature(evaluate(lm, EN, limit=1), EN)["readout"].split("-")[-1]) < 200
    assert prompts[0].startswith("John developed")
    for task in (EN, f"{EN}_choice"):
        with pytest.raises(PsylingError, match="cut off the demonstration"):
            evaluate(tiny(tokenizer_of("gpt2"), max_length=40), task, limit=1)


@pytest.mark.parametrize(
    ("reply", "options", "cut_off"),
    [
        ("Maybe he would say '{answer}'. But wait", {}, 1),
        ("Hmm.</think> '{answer}'", {}, 0),
        ("Maybe he would say '{answer}'." + " But wait," * 400, {"think_end_token": "</think>"}, 1),
        ("'{answer}'", {"think_end_token": "</think>"}, 0),
    ],
)
def test_thinking_that_the_template_began(reply, options, cut_off):
    lm = tiny(tokenizer_of("gpt2"), **options)
    lm.tokenizer.chat_template = "{{ messages[-1].content }}<think>\n"
    lm.generate_until = lambda requests: [reply.format(answer=r.doc["units"][0]) for r in requests]
    found = scores(evaluate(lm, EN, limit=1, apply_chat_template=True), EN)
    assert found["cut_off_rate"] == cut_off
    assert math.isnan(found["invalid_rate"]) if cut_off else found["invalid_rate"] == 0


def scripted(words, asked):
    """A chat model that would say these words, one token each, and then its answer."""
    lm = tiny(tokenizer_of("gpt2"))
    lm.tokenizer.chat_template = "{{ messages[-1].content }}"

    def generate(requests):
        asked.extend(request.args[1]["max_gen_toks"] for request in requests)
        wholes = (lm.tok_encode(" ".join(words) + f"\n\nHe would say: '{r.doc['units'][0]}'") for r in requests)
        return [lm.tok_decode(whole[: asked[-1]]) for whole in wholes]

    lm.generate_until = generate
    return lm


def test_a_local_chat_reply_gets_the_tokens_that_it_needs_and_a_loop_gets_no_more():
    musing, asked = Random(0).choices(["so", "and", "well", "then", "but"], k=2000), []
    results = evaluate(scripted(musing[:300], asked), EN, limit=1, apply_chat_template=True)
    assert (asked[0], len(asked), scores(results, EN)["invalid_rate"]) == (200, 2, 0)
    assert signature(results, EN)["readout"] == "generation-greedy"
    looping = scores(evaluate(scripted(["so", "and"] * 1000, asked := []), EN, limit=1, apply_chat_template=True), EN)
    assert (asked, looping["invalid_rate"], looping["cut_off_rate"]) == ([200], 1, 0)
    counting = [f"{number}. The verb is {word}.\n" for number, word in enumerate(["was", "is", "grew"] * 400)]
    assert scores(evaluate(scripted(counting, []), EN, limit=1, apply_chat_template=True), EN)["cut_off_rate"] == 0
    evaluate(scripted(musing[:300], asked := []), EN, limit=1, apply_chat_template=True, gen_kwargs="do_sample=True")
    assert len(asked) == 1
    for words, options in [(musing, {}), (musing[:300], {"gen_kwargs": "max_gen_toks=250"})]:
        found = scores(evaluate(scripted(words, []), EN, limit=1, apply_chat_template=True, **options), EN)
        assert found["cut_off_rate"] == 1
        assert math.isnan(found["constituent_rate"])


@pytest.mark.parametrize(("task", "limit"), [(EN, 8), (f"{EN}_choice", 1)])
def test_batch_size_changes_no_score(task, limit):
    lm, runs = HFLM(FLAN_T5 if task == EN else DISTILGPT2, device="cpu"), []
    for lm.batch_size_per_gpu in (1, 8):
        runs.append(evaluate(lm, task, limit=limit))
    assert scores(runs[0], task) == pytest.approx(scores(runs[1], task), abs=1e-4)
    if task == EN:  # so small a model's replies may all be invalid, and would then score alike whatever they were
        one, many = ([sample["filtered_resps"][0] for sample in run["samples"][task]] for run in runs)
        assert one == many
        assert len(set(one)) > 1
    else:
        assert scores(runs[0], task)["invalid_rate"] < 1


def test_one_model_s_cache_is_refused_to_another(tmp_path):
    first, second = tiny(tokenizer_of("gpt2")), tiny(tokenizer_of("gpt2"))
    first.model.name_or_path, second.model.name_or_path = "first", "second"
    options = {"limit": 1, "use_cache": str(tmp_path / "cache")}
    assert (
        evaluate(first, f"{EN}_choice", **options)["results"] == evaluate(first, f"{EN}_choice", **options)["results"]
    )
    with pytest.raises(PsylingError, match="give each model its own"):
        evaluate(second, f"{EN}_choice", **options)
