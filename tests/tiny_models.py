"""Random weights behind a real tokenizer."""

import torch
from support import DISTILGPT2
from transformers import AutoTokenizer, GPT2Config, GPT2LMHeadModel


def tiny_model(vocabulary=50257, seed=0):
    torch.manual_seed(seed)
    return GPT2LMHeadModel(GPT2Config(n_layer=1, n_embd=16, n_head=2, vocab_size=vocabulary, initializer_range=0.5))


def save_tiny(folder, seed=0, tokenizer=DISTILGPT2):
    loaded = AutoTokenizer.from_pretrained(tokenizer or DISTILGPT2)
    tiny_model(len(loaded), seed).save_pretrained(folder)
    if tokenizer:
        loaded.save_pretrained(folder)
    return folder
