"""Loads an lm-eval backend with the right defaults."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import psyling_hook  # noqa: F401  (in a process that is older than the install, this starts it)
import torch
from lm_eval.api.registry import get_model
from transformers import AutoConfig, AutoModel, GenerationConfig

from psyling.lmeval.backend_view import BackendView, is_masked_model
from psyling.lmeval.capabilities import Capabilities, capabilities_of
from psyling.lmeval.hosted.server import server_of
from psyling.lmeval.plugin import require_supported_lm_eval
from psyling.lmeval.stock_repairs import overwritten_weights
from psyling.lmeval.weights import hub_options, loading
from psyling.results.model_info import EFFORT, is_named_as_tuned
from psyling.runner.checkpoints import VLLM_PARALLELISM
from psyling.runner.devices import best_device, vllm_can_take
from psyling_data.errors import PsylingError

MOST_PARAMETERS_IN_FLOAT32 = 3_500_000_000  # on a GPU: 14 GB of weights
STOCK_BATCH_SIZE = 16
CONCURRENT_REQUESTS = 8


def backend_class(backend: str) -> type:
    require_supported_lm_eval()
    with loading(f"the backend {backend}"):
        found: type = get_model(backend)
    return found


def is_local_backend(backend: str | None) -> bool:
    return backend is None or capabilities_of(backend_class(backend)).is_local


def model_config(model: str, arguments: Mapping[str, Any]) -> Any:
    options = {name: arguments[name] for name in ("trust_remote_code", "gguf_file") if name in arguments}
    with loading(model):
        return AutoConfig.from_pretrained(model, **options, **hub_options(arguments))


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


def default_backend(config: Any, arguments: Mapping[str, Any], generates: bool = False) -> str:
    if is_masked_model(config):
        return "hf-masked"
    if arguments.keys() & set(VLLM_PARALLELISM) or (generates and vllm_can_take(config, arguments)):
        return "vllm-trie"
    return "hf-trie"


def _engine_defaults(config: Any, arguments: Mapping[str, Any], is_quantised: bool) -> dict[str, Any]:
    # As on hf. By default vLLM takes the tokenizer from the main branch, and Mistral's in a class of its own.
    revision = None if "tokenizer" in arguments else arguments.get("revision")
    defaults: dict[str, Any] = {"batch_size": "auto", "tokenizer_mode": "hf", "tokenizer_revision": revision}
    if not is_quantised:
        # vLLM's "auto" would halve a float32 checkpoint, and some models refuse any type but their own.
        defaults["dtype"] = str(config.dtype or torch.float32).removeprefix("torch.")
        defaults["hf_overrides"] = {} if "lora_local_path" in arguments else {"head_dtype": "float32"}
    return defaults


def _defaults(can: Capabilities, config: Any, arguments: Mapping[str, Any]) -> dict[str, Any]:
    is_quantised = bool(getattr(config, "quantization_config", None) or arguments.get("quantization"))
    if can.is_engine:
        return _engine_defaults(config, arguments, is_quantised)
    device = arguments.get("device") or best_device()
    fits = device == "cpu" or 0 < (parameter_count(config) or 0) <= MOST_PARAMETERS_IN_FLOAT32
    return ({"dtype": "float32"} if fits and not is_quantised else {}) | {
        "device": device,
        "batch_size": STOCK_BATCH_SIZE,
    }


def load_backend(model: Any, backend: str, config: Any, arguments: Mapping[str, Any]) -> Any:
    """`model` is a name, a folder or a torch model. A hosted one has no `config`."""
    can, given = capabilities_of(make := backend_class(backend)), dict(arguments)
    if can.is_engine and "peft" in given:
        raise PsylingError("an adapter runs on hf-trie; for vLLM, merge it into its model")
    if can.is_masked and given.get("word_boundary"):
        raise PsylingError("the word-boundary correction needs a causal model")
    if (effort := given.pop(EFFORT, None)) and can.is_local:
        given["chat_template_args"] = given.get("chat_template_args", {}) | {EFFORT: effort}
    if not can.is_local:
        defaults = {"model": model, "num_concurrent": CONCURRENT_REQUESTS}
    elif isinstance(model, str):
        defaults = {"pretrained": model} | _defaults(can, config, given)
    else:
        defaults = {"pretrained": model, "batch_size": STOCK_BATCH_SIZE}
    with loading(model if isinstance(model, str) else type(model).__name__):
        lm = make(**(defaults | given))
    BackendView(lm).require_fitting_model()
    return lm


def require_chat_template(lm: Any) -> None:
    if getattr(getattr(lm, "tokenizer", None), "chat_template", "unknown") is None:
        raise PsylingError("this model has no chat template: leave out --chat")


def is_instruction_tuned(lm: Any, name: str, model: str, arguments: Mapping[str, Any]) -> bool:
    """Some base models ship a chat template too, but its turns do not end in their own end-of-text token."""
    view = BackendView(lm)
    if not view.is_local:
        server = server_of(view)
        return server.protocol.takes_messages if server else "Chat" in view.name
    if not view.tokenizer.chat_template:
        return False
    turns = [{"role": "user", "content": "?"}, {"role": "assistant", "content": "<reply>"}]
    after_reply = view.tokenizer.apply_chat_template(turns, tokenize=False).rpartition("<reply>")[2]
    stored = None if view.can.is_engine else getattr(getattr(lm.model, "generation_config", None), "eos_token_id", None)
    if view.can.is_engine:
        with suppress(OSError):  # not every model has one
            stored = GenerationConfig.from_pretrained(model, **hub_options(arguments)).eos_token_id
    ends = {view.tokenizer.eos_token_id, *(stored if isinstance(stored, list) else [stored])} - {None}
    return is_named_as_tuned(name) or not ends.isdisjoint(view.tokenizer.encode(after_reply, add_special_tokens=False))
