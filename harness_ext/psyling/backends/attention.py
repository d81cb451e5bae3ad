"""How PyTorch's attention is called, only while our backend runs a model."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any
from unittest.mock import patch

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel
from transformers.modeling_utils import ALL_ATTENTION_FUNCTIONS

# Not cuDNN's, which plans anew for each shape, and nearly every step has another.
_KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH, SDPBackend.OVERRIDEABLE]


def _grouped(
    stock: Any,
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: Any,
    **options: Any,
) -> Any:
    """Heads that share their keys become one head with more queries. transformers would copy the keys for each."""
    rows, heads, width, _ = query.shape
    groups, mask = heads // key.shape[1], attention_mask
    if groups == 1 or mask is None or mask.shape[1:3] != (1, width) or options.get("position_bias") is not None:
        return stock(module, query, key, value, mask, **options)
    folded = query.reshape(rows, heads // groups, groups * width, -1)
    output, _ = stock(None, folded, key, value, mask.repeat(1, 1, groups, 1), **options)
    return output.unflatten(1, (groups, width)).permute(0, 2, 3, 1, 4).flatten(2, 3), None


@contextmanager
def packed_attention() -> Iterator[None]:
    grouped = partial(_grouped, ALL_ATTENTION_FUNCTIONS["sdpa"])
    with sdpa_kernel(_KERNELS), patch.dict(ALL_ATTENTION_FUNCTIONS._local_mapping, sdpa=grouped):
        yield
