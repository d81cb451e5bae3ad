"""Loads a model with the right defaults."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, cast

import torch
from lm_eval.api.registry import get_model
from transformers import AutoConfig, AutoModel, GenerationConfig
from transformers.utils.hub import cached_file, extract_commit_hash

from psyling.lmeval.backend_view import BackendView, is_masked_model
from psyling.lmeval.stock_repairs import overwritten_weights
from psyling.results.model_info import is_named_as_tuned
from psyling.runner.checkpoints import VLLM_PARALLELISM, is_local_backend, weight_files
from psyling_data.errors import PsylingError

MOST_PARAMETERS_IN_FLOAT32 = 3_500_000_000  # on a GPU: 14 GB of weights
STOCK_BATCH_SIZE = 16
_SAMPLES, _SAMPLE_BYTES = 256, 4096


@contextmanager
def loading(model: str) -> Iterator[None]:
    try:
        yield
    except (ImportError, KeyError, OSError, TypeError, ValueError) as error:
        raise PsylingError(f"cannot load {model}: {(str(error).strip() or repr(error)).splitlines()[0]}") from None


def _hub_options(arguments: Mapping[str, Any]) -> dict[str, Any]:
    options = {name: arguments[name] for name in ("subfolder", "token") if name in arguments}
    return options | {"revision": str(arguments.get("revision", "main"))}


def model_config(model: str, arguments: Mapping[str, Any]) -> Any:
    options = {name: arguments[name] for name in ("trust_remote_code", "gguf_file") if name in arguments}
    with loading(model):
        return AutoConfig.from_pretrained(model, **options, **_hub_options(arguments))


def weights_id(model: str, arguments: Mapping[str, Any]) -> str | None:
    """The Hub's commit. Of a folder, a hash of samples from all through its weights."""
    if not Path(model).is_dir():
        with loading(model):
            config = cached_file(model, arguments.get("gguf_file", "config.json"), **_hub_options(arguments))
        return cast(str | None, extract_commit_hash(config, None))
    found = hashlib.sha256()
    for path in weight_files(Path(model, arguments.get("subfolder", ""))):
        with path.open("rb") as file:
            for number in range(_SAMPLES):
                file.seek(path.stat().st_size * number // _SAMPLES)
                found.update(file.read(_SAMPLE_BYTES))
    return found.hexdigest()[:16]


def parameter_count(config: Any) -> int | None:
    """Without an untied output layer, which only a loaded model shows."""
    with suppress(ValueError), torch.device("meta"):
        return int(AutoModel.from_config(config, trust_remote_code=False).num_parameters())
    return None


def loaded_parameters(lm: Any, config: Any) -> int | None:
    """With the weights that lm-eval has overwritten, since our tasks run with them."""
    model: Any = getattr(lm, "model", None)
    if not hasattr(model, "num_parameters"):
        return parameter_count(config) if config else None
    return int(model.num_parameters() + sum(model.get_parameter(name).numel() for name in overwritten_weights(model)))


def default_backend(config: Any, arguments: Mapping[str, Any]) -> str:
    if is_masked_model(config):
        return "hf-masked"
    return "vllm-trie" if arguments.keys() & set(VLLM_PARALLELISM) else "hf-trie"


def _defaults(backend: str, config: Any, arguments: Mapping[str, Any]) -> dict[str, Any]:
    on_gpu = torch.cuda.is_available() and arguments.get("device") != "cpu"
    fits = not on_gpu or 0 < (parameter_count(config) or 0) <= MOST_PARAMETERS_IN_FLOAT32
    precision = {"dtype": "float32"} if fits and not getattr(config, "quantization_config", None) else {}
    if not backend.startswith("vllm"):
        return precision | {"device": "cuda:0" if on_gpu else "cpu", "batch_size": STOCK_BATCH_SIZE}
    # As on hf. By default vLLM takes the tokenizer from the main branch, and Mistral's in a class of its own.
    revision = None if "tokenizer" in arguments else arguments.get("revision")
    return precision | {"batch_size": "auto", "tokenizer_mode": "hf", "tokenizer_revision": revision}


def load_model(model: str, backend: str | None, arguments: Mapping[str, Any], chat: bool = False) -> Any:
    defaults: dict[str, Any] = {"model": model}
    if backend and backend.startswith("anthropic-chat"):
        defaults["eos_string"] = "\n\nHuman:"  # or lm-eval sends a stop sequence of null
    if backend is None or is_local_backend(backend):
        config = model_config(model, arguments)
        backend = backend or default_backend(config, arguments)
        defaults = {"pretrained": model} | _defaults(backend, config, arguments)
    if backend.startswith("vllm") and "peft" in arguments:
        raise PsylingError("an adapter runs on hf-trie; for vLLM, merge it into its model")
    if backend == "hf-masked" and arguments.get("word_boundary"):
        raise PsylingError("the word-boundary correction needs a causal model")
    with loading(model):
        lm = get_model(backend)(**(defaults | dict(arguments)))
    BackendView(lm).require_fitting_model()
    if chat and getattr(getattr(lm, "tokenizer", None), "chat_template", "unknown") is None:
        raise PsylingError(f"{model} has no chat template: leave out --chat")
    return lm


def is_instruction_tuned(lm: Any, name: str, model: str, arguments: Mapping[str, Any]) -> bool:
    """Some base models ship a chat template too, but its turns do not end in their own end-of-text token."""
    view = BackendView(lm)
    if not view.is_local:
        return "Chat" in view.name
    if not view.tokenizer.chat_template:
        return False
    turns = [{"role": "user", "content": "?"}, {"role": "assistant", "content": "<reply>"}]
    after_reply = view.tokenizer.apply_chat_template(turns, tokenize=False).rpartition("<reply>")[2]
    stored = None
    with suppress(OSError):  # not every model has one
        stored = GenerationConfig.from_pretrained(model, **_hub_options(arguments)).eos_token_id
    ends = {view.tokenizer.eos_token_id, *(stored if isinstance(stored, list) else [stored])} - {None}
    return is_named_as_tuned(name) or not ends.isdisjoint(view.tokenizer.encode(after_reply, add_special_tokens=False))
