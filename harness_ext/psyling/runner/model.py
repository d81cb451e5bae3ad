"""A model that is loaded once, and used often."""

import logging
import os
import random
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from copy import copy, deepcopy
from dataclasses import replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import torch

from psyling.lmeval.stock_repairs import in_eval_mode, replaced
from psyling.lmeval.weights import ADAPTERS, loaded_id, stored_id
from psyling.results.model_info import public_name
from psyling.runner.checkpoints import Checkpoint, checkpoints
from psyling.runner.loading import default_backend, is_local_backend, load_backend, model_config
from psyling_data.errors import PsylingError


class Model:
    """From `psyling.load_model`."""

    def __init__(self, checkpoint: Checkpoint, backend: str | None, generates: bool = False) -> None:
        """Nothing is loaded until `lm` is asked for, so that a finished run is resumed at once."""
        self.checkpoint, is_local = checkpoint, is_local_backend(backend)
        self.source, self.arguments = checkpoint.resolved() if is_local else (checkpoint.source, checkpoint.arguments)
        self.config = model_config(self.source, self.arguments) if is_local else None
        self.backend = backend or default_backend(self.config, self.arguments, generates)
        self._sha = stored_id(self.source, self.arguments) if is_local else None

    @cached_property
    def lm(self) -> Any:
        """The lm-eval backend."""
        return load_backend(self.source, self.backend, self.config, self.arguments)

    def sha(self) -> str | None:
        """What identifies a local model's weights, adapter, tokenizer and chat template."""
        return self._sha

    @cached_property
    def provenance(self) -> dict[str, str]:
        """For a signature."""
        found = {"model": public_name(self.source), "revision": str(self._sha)}
        if adapters := [public_name(self.arguments[name]) for name in ADAPTERS if name in self.arguments]:
            base = {name: value for name, value in self.arguments.items() if name not in ADAPTERS}
            found |= {"revision": stored_id(self.source, base), "adapter": f"{adapters[0]}@{self._sha}"}
        return found

    def called(self, name: str | None, step: int | None) -> Self:
        """The same model, under another name or at a training step."""
        renamed = copy(self)
        renamed.checkpoint = replace(self.checkpoint, name=name or self.checkpoint.name, step=step)
        return renamed

    def in_use(self) -> AbstractContextManager[None]:
        """Around all that runs it."""
        return nullcontext()

    def __repr__(self) -> str:
        return f"<psyling.Model {self.checkpoint.label} on {self.backend}>"


class ModelInMemory(Model):
    """The caller's own, which may be trained further between two uses."""

    def __init__(self, model: Any, tokenizer: Any, backend: str | None, arguments: Mapping[str, Any]) -> None:
        self.module = model = getattr(model, "_orig_mod", model)  # without torch.compile, which would compile anew
        if getattr(model, "get_output_embeddings", lambda: None)() is None:
            raise PsylingError(f"a {type(model).__name__} is no language model with a transformers head")
        if tokenizer is None and not model.name_or_path:
            raise PsylingError("this model has no name to find a tokenizer by: pass tokenizer=")
        self.source, self.arguments, self.config = model.name_or_path, dict(arguments), model.config
        self.checkpoint = Checkpoint(public_name(self.source or type(model).__name__), self.source, self.arguments)
        self.backend = backend or default_backend(self.config, {})
        # lm-eval gives the tokenizer a padding token, and ties weights that the model may hold apart.
        notices = logging.getLogger("lm_eval.models.huggingface")  # that it was given a model, and no name
        with self.in_use(), replaced(model, "tie_weights", lambda: None), replaced(notices, "disabled", True):
            self.lm = load_backend(
                model, self.backend, self.config, self.arguments | {"tokenizer": deepcopy(tokenizer)}
            )

    def sha(self) -> str:
        return loaded_id(self.module, self.lm.tokenizer)

    @cached_property
    def provenance(self) -> dict[str, str]:
        return {"model": self.checkpoint.name, "revision": "in memory"}

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """In eval mode, and without drawing any of the random numbers that training would have had."""
        device, states = self.module.device, (random.getstate(), np.random.get_state())
        if "lm" in vars(self):
            self.lm._device = device  # a trainer moves the model
        with ExitStack() as stack:
            stack.callback(random.setstate, states[0])
            stack.callback(np.random.set_state, states[1])
            stack.enter_context(torch.random.fork_rng([device] if device.type == "cuda" else []))
            stack.enter_context(in_eval_mode(self.module))
            if plain := getattr(self.module, "_original_forward", None):  # before a trainer's mixed precision
                stack.enter_context(replaced(self.module, "forward", plain))
            yield


def named_checkpoint(name: str | os.PathLike[str], backend: str | None, arguments: Mapping[str, Any]) -> Checkpoint:
    first, *others = checkpoints([os.fspath(name)], arguments, is_local_backend(backend))
    if others:
        raise PsylingError(f"{name} holds {len(others) + 1} models: name one, such as {first.source}")
    adapter = next((arguments[name] for name in ADAPTERS if name in arguments), None)
    return replace(first, name=public_name(adapter)) if adapter else first


def load_model(model: Any, *, tokenizer: Any = None, backend: str | None = None, **model_args: Any) -> Model:
    """Loads a model once, for `psyling.run` and `psyling.surprisal`.

    Args:
        model: A Hub name with any @revision, a model's or an adapter's folder, a hosted model's name, or a
            transformers model. That is scored as it is at each use, in eval mode, and is handed back unchanged.
        tokenizer: By default the model's own. A name, or with a model in memory also a tokenizer.
        backend: An lm-eval backend. By default hf-trie, or hf-masked for a masked model.
        **model_args: lm-eval's, such as dtype="bfloat16" or base_url=.

    Example:
        >>> psyling.load_model("distilbert/distilgpt2")
        <psyling.Model distilbert/distilgpt2 on hf-trie>
    """
    if isinstance(model, Model):
        if tokenizer is not None or backend or model_args:
            raise PsylingError("this model is loaded already: give its backend and arguments to load_model")
        return model
    if not isinstance(model, str | os.PathLike):
        return ModelInMemory(model, tokenizer, backend, model_args)
    if tokenizer is not None:
        if not isinstance(tokenizer, str | os.PathLike):
            raise PsylingError("with a model's name, give the tokenizer's name or folder too")
        model_args["tokenizer"] = os.fspath(tokenizer)
    loaded = Model(named_checkpoint(model, backend, model_args), backend)
    _ = loaded.lm
    return loaded
