"""What a stored result says of its model. These files are shared, so no key or local path gets in."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from psyling.scoring.signature import short_hash

Kind = Literal["base", "instruction-tuned", "masked", "encoder-decoder", "API", "reference system"]
Name = Annotated[str, Field(min_length=1, max_length=300, pattern=r"^[^\x00-\x1f]*$")]

EFFORT = "reasoning_effort"
# Those that can change a score. Any other may be a secret.
_SHAREABLE = {
    *("dtype", "mixed_precision_dtype", "quantization", "load_in_4bit", "load_in_8bit", "word_boundary", "open_end"),
    *("add_bos_token", "prefix_token_id", "max_length", "max_model_len", "enable_thinking", "trust_remote_code"),
    EFFORT,
}
_STEP = re.compile(
    r"(?<![a-z])(?:(?:global_?)?step|checkpoint|ckpt|iter)[-_=]?(\d{1,12})(?:[-_]tokens\w+)?", re.IGNORECASE
)
_SAYS_NOTHING = re.compile(rf"{_STEP.pattern}|final|best|last|latest|model|hf|checkpoints?|\d+", re.IGNORECASE)
_TUNED = re.compile(r"instruct|chat|-it\b", re.IGNORECASE)


class ModelInfo(BaseModel, frozen=True):
    name: Name
    revision: Name | None = None
    sha: str | None = None  # the Hub's commit, or a hash of all that decides the answers
    kind: Kind
    parameters: Annotated[int, Field(gt=0, lt=10**15)] | None = None
    backend: str
    arguments: dict[str, str] = {}
    server: str | None = None  # a hash of its address, unless that is the provider's own
    served_as: list[Name] = []  # the versions that a server named

    @property
    def label(self) -> str:
        return labelled(self.name, self.revision, self.arguments.get(EFFORT), self.server)

    @property
    def settings(self) -> dict[str, str]:
        """The arguments that neither a signature nor the label may show."""
        return {k: v for k, v in self.arguments.items() if k not in ("dtype", "trust_remote_code", EFFORT)}


def model_kind(*, is_local: bool, is_masked: bool, is_seq2seq: bool, is_tuned: bool) -> Kind:
    kinds: dict[Kind, bool] = {
        "masked": is_masked,
        "API": not is_local,
        "encoder-decoder": is_seq2seq,
        "instruction-tuned": is_tuned,
    }
    return next((kind for kind, holds in kinds.items() if holds), "base")


def labelled(name: str, revision: str | None, effort: str | None = None, server: str | None = None) -> str:
    label = f"{name}@{revision}" if revision else name
    details = [f"{what} {value}" for what, value in [("effort", effort), ("server", server)] if value]
    return f"{label} ({', '.join(details)})" if details else label


def public_versions(served_as: Iterable[str]) -> list[str]:
    """A server may name its model by a path."""
    return sorted({"".join(filter(str.isprintable, public_name(version)))[:100] for version in served_as} - {""})


def public_name(model: str) -> str:
    """A Hub name as it is. Of a path or URL its end, from the last part that is not like "step100" or "final"."""
    is_local = Path(model).exists()
    if not is_local and re.fullmatch(r"(?![.~])[^/\\]+(/[^/\\]+)?", model) and not re.match(r"[A-Za-z]:", model):
        return model
    if cached := re.search(r"models--([\w.-]+?)--([\w.-]+)[/\\]snapshots", model):
        return f"{cached[1]}/{cached[2]}"
    place = str(Path(model).absolute()) if is_local else re.sub(r"(?<=://)[^/]*@|[?#].*", "", model)
    place = re.sub(r"^(~|/root|(/home|/Users|\w:\\Users)[/\\][^/\\]+)(?=[/\\])", "", os.path.normpath(place))
    parts = [part for part in re.split(r"[/\\]", place) if part] or ["model"]
    named = max((at for at, part in enumerate(parts) if not _SAYS_NOTHING.fullmatch(part)), default=0)
    return "/".join(parts[named:])


def public_revision(arguments: Mapping[str, Any]) -> str | None:
    parts = [str(arguments.get(name) or "") for name in ("revision", "subfolder")]
    return "/".join(public_name(part) for part in parts if part not in ("", "main")) or None


def shareable(arguments: Mapping[str, Any], generation: Mapping[str, Any] | None = None) -> dict[str, str]:
    """With the reasoning effort, wherever it was given."""
    given = dict(arguments)
    for place in (arguments.get("chat_template_args"), generation):
        if isinstance(place, dict) and EFFORT in place:
            given[EFFORT] = place[EFFORT]
    return {k: str(v) for k, v in given.items() if k in _SHAREABLE and re.fullmatch(r"[\w.-]{1,20}", str(v))}


def is_named_as_tuned(name: str) -> bool:
    return bool(_TUNED.search(name))


def training_step(label: str) -> tuple[str, int] | None:
    """The series that a checkpoint belongs to, and its step."""
    found = list(_STEP.finditer(label))
    if not found:
        return None
    return (label[: found[-1].start()] + label[found[-1].end() :]).strip("@/-_ ") or "checkpoints", int(found[-1][1])


def file_name(label: str) -> str:
    """Safe on any system, and different for different labels."""
    plain = re.sub(r"[^A-Za-z0-9@.-]", "_", label.replace("/", "__"))
    is_faithful = re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9@./-]{0,99}(?<!\.)", label)
    return plain if is_faithful else f"{plain[:80].strip('.-')}-{short_hash(label)}".lstrip("-")
