"""How many tokens a pass, and the cache of keys and values, may hold."""

from typing import Any, NamedTuple

import torch

_SHARE = 0.4  # of a GPU's free memory, for each of the two
_ACTIVATIONS = 64  # a token's, in hidden states: a layer's widest, and the keys that its row gathers


class Budget(NamedTuple):
    token_budget: int
    cache_tokens: int


CPU_BUDGET = Budget(512, 16_384)
_LEAST, _MOST = Budget(256, 2048), Budget(8192, 262_144)  # more would gain nothing


def budget_within(free_bytes: int, model: Any) -> Budget:
    config = model.config.get_text_config()
    vocabulary, width = model.get_input_embeddings().weight.shape
    heads = getattr(config, "num_attention_heads", 1)
    key_width = (getattr(config, "num_key_value_heads", None) or heads) * (
        getattr(config, "head_dim", None) or width // heads
    )
    # The pool of keys and values grows by half at a time. The output layer may get a float32 copy.
    cached = 1.5 * 2 * getattr(config, "num_hidden_layers", 1) * key_width * model.dtype.itemsize
    running = cached + 2 * 4 * vocabulary + _ACTIVATIONS * width * model.dtype.itemsize
    room = _SHARE * (free_bytes - 4 * vocabulary * width)
    fitting = (int(room / running) // 256 * 256, int(room / cached))
    return Budget(*(max(least, min(tokens, most)) for tokens, least, most in zip(fitting, _LEAST, _MOST, strict=True)))


def default_budget(model: Any, device: torch.device) -> Budget:
    if device.type == "cpu":
        return CPU_BUDGET
    if device.type == "cuda":
        unused = torch.cuda.memory_reserved(device) - torch.cuda.memory_allocated(device)
        return budget_within(torch.cuda.mem_get_info(device)[0] + unused, model)
    return CPU_BUDGET._replace(token_budget=2048)


def is_out_of_memory(error: RuntimeError) -> bool:
    return isinstance(error, torch.OutOfMemoryError) or "out of memory" in str(error)  # Apple's has no class
