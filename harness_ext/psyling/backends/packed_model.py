"""Runs a transformers model on tokens that form a tree.

Each token gets a slot in one pool of keys and values, and a path is the array of slots from the root to a token.
A step's new tokens are cut into rows of equal width, wherever their sequences begin and end. Each row gathers the
slots that its tokens descend from, and a mask gives each token its own. So linear layers see one large batch with
no padding, attention stays small, and the model's own code does all the arithmetic.

Nothing here waits for the device, so the host prepares one step while the device runs the one before.
"""

import inspect
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

import numpy as np
import torch
from transformers import DynamicCache

from psyling.backends.rows import cut_into_rows
from psyling.backends.tokens import Ints, lengths, ranges

Path = Ints
ROOT: Path = np.empty(0, dtype=np.int64)

_TOKEN_PER_HIDDEN_UNIT = 2  # a token's rough cost, in units of one query attending to one key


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


class Step(NamedTuple):
    """The tokens of one forward pass and all that they descend from, depth first."""

    slots: Ints
    depths: Ints
    new: Ints  # which of them run now
    tokens: Ints  # of those


class StepBuilder:
    """Makes a step of sequences that each go on from some path."""

    def __init__(self, free_slots: Path) -> None:
        self.free_slots, self.latest = free_slots, ROOT
        self.tokens: list[int] = []
        self.unshared: list[Path] = []  # of each path, the part that the one before it lacks
        self.sizes: list[tuple[int, int]] = []  # each path's length, and how many of its last slots are new

    @property
    def room(self) -> int:
        return len(self.free_slots) - len(self.tokens)

    def add(self, prefix: Path, tokens: Sequence[int]) -> Path:
        path = np.concatenate([prefix, self.free_slots[len(self.tokens) : len(self.tokens) + len(tokens)]])
        # A slot stands for its whole prefix, so two paths never meet again once they part.
        shared = np.count_nonzero(prefix[: len(self.latest)] == self.latest[: len(prefix)])
        self.tokens += tokens
        self.unshared.append(path[shared:])
        self.sizes.append((len(path), len(tokens)))
        self.latest = path
        return path

    def build(self) -> Step:
        (whole, new), own = np.array(self.sizes).T, lengths(self.unshared)
        depths, tokens = ranges(whole - own, own), np.array(self.tokens)
        return Step(np.concatenate(self.unshared), depths, ranges(own.cumsum() - new, new), tokens)


class PackedModel:
    def __init__(self, model: Any, device: torch.device, token_budget: int) -> None:
        self.model, self.device, self.token_budget, self.dtype = model, device, token_budget, model.dtype
        self.cache = _SlotCache()
        unwrapped = model.get_base_model() if hasattr(model, "get_base_model") else model
        self.cache_argument = (
            "cache" if "cache" in inspect.signature(unwrapped.forward).parameters else "past_key_values"
        )
        self.token_cost = _TOKEN_PER_HIDDEN_UNIT * model.get_input_embeddings().weight.shape[1]

    def free_slots(self, keep: Iterable[Path]) -> Path:
        """A step's worth of those that are on none of these paths."""
        free = np.ones(self.cache.size + self.token_budget, dtype=bool)
        for path in keep:
            free[path] = False
        return np.flatnonzero(free)[: self.token_budget]

    def step(self, keep: Iterable[Path]) -> StepBuilder:
        return StepBuilder(self.free_slots(keep))

    def send(self, array: Ints) -> torch.Tensor:
        tensor = torch.from_numpy(np.ascontiguousarray(array))
        if self.device.type == "cuda":  # a plain copy would wait until the GPU has done all its work
            return tensor.pin_memory().to(self.device, non_blocking=True)
        return tensor.to(self.device)

    def run(self, step: Step, read: Ints) -> torch.Tensor:
        """The float32 logits after the step's tokens at these indices."""
        rows = cut_into_rows(step.depths, step.new, self.token_cost)
        # Repeats of the last token fill the last row.
        order = np.minimum(np.arange(len(rows.keys) * rows.width), len(step.new) - 1).reshape(-1, rows.width)
        numbers, tokens, positions = self.send(np.stack([order, step.tokens[order], step.depths[step.new[order]]]))
        self.cache.row_slots, first, stop = self.send(np.stack([step.slots[rows.keys], rows.first, rows.stop]))
        self.cache.new_slots = self.send(step.slots[step.new])
        self.cache.size = max(self.cache.size, int(step.slots.max()) + 1)

        is_hidden = (numbers[:, :, None] < first[:, None]).logical_or_(numbers[:, :, None] >= stop[:, None])
        bias = is_hidden.to(self.dtype).mul_(torch.finfo(self.dtype).min)
        with only_logits_at(self.model, self.send(read if len(read) else np.zeros(1, np.int64))):
            output = self.model(
                input_ids=tokens,
                position_ids=positions,
                attention_mask=bias[:, None],
                use_cache=True,
                **{self.cache_argument: self.cache},
            )
        logits: torch.Tensor = output.logits[0, : len(read)].float()
        return logits
