"""Loads a model with the right defaults."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import torch
from lm_eval.api.registry import get_model
from transformers import AutoConfig, AutoModel

from datasets_builder.errors import PsylingError
from harness_ext.backend_view import BackendView, is_masked_model
from harness_ext.results.model_info import is_named_as_tuned

VLLM_PARALLELISM = (
    "tensor_parallel_size",
    "data_parallel_size",
    "pipeline_parallel_size",
    "distributed_executor_backend",
)
MOST_PARAMETERS_IN_FLOAT32 = 3_500_000_000  # on a GPU: 14 GB of weights
STOCK_BATCH_SIZE = 16


@contextmanager
def loading(model: str) -> Iterator[None]:
    try:
        yield
    except (ImportError, KeyError, OSError, TypeError, ValueError) as error:
        raise PsylingError(f"cannot load {model}: {(str(error).strip() or repr(error)).splitlines()[0]}") from None


def is_local_backend(backend: str | None) -> bool:
    return backend is None or backend.startswith(("hf", "vllm"))


def model_config(model: str, arguments: Mapping[str, Any]) -> Any:
    options = {name: arguments[name] for name in ("subfolder", "trust_remote_code", "token") if name in arguments}
    with loading(model):
        return AutoConfig.from_pretrained(model, revision=str(arguments.get("revision", "main")), **options)


def parameter_count(config: Any) -> int | None:
    """Without an untied output layer, which only a loaded model shows."""
    with suppress(ValueError), torch.device("meta"):
        return int(AutoModel.from_config(config, trust_remote_code=False).num_parameters())
    return None


def default_backend(config: Any, arguments: Mapping[str, Any]) -> str:
    if is_masked_model(config):
        return "hf-masked"
    return "vllm-trie" if arguments.keys() & set(VLLM_PARALLELISM) else "hf-trie"


def _defaults(backend: str, config: Any, arguments: Mapping[str, Any]) -> dict[str, Any]:
    on_gpu = torch.cuda.is_available() and arguments.get("device") != "cpu"
    fits = not on_gpu or 0 < (parameter_count(config) or 0) <= MOST_PARAMETERS_IN_FLOAT32
    precision = {"dtype": "float32"} if fits and not getattr(config, "quantization_config", None) else {}
    if backend.startswith("vllm"):
        return precision | {"batch_size": "auto"}
    return precision | {"device": "cuda:0" if on_gpu else "cpu", "batch_size": STOCK_BATCH_SIZE}


def load_model(model: str, backend: str | None, arguments: Mapping[str, Any], chat: bool = False) -> Any:
    defaults: dict[str, Any] = {"model": model}
    if backend is None or is_local_backend(backend):
        config = model_config(model, arguments)
        backend = backend or default_backend(config, arguments)
        defaults = {"pretrained": model} | _defaults(backend, config, arguments)
    if backend == "hf-masked" and arguments.get("word_boundary"):
        raise PsylingError("the word-boundary correction needs a causal model")
    with loading(model):
        lm = get_model(backend)(**(defaults | dict(arguments)))
    BackendView(lm).require_fitting_model()
    if chat and getattr(getattr(lm, "tokenizer", None), "chat_template", "unknown") is None:
        raise PsylingError(f"{model} has no chat template: leave out --chat")
    return lm


def is_instruction_tuned(lm: Any, name: str) -> bool:
    """Some base models ship a chat template too, but its turns do not end in their own end-of-text token."""
    view = BackendView(lm)
    if not view.is_local:
        return "Chat" in view.name
    if not view.tokenizer.chat_template:
        return False
    turns = [{"role": "user", "content": "?"}, {"role": "assistant", "content": "<reply>"}]
    after_reply = view.tokenizer.apply_chat_template(turns, tokenize=False).rpartition("<reply>")[2]
    stored = getattr(getattr(lm.model, "generation_config", None), "eos_token_id", None)
    ends = {view.tokenizer.eos_token_id, *(stored if isinstance(stored, list) else [stored])} - {None}
    return is_named_as_tuned(name) or not ends.isdisjoint(view.tokenizer.encode(after_reply, add_special_tokens=False))
