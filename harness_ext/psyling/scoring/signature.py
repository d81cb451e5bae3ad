"""The signature: all that must match before two scores can be compared."""

from dataclasses import dataclass, fields
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainSerializer

from psyling_data.build import digest
from psyling_data.catalog import TaskSpec
from psyling_data.readout import Readout
from psyling_data.standard import is_standard, standards

_SYSTEM = "+system-"


def _readout(given: Any) -> Any:
    return Readout.from_name(given) if isinstance(given, str) else given


@dataclass(frozen=True)
class Signature:
    task: str
    version: str
    data: str
    prompt: str
    readout: Annotated[Readout, BeforeValidator(_readout), PlainSerializer(str)]
    chat: str
    start: str
    precision: str
    limit: str

    def as_text(self) -> dict[str, str]:
        return {field.name: str(getattr(self, field.name)) for field in fields(self)}

    def __str__(self) -> str:
        return "|".join(f"{field}:{value}" for field, value in self.as_text().items())

    @classmethod
    def parse(cls, text: str) -> "Signature | None":
        """The inverse of `str`, for lm-eval's files, which hold it as text."""
        values: dict[str, Any] = dict(part.partition(":")[::2] for part in text.split("|"))
        if list(values) != [field.name for field in fields(cls)]:
            return None
        try:
            values["readout"] = Readout.from_name(values["readout"])
        except ValueError:
            return None
        return cls(**values)

    @property
    def is_chat(self) -> bool:
        return self.chat != "none"

    @property
    def is_whole(self) -> bool:
        return self.limit == "none"

    @property
    def prompt_name(self) -> str:
        return self.prompt.partition("-")[0]

    @property
    def has_system_instruction(self) -> bool:
        return _SYSTEM in self.prompt

    def departures(self, task: TaskSpec) -> dict[str, str]:
        """The fields in which the run differs from the task's standard form, apart from its readout and template."""
        standard = standards().get(task.name)
        differs = {
            "limit": not self.is_whole,
            "version": self.version != str(task.version),
            "data": not is_standard(task.name, self.data),
            "prompt": standard and self.prompt not in [*standard.prompts, "none"],
            "start": self.start in ("none", "space"),
        }
        return {field: getattr(self, field) for field, holds in differs.items() if holds}


def with_system_instruction(prompt: str, instruction: str | None) -> str:
    return f"{prompt}{_SYSTEM}{short_hash(instruction)}" if instruction else prompt


def short_hash(value: object) -> str:
    return digest(value)[:8]
