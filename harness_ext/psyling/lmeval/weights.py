"""Which weights a score belongs to: what identifies them, and whether they all loaded."""

import hashlib
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import wraps
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import xxhash

from psyling_data.build import digest
from psyling_data.errors import PsylingError

WEIGHT_FILES = ("*.safetensors", "pytorch_model*.bin", "adapter_model.bin", "*.gguf")
# A trainer's state and a user's notes, which may lie beside these, decide no answer.
_OTHER_FILES = (
    *("*config.json", "params.json", "*.index.json", "*.py", "*.jinja", "chat_template*", "*chat_templates/*"),
    *("tokenizer*", "*vocab*", "merges.txt", "*tokens*.json", "*.model", "*.tiktoken", "tekken.json"),
)
ADAPTERS = ("peft", "delta", "lora_local_path")  # the arguments that name further weights


@contextmanager
def loading(model: object) -> Iterator[None]:
    try:
        yield
    except (ImportError, KeyError, OSError, RuntimeError, TypeError, ValueError) as error:
        raise PsylingError(f"cannot load {model}: {(str(error).strip() or repr(error)).splitlines()[0]}") from error


def hub_options(arguments: Mapping[str, Any]) -> dict[str, Any]:
    options = {name: arguments[name] for name in ("subfolder", "token") if name in arguments}
    return options | {"revision": str(arguments.get("revision") or "main")}


def _file_id(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, xxhash.xxh3_128).hexdigest()


def _place_id(place: str, arguments: Mapping[str, Any], known_file: str) -> str:
    if Path(place).is_dir():
        folder = Path(place, arguments.get("subfolder", ""))
        files = {file for pattern in (*WEIGHT_FILES, *_OTHER_FILES) for file in folder.glob(pattern) if file.is_file()}
        return digest({file.relative_to(folder).as_posix(): _file_id(file) for file in files})[:16]
    from transformers.utils.hub import cached_file, extract_commit_hash

    with loading(place):
        return str(extract_commit_hash(cached_file(place, known_file, **hub_options(arguments)), None))


def stored_id(model: str, arguments: Mapping[str, Any]) -> str:
    """The Hub's commit. With a folder, an adapter or another tokenizer, a hash of every byte that decides an answer."""
    known_files = {"peft": "adapter_config.json", "tokenizer": "tokenizer_config.json"}
    ids = [_place_id(model, arguments, arguments.get("gguf_file", "config.json"))]
    for part in (*ADAPTERS, "tokenizer"):
        if place := arguments.get(part):
            ids.append(_place_id(place, arguments, known_files.get(part, "config.json")))
    return digest(ids)[:16] if ids[1:] else ids[0]


def tokenizer_id(tokenizer: Any) -> str:
    rules = getattr(tokenizer, "backend_tokenizer", None)
    # Not the whole of `rules`, whose padding and truncation change with each call.
    names = ("model", "normalizer", "pre_tokenizer", "post_processor", "decoder")
    states = [part and part.__getstate__() for name in names if rules for part in [getattr(rules, name)]]
    special = [tokenizer.bos_token_id, tokenizer.eos_token_id, tokenizer.mask_token_id]
    return digest([tokenizer.get_vocab(), states, special, tokenizer.chat_template])


def loaded_id(model: Any, tokenizer: Any) -> str:
    """A hash of a torch model as it is now, with any adapter."""
    import torch

    found = xxhash.xxh3_128()
    for name, tensor in model.state_dict().items():
        if isinstance(tensor, torch.Tensor) and not tensor.is_meta:  # offloaded weights are not there to read
            found.update(name.encode())
            found.update(tensor.detach().cpu().contiguous().flatten().view(torch.uint8).numpy().data)
    adapters = {
        name: (one.r, one.lora_alpha)
        for name, one in getattr(model, "peft_config", {}).items()
        if hasattr(one, "lora_alpha")
    }
    config = model.config.to_diff_dict() | {"transformers_version": None}
    return digest([found.hexdigest(), config, adapters, tokenizer_id(tokenizer)])[:16]


def _missing(report: Mapping[str, Any]) -> list[str]:
    return sorted({*report["missing_keys"], *(key for key, *_ in report["mismatched_keys"])})


def missing_from_engine(lm: Any) -> list[str]:
    """vLLM passes over a linear layer that it did not find, so transformers reads the checkpoint too."""
    import transformers

    kinds, arguments = lm._config.architectures or [""], lm.model_args
    if hasattr(transformers, kinds[0]) and not getattr(lm._config, "quantization_config", None):
        options = {"device_map": "meta", "use_kernels": False, "output_loading_info": True, **hub_options(arguments)}
        with suppress(OSError):  # its weights are in a format of vLLM's own
            return _missing(getattr(transformers, kinds[0]).from_pretrained(arguments["model"], **options)[1])
    return []


def noting_missing_weights(create_model: Callable[..., None]) -> Callable[..., None]:
    """For `hf`. transformers and peft only warn of a weight that they did not find, and leave it random."""

    @wraps(create_model)
    def create(lm: Any, *args: Any, **kwargs: Any) -> None:
        model_class, lm.missing_weights = lm.AUTO_MODEL_CLASS, []

        def from_pretrained(*args: Any, **kwargs: Any) -> Any:
            model, report = model_class.from_pretrained(*args, output_loading_info=True, **kwargs)
            lm.missing_weights += _missing(report)
            return model

        def show_warning(message: Any, *args: Any, **kwargs: Any) -> None:
            if "missing adapter keys" in str(message):
                lm.missing_weights += str(message).split("'")[1::2]
            show(message, *args, **kwargs)

        lm.AUTO_MODEL_CLASS, show = SimpleNamespace(from_pretrained=from_pretrained), warnings.showwarning
        try:
            with warnings.catch_warnings():
                warnings.filterwarnings("always", ".*missing adapter keys")
                warnings.showwarning = show_warning
                create_model(lm, *args, **kwargs)
        finally:
            lm.AUTO_MODEL_CLASS = model_class

    return create


def require_whole(lm: Any) -> None:
    if missing := getattr(lm, "missing_weights", None):
        raise PsylingError(
            f"the checkpoint lacks {len(missing)} of this model's weights, such as {missing[0]}, which would be "
            "random. They may be saved under other names, as after torch.compile, or it may be no language model"
        )
