"""Where a model runs unless the user says."""

import dataclasses
import inspect
from collections.abc import Mapping
from importlib.util import find_spec
from typing import Any

import torch

from psyling.results.model_info import EFFORT
from psyling.runner.processes import has_other_processes


def best_device() -> str:
    """For transformers. Asking this of CUDA would spoil the fork with which vLLM starts its engine."""
    return "cuda:0" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"


def vllm_can_take(config: Any, arguments: Mapping[str, Any]) -> bool:
    """It is installed, has a GPU to itself, and knows this model and these arguments."""
    # Counting GPUs leaves CUDA alone.
    if not (find_spec("vllm") and torch.cuda.device_count()) or has_other_processes() or config.is_encoder_decoder:
        return False
    import vllm
    from lm_eval.models.vllm_causallms import VLLM

    known = {
        *inspect.signature(VLLM).parameters,
        *(field.name for field in dataclasses.fields(vllm.EngineArgs)),
        EFFORT,
    }
    return (
        hasattr(vllm.SamplingParams, "prompt_logprob_start")
        and arguments.keys() <= known
        and not set(config.architectures or ()).isdisjoint(vllm.ModelRegistry.get_supported_archs())
    )
