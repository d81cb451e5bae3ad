"""From what a user calls a model to the checkpoints that it means."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from psyling.lmeval.weights import WEIGHT_FILES
from psyling.results.finding import natural_order
from psyling.results.model_info import labelled, public_name, public_revision
from psyling_data.errors import PsylingError

VLLM_PARALLELISM = (
    "tensor_parallel_size",
    "data_parallel_size",
    "pipeline_parallel_size",
    "distributed_executor_backend",
)
_CONFIGS = ("config.json", "adapter_config.json")


@dataclass(frozen=True)
class Checkpoint:
    name: str
    source: str
    arguments: dict[str, Any]
    step: int | None = None

    @property
    def revision(self) -> str | None:
        parts = [public_revision(self.arguments), None if self.step is None else f"step{self.step}"]
        return "/".join(filter(None, parts)) or None

    @property
    def label(self) -> str:
        return labelled(self.name, self.revision)

    def resolved(self) -> tuple[str, dict[str, Any]]:
        """What to load. A trainer's checkpoint may be an adapter alone, or leave its tokenizer in the run's folder."""
        if not (folder := Path(self.source)).is_dir():
            return self.source, self.arguments
        own = [{"tokenizer": str(place)} for place in (folder, folder.parent) if _has_tokenizer(place)]
        arguments = (own[0] if own else {}) | self.arguments
        if not (folder / _CONFIGS[1]).exists():
            return self.source, self.arguments if _has_tokenizer(folder) else arguments
        adapter = json.loads((folder / _CONFIGS[1]).read_bytes())
        return adapter["base_model_name_or_path"], {"revision": adapter.get("revision") or "main"} | arguments | {
            "peft": self.source
        }


def _has_weights(folder: Path) -> bool:
    return any(any(folder.glob(pattern)) for pattern in WEIGHT_FILES)


def _has_tokenizer(folder: Path) -> bool:
    return any(folder.glob("tokenizer*"))


def _is_model(folder: Path) -> bool:
    return any((folder / name).is_file() for name in _CONFIGS)


def _expand(given: str, arguments: Mapping[str, Any], is_local: bool) -> Iterator[Checkpoint]:
    name, source = given.split("=", 1) if "=" in given and not Path(given).exists() else ("", given)
    if not (is_local and (folder := Path(source).expanduser()).is_dir()):
        source, _, revision = source.partition("@") if is_local else (source, "", "")
        yield Checkpoint(
            name or public_name(source), source, dict(arguments) | ({"revision": revision} if revision else {})
        )
        return
    inside = sorted((sub for sub in folder.iterdir() if _is_model(sub)), key=natural_order)
    is_model = _is_model(folder) and (not inside or _has_weights(folder))
    if not (inside or is_model):
        raise PsylingError(f"{source}: no config.json here or in a folder directly below")
    for sub in inside:
        yield Checkpoint(f"{name}/{sub.name}" if name else public_name(str(sub)), str(sub), dict(arguments))
    if is_model:
        yield Checkpoint(name or public_name(str(folder)), str(folder), dict(arguments))


def checkpoints(models: Sequence[str], arguments: Mapping[str, Any], is_local: bool) -> list[Checkpoint]:
    """Each is a Hub name with any @revision, a model's folder or a folder of them, after any NAME=."""
    found: dict[str, Checkpoint] = {}
    for checkpoint in (one for given in models for one in _expand(given, arguments, is_local)):
        if (first := found.setdefault(checkpoint.label, checkpoint)) != checkpoint:
            raise PsylingError(f"{first.source} and {checkpoint.source} are both called {first.label}: write NAME=PATH")
    return list(found.values())
