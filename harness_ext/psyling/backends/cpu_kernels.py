"""Faster float32 kernels for a model on a CPU, in place only while our backend runs it."""

import math
import platform
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from transformers.activations import NewGELUActivation
from transformers.pytorch_utils import Conv1D


def _linear(weight: torch.Tensor, bias: torch.Tensor | None, inputs: torch.Tensor) -> Any:
    # PyTorch gives float32 products to MKL, which runs at half of oneDNN's speed on AMD processors.
    # This is the operator that torch.compile emits for a linear layer.
    return torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")


def _gelu(inputs: torch.Tensor) -> torch.Tensor:
    """GPT-2's tanh formula, written with a sigmoid, which PyTorch computes several times faster."""
    scale = math.sqrt(8 / math.pi)
    return inputs.square().mul_(0.044715 * scale).add_(scale).mul_(inputs).sigmoid_().mul_(inputs)


def _faster_forward(module: Any) -> Callable[[torch.Tensor], torch.Tensor] | None:
    if "forward" in vars(module):  # accelerate or the user has replaced it
        return None
    if type(module) is NewGELUActivation:
        return _gelu
    if type(module) in (torch.nn.Linear, Conv1D) and type(module.weight) is torch.nn.Parameter:
        return partial(_linear, module.weight.T if type(module) is Conv1D else module.weight, module.bias)
    return None


@contextmanager
def cpu_kernels(model: Any) -> Iterator[None]:
    applies = (
        platform.machine().lower() in ("x86_64", "amd64")
        and torch.backends.mkldnn.is_available()
        and not torch.is_autocast_enabled("cpu")
        and all(weight.is_cpu and weight.dtype == torch.float32 for weight in model.parameters())
    )
    replaced = {module: forward for module in model.modules() if applies and (forward := _faster_forward(module))}
    try:
        for module, forward in replaced.items():
            module.forward = forward
        yield
    finally:
        for module in replaced:
            del module.forward
