"""What a backend can do, from its class. Nothing else tells backends apart, least of all their names."""

import inspect
from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True)
class Capabilities:
    is_local: bool  # it loads weights; any other asks a server
    is_engine: bool  # vLLM: it batches by itself, and runs no transformers model
    is_masked: bool
    generation: bool
    likelihoods: bool = True  # only a loaded backend shows that it gives none


def _parameters(backend: type) -> list[list[str]]:
    """Of each constructor up the line."""
    return [
        list(inspect.signature(vars(base)["__init__"]).parameters)
        for base in backend.__mro__
        if "__init__" in vars(base)
    ]


@cache
def capabilities_of(backend: type) -> Capabilities:
    constructors, is_masked = _parameters(backend), getattr(backend, "is_masked", False)
    return Capabilities(
        is_local=any(names[1:2] == ["pretrained"] for names in constructors),
        is_engine=any({"tokenizer_mode", "tokenizer_revision"} <= set(names) for names in constructors),
        is_masked=is_masked,
        generation=not is_masked,
    )
