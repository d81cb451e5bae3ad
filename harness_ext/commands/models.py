"""Loads the model that a command is given."""

from typing import Any

from lm_eval.api.registry import get_model
from lm_eval.utils import simple_parse_args_string

from datasets_builder.errors import PsylingError


def load_model(model: str, backend: str, arguments: str, chat: bool = False) -> Any:
    key = "model" if backend.endswith(("completions", "chat")) else "pretrained"
    # lm-eval reads "cuda:0" as a GPU if there is one, and otherwise as the CPU.
    defaults = {"device": "cuda:0"} if backend.startswith("hf") else {}
    try:
        lm = get_model(backend)(**(defaults | {key: model} | simple_parse_args_string(arguments)))
    except (KeyError, OSError, TypeError, ValueError) as error:
        raise PsylingError(f"cannot load {model} with {backend}: {str(error).splitlines()[0]}") from None
    if chat and getattr(getattr(lm, "tokenizer", None), "chat_template", "unknown") is None:
        raise PsylingError(f"{model} has no chat template: leave out --chat")
    return lm
