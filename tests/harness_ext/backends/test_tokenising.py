"""Tokenising by pieces against lm-eval's tokenising of each whole request."""

import string
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import DISTILGPT2, SMOLLM, likelihood_requests
from tiny_models import tiny_model
from tokenizers import AddedToken, Regex, Tokenizer, models, normalizers, pre_tokenizers, processors, trainers
from transformers import AutoTokenizer, PreTrainedTokenizerFast

from psyling.backends.hf_trie import HFTrie
from psyling.backends.tokens import as_list

pytestmark = pytest.mark.slow

WORDS = [
    *("the", "The", "dog", "dogs", "of", "it's", "'", "s", "1", "234", "000", ".", ",", '"', ">", "</", "?!", "-"),
    *(
        " ",
        " ",
        " ",
        " ",
        "  ",
        "\n",
        "\t",
        "\r\n",
        "\xa0",
        "\u200b",
        "\x01",
        "\u0301",
        "é",
        "猫",
        "。",
        "😀",
        "▁",
        "Ġ",
    ),
    *("<s>", "</s>", "<mask>", "<|endoftext|>", "<|im_end|>", "[SEP]"),
]
texts = st.lists(st.sampled_from(WORDS), max_size=12).map("".join)
LLAMA_3 = r"[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"


def trained(corpus, normalizer=None, pre_tokenizer=None, **options):
    tokenizer = Tokenizer(models.BPE(unk_token="<unk>", **options))
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizer, pre_tokenizer
    alphabet = [*string.printable, *pre_tokenizers.ByteLevel.alphabet()]
    special = ["<unk>", "<s>", AddedToken("</s>", rstrip=True)]
    trainer = trainers.BpeTrainer(special_tokens=special, initial_alphabet=alphabet, show_progress=False)
    tokenizer.train_from_iterator(corpus, trainer)
    tokenizer.post_processor = processors.TemplateProcessing(single="<s> $A", special_tokens=[("<s>", 1)])
    return PreTrainedTokenizerFast(tokenizer_object=tokenizer, bos_token="<s>", eos_token="</s>")


def unsplit(*crossing, **options):
    """SentencePiece's BPE, as Llama 2 and Gemma have it: nothing splits a text into words."""
    marks = normalizers.Sequence([normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")])
    return trained([*WORDS, *crossing], marks, **options)


def by_pattern():
    split = [pre_tokenizers.Split(Regex(LLAMA_3), "isolated"), pre_tokenizers.ByteLevel(False, use_regex=False)]
    corpus = [first + second for first in WORDS for second in WORDS]
    return trained(corpus, normalizers.NFC(), pre_tokenizers.Sequence(split), ignore_merges=True)


# A tokenizer, lm-eval's add_bos_token, and whether a text can be cut at all.
CASES = {
    "byte-level": (DISTILGPT2, None, True),
    "byte-level with a chat template's tokens": (SMOLLM, None, True),
    "byte-level with tokens of spaces": ("EleutherAI/pythia-160m", None, True),
    "byte-level with a mask that strips": ("FacebookAI/roberta-base", False, True),
    "byte-level by a pattern": (by_pattern, None, True),
    "SentencePiece unigram": ("google/flan-t5-small", False, True),
    "SentencePiece unigram with an end token": ("google/flan-t5-small", None, False),
    "SentencePiece BPE": (unsplit, None, True),
    "SentencePiece BPE with tokens across spaces": (lambda: unsplit("> </", "of the", "é 1"), None, True),
    "BPE that looks whole texts up": (lambda: unsplit(ignore_merges=True), None, False),
    "WordPiece": ("google-bert/bert-base-uncased", False, True),
    "WordPiece with an end token": ("google-bert/bert-base-uncased", True, False),
}


@cache
def backend(name):
    source, add_bos_token, _ = CASES[name]
    tokenizer = AutoTokenizer.from_pretrained(source) if isinstance(source, str) else source()
    start = tokenizer.bos_token_id or tokenizer.all_special_ids[0]
    return HFTrie(tiny_model(2), tokenizer=tokenizer, add_bos_token=add_bos_token, prefix_token_id=start)


def stock_tokens(lm, context, continuation):
    if context:
        return lm._encode_pair(context, continuation)
    tokens = lm.tok_encode(continuation, add_special_tokens=False)
    return [lm.prefix_token_id], tokens[tokens[:1] == [lm.prefix_token_id] :]


def assert_same_tokens(lm, pairs):
    found = zip(*(map(as_list, part) for part in lm.encode_pairs(*zip(*pairs, strict=True))), strict=True)
    assert list(found) == [stock_tokens(lm, *pair) for pair in pairs]


@pytest.mark.parametrize("name", CASES)
@settings(max_examples=40)
@given(st.lists(texts, min_size=2, max_size=4), st.lists(texts, min_size=2, max_size=4))
def test_the_tokens_are_those_of_the_whole_request(name, contexts, continuations):
    assert_same_tokens(backend(name), [(context, rest) for context in contexts for rest in continuations])


@pytest.mark.parametrize("name", CASES)
def test_so_they_are_with_any_two_words_around_a_space(name):
    assert_same_tokens(backend(name), [(f"the {a}", f" {b} {a}") for a in set(WORDS) for b in set(WORDS)])


@pytest.mark.parametrize("name", CASES)
def test_a_shared_context_is_not_tokenised_for_each_request(name, monkeypatch):
    lm, seen = backend(name), []
    encode = lm.encode_pairs._encode
    monkeypatch.setattr(lm.encode_pairs, "_encode", lambda texts, special: seen.extend(texts) or encode(texts, special))
    monkeypatch.setattr(lm, "score_batch", lambda contexts, *_: contexts)
    lm.loglikelihood(likelihood_requests([("The unique dog said", f" {number} dogs") for number in range(50)]))
    assert ("".join(seen).count("unique") == 1) == CASES[name][2]
