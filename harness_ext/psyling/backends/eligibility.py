"""Which models and requests the packed path gets right. All others take the stock path."""

import sys
from typing import Any

import numpy as np
import torch

from psyling.backends.packed_model import ROOT, PackedModel

_ATTENTION_LAYERS = {"full_attention", "sliding_attention", "chunked_attention", "attention"}
# Settings that greedy decoding ignores, and those that change nothing at one value.
_IGNORED_SETTINGS = {
    *("bos_token_id", "eos_token_id", "pad_token_id", "temperature", "top_k", "top_p", "min_p", "typical_p"),
    *("use_cache", "cache_implementation", "output_attentions", "output_hidden_states", "length_penalty"),
    *("early_stopping", "transformers_version", "_from_model_config"),
}
_NEUTRAL_SETTINGS = {"do_sample": False, "num_beams": 1, "repetition_penalty": 1, "no_repeat_ngram_size": 0}


def why_not_packed(model: Any) -> str | None:
    config = model.config.get_text_config()
    if model.config.is_encoder_decoder:
        return "it is an encoder-decoder"
    if getattr(model, "_is_stateful", False) or set(getattr(config, "layer_types", None) or ()) - _ATTENTION_LAYERS:
        return "it has recurrent or other layers that are not attention"
    if getattr(config, "alibi", False) or not getattr(model, "_supports_attention_backend", False):
        return "its attention makes its own masks or positions, as ALiBi does"
    if config._attn_implementation not in ("sdpa", "eager"):
        return f"{config._attn_implementation} takes no tree mask (attn_implementation=sdpa does)"
    return None


def longest_packed(model: Any) -> int:
    """Up to this length, sliding windows and length-dependent rotary scaling change nothing."""
    config = model.config.get_text_config()
    limits = [getattr(config, name, None) for name in ("sliding_window", "attention_chunk_size")]
    rope = getattr(config, "rope_parameters", None) or {}
    for parameters in [rope, *(value for value in rope.values() if isinstance(value, dict))]:
        if parameters.get("rope_type") in ("dynamic", "longrope"):
            limits.append(parameters.get("original_max_position_embeddings") or config.max_position_embeddings)
    return int(min(filter(None, limits), default=sys.maxsize))


def agrees_with_plain_forward(model: Any, device: torch.device, longest: int) -> bool:
    """A last check, for architectures that we do not know: two sequences that fork, over two steps."""
    generator = torch.Generator().manual_seed(0)
    length = min(longest, 8)
    first, second = torch.randint(
        model.get_input_embeddings().weight.shape[0] // 2, (2, length), generator=generator
    ).tolist()
    fork = length // 2
    second[:fork] = first[:fork]
    expected = model(torch.tensor([first, second], device=device)).logits[:, -1].float()
    try:
        packed = PackedModel(model, device, 3 * length)
        step = packed.step([])
        step.add(ROOT, second[::-1])  # its slots are free in the next step, which breaks any reliance on their order
        stem = step.add(ROOT, first[:fork])
        packed.run(step.build(), np.arange(0))
        step = packed.step([stem])
        step.add(stem, first[fork:])
        step.add(stem, second[fork:])
        found = packed.run(step.build(), np.array([length - fork - 1, len(step.tokens) - 1]))
    except (AttributeError, IndexError, RuntimeError, TypeError, ValueError):
        return False
    precision = torch.get_autocast_dtype(device.type) if torch.is_autocast_enabled(device.type) else model.dtype
    rounding = torch.finfo(precision).eps * (4 * expected.abs().max() + 32 * expected.std())
    return found.shape == expected.shape and bool((found - expected).abs().max() <= 0.003 * expected.std() + rounding)


def why_not_greedy(generation_config: Any, requested: dict[str, Any]) -> str | None:
    stored = {name: value for name, value in generation_config.to_diff_dict().items() if name != "max_length"}
    for name, value in (stored | requested).items():
        if value is not None and name not in _IGNORED_SETTINGS and _NEUTRAL_SETTINGS.get(name) != value:
            return f"they decode with {name}={value}"
    return None
