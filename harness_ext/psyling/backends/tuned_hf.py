"""What our transformers backends change in `hf`: precision, CPU kernels, and a budget of tokens for each pass."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import torch
from lm_eval.models.huggingface import HFLM

from psyling.backends.cpu_kernels import cpu_kernels
from psyling.backends.memory import default_budget, is_out_of_memory
from psyling.lmeval.arguments import positive
from psyling_data.errors import PsylingError

logger = logging.getLogger("lm_eval.psyling")
Found = TypeVar("Found")
LEAST_TOKEN_BUDGET = 16


class TunedHF(HFLM):
    """Takes every argument of `hf`. `cache_tokens` bounds the keys and values that generation holds."""

    def __init__(
        self, *args: Any, token_budget: int | None = None, cache_tokens: int | None = None, **kwargs: Any
    ) -> None:
        given = {"token_budget": token_budget, "cache_tokens": cache_tokens}
        chosen = {name: positive(name, value) for name, value in given.items() if value is not None}
        super().__init__(*args, **kwargs)
        if self.device.type == "cpu" and hasattr(self, "accelerator"):  # lm-eval shares requests out only among GPUs
            self._rank, self._world_size = self.accelerator.process_index, self.accelerator.num_processes
        self.softmax_dtype = torch.float32
        self.token_budget, self.cache_tokens = default_budget(self.model, self.device)._replace(**chosen)

    def within_memory(self, work: Callable[[], Found]) -> Found:
        """Starts the work again with half the budgets for as long as the device runs out of memory."""
        while True:
            try:
                return work()
            except RuntimeError as error:
                if not is_out_of_memory(error):
                    raise
            if self.token_budget <= LEAST_TOKEN_BUDGET:
                raise PsylingError(
                    f"{self.device} runs out of memory at {self.token_budget} tokens a pass: try dtype=bfloat16"
                )
            self.token_budget, self.cache_tokens = self.token_budget // 2, self.cache_tokens // 2
            logger.warning("%s ran out of memory: going on with token_budget=%d.", self.device, self.token_budget)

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
