"""Runs a transformers model on tokens that form a tree.

Each token gets a slot in one pool of keys and values, and a path is the array of slots from the root to a token.
A step's new tokens are cut into rows of equal width, wherever their sequences begin and end. Each row gathers the
slots that its tokens descend from, and a mask gives each token its own. So linear layers see one large batch with
no padding, attention stays small, and the model's own code does all the arithmetic.
"""

import inspect
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import DynamicCache

Path = NDArray[np.int64]
ROOT: Path = np.empty(0, dtype=np.int64)

# Rough costs in units of one query attending to one key. They choose the rows' width, and change no result.
_GATHERING_A_KEY = 12
_TOKEN_PER_HIDDEN_UNIT = 2


class _SlotCache(DynamicCache):
    def __init__(self) -> None:
        super().__init__()
        self.pools: dict[tuple[int, str], torch.Tensor] = {}
        self.size = 0
        self.new_slots = self.row_slots = torch.empty(0)

    def update(
        self, keys: torch.Tensor, values: torch.Tensor, layer: int, *_: Any, **__: Any
    ) -> tuple[torch.Tensor, ...]:
        return self._exchange((layer, "keys"), keys), self._exchange((layer, "values"), values)

    def _exchange(self, name: tuple[int, str], states: torch.Tensor) -> torch.Tensor:
        """Stores the new tokens' states, and returns what each row attends to."""
        by_token = states.transpose(1, 2).flatten(0, 1)
        pool = self.pools.get(name, by_token[:0])
        if len(pool) < self.size:
            grown = pool.new_empty((self.size + self.size // 2, *pool.shape[1:]))
            grown[: len(pool)] = pool
            pool = self.pools[name] = grown
        pool.index_copy_(0, self.new_slots.to(pool.device), by_token[: len(self.new_slots)])
        gathered = pool.index_select(0, self.row_slots.flatten().to(pool.device))
        return gathered.view(*self.row_slots.shape, *pool.shape[1:]).transpose(1, 2)


def only_logits_at(model: Any, tokens: torch.Tensor) -> AbstractContextManager[Any]:
    """Within it, the model projects only these tokens onto the vocabulary. They are counted through all rows."""

    def select(_: Any, inputs: tuple[torch.Tensor, ...]) -> torch.Tensor:
        return inputs[0].flatten(0, 1)[tokens.to(inputs[0].device)][None]

    hook: AbstractContextManager[Any] = model.get_output_embeddings().register_forward_pre_hook(select)
    return hook


class Step:
    """The tokens of one forward pass."""

    def __init__(self, free_slots: Path) -> None:
        self.free_slots = free_slots
        self.tokens: list[int] = []
        self.runs: list[tuple[Path, int]] = []  # a path, and how many of its last slots are new

    @property
    def room(self) -> int:
        return len(self.free_slots) - len(self.tokens)

    def add(self, prefix: Path, tokens: Sequence[int]) -> Path:
        path = np.concatenate([prefix, self.free_slots[len(self.tokens) : len(self.tokens) + len(tokens)]])
        self.tokens += tokens
        self.runs.append((path, len(tokens)))
        return path


class PackedModel:
    def __init__(self, model: Any, device: torch.device, token_budget: int) -> None:
        self.model, self.device, self.token_budget = model, device, token_budget
        self.cache = _SlotCache()
        unwrapped = model.get_base_model() if hasattr(model, "get_base_model") else model
        self.cache_argument = (
            "cache" if "cache" in inspect.signature(unwrapped.forward).parameters else "past_key_values"
        )
        self.token_cost = _TOKEN_PER_HIDDEN_UNIT * model.get_input_embeddings().weight.shape[1]

    def step(self, keep: Iterable[Path]) -> Step:
        """Frees every slot that is not on one of these paths."""
        free = np.ones(self.cache.size + self.token_budget, dtype=bool)
        for path in keep:
            free[path] = False
        return Step(np.flatnonzero(free)[: self.token_budget])

    def run(self, step: Step, read: Sequence[int]) -> torch.Tensor:
        """The float32 logits after the step's tokens at these indices."""
        count = len(step.tokens)
        self.cache.size = max(self.cache.size, int(step.free_slots[count - 1]) + 1)
        visible, positions = self._ancestry(step)
        width, row_sees = self._rows(visible)
        # Repeats of the last token fill the last row.
        order = np.minimum(np.arange(len(row_sees) * width), count - 1).reshape(-1, width)
        slots = np.argsort(~row_sees, axis=1, kind="stable")[:, : row_sees.sum(axis=1).max()]
        mask = np.stack([visible[tokens][:, columns] for tokens, columns in zip(order, slots, strict=True)])
        # A short row's spare columns may name slots that were never written, and masking cannot hide a NaN.
        slots = np.where(np.take_along_axis(row_sees, slots, axis=1), slots, slots[:, :1])

        self.cache.new_slots, self.cache.row_slots = self._tensor(step.free_slots[:count]), self._tensor(slots)
        bias = torch.zeros(mask.shape, dtype=self.model.dtype, device=self.device)
        bias.masked_fill_(~self._tensor(mask), torch.finfo(bias.dtype).min)
        wanted = self._tensor(np.array(read or [0]))

        with only_logits_at(self.model, wanted):
            output = self.model(
                input_ids=self._tensor(np.array(step.tokens)[order]),
                position_ids=self._tensor(positions[order]),
                attention_mask=bias[:, None],
                use_cache=True,
                **{self.cache_argument: self.cache},
            )
        logits: torch.Tensor = output.logits[0, : len(read)].float()
        return logits

    def _tensor(self, array: NDArray[Any]) -> torch.Tensor:
        return torch.from_numpy(array).to(self.device)

    def _ancestry(self, step: Step) -> tuple[NDArray[np.bool_], Path]:
        """Which slots each new token sees, and its position."""
        visible = np.zeros((len(step.tokens), self.cache.size), dtype=bool)
        positions = np.empty(len(step.tokens), dtype=np.int64)
        start = 0
        for path, new in step.runs:
            visible[start, path[: len(path) - new + 1]] = True
            for index in range(1, new):
                visible[start + index] = visible[start + index - 1]
                visible[start + index, path[index - new]] = True
            positions[start : start + new] = range(len(path) - new, len(path))
            start += new
        return visible, positions

    def _rows(self, visible: NDArray[np.bool_]) -> tuple[int, NDArray[np.bool_]]:
        """The cheapest width, and the slots that each row then sees."""
        options = []
        width, sees = 1, visible
        while True:
            keys = np.count_nonzero(sees, axis=1).max()
            width = min(width, len(visible))
            options.append((len(sees) * (width * (self.token_cost + keys) + _GATHERING_A_KEY * keys), width, sees))
            if len(sees) == 1:
                return min(options, key=lambda option: option[0])[1:]
            paired = sees[::2].copy()
            paired[: len(sees) // 2] |= sees[1::2]
            width, sees = 2 * width, paired
