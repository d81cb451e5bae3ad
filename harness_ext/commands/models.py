"""Loads the model that a command is given."""

from typing import Any

from lm_eval.api.registry import get_model
from lm_eval.utils import simple_parse_args_string
from transformers import AutoConfig

from datasets_builder.errors import PsylingError
from harness_ext.backend_view import BackendView, is_masked_model


def load_model(model: str, backend: str | None, arguments: str, chat: bool = False) -> Any:
    """Without a backend, `hf-masked` for a masked model and otherwise `hf-trie`."""
    given = simple_parse_args_string(arguments)
    try:
        if backend is None:
            options = {name: given[name] for name in ("revision", "subfolder", "trust_remote_code") if name in given}
            backend = "hf-masked" if is_masked_model(AutoConfig.from_pretrained(model, **options)) else "hf-trie"
        if backend == "hf-masked" and given.get("word_boundary"):
            raise PsylingError("the word-boundary correction needs a causal model")
        # lm-eval reads "cuda:0" as a GPU if there is one, and otherwise as the CPU.
        defaults = {"device": "cuda:0"} if backend.startswith("hf") else {}
        defaults["model" if backend.endswith(("completions", "chat")) else "pretrained"] = model
        lm = get_model(backend)(**(defaults | given))
    except (KeyError, OSError, TypeError, ValueError) as error:
        raise PsylingError(f"cannot load {model}: {str(error).splitlines()[0]}") from None
    BackendView(lm).require_fitting_model()
    if chat and getattr(getattr(lm, "tokenizer", None), "chat_template", "unknown") is None:
        raise PsylingError(f"{model} has no chat template: leave out --chat")
    return lm
