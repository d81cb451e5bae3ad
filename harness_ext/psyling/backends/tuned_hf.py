"""What our transformers backends change in `hf`: precision, CPU kernels, and a budget of tokens for each pass."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from lm_eval.models.huggingface import HFLM

from psyling.backends.cpu_kernels import cpu_kernels
from psyling.lmeval.arguments import positive

CPU_TOKEN_BUDGET, GPU_TOKEN_BUDGET = 512, 2048


class TunedHF(HFLM):
    """Takes every argument of `hf`."""

    def __init__(self, *args: Any, token_budget: int | None = None, **kwargs: Any) -> None:
        chosen = None if token_budget is None else positive("token_budget", token_budget)
        super().__init__(*args, **kwargs)
        if self.device.type == "cpu" and hasattr(self, "accelerator"):  # lm-eval shares requests out only among GPUs
            self._rank, self._world_size = self.accelerator.process_index, self.accelerator.num_processes
        self.softmax_dtype = torch.float32
        self.token_budget = chosen or (CPU_TOKEN_BUDGET if self.device.type == "cpu" else GPU_TOKEN_BUDGET)

    def _create_model(self, pretrained: str, **kwargs: Any) -> None:
        if (
            kwargs.get("dtype") in ("auto", None)
            and self.device.type == "cpu"
            and not kwargs.get("quantization_config")
        ):
            kwargs["dtype"] = "float32"
        super()._create_model(pretrained, **kwargs)

    @contextmanager
    def running(self) -> Iterator[None]:
        mixed = self.mixed_precision_dtype
        with (
            torch.no_grad(),
            torch.autocast(self.device.type, mixed, enabled=mixed is not None),
            cpu_kernels(self.model),
        ):
            yield
