"""The signature: all that must match before two scores can be compared."""

from dataclasses import asdict, dataclass, fields

from psyling.lmeval.backend_view import MASKED
from psyling_data.build import digest
from psyling_data.catalog import TaskSpec
from psyling_data.standard import is_standard, standards

TRAINED = "trained"  # how a reference system's readout starts


@dataclass(frozen=True)
class Signature:
    task: str
    version: str
    data: str
    prompt: str
    readout: str
    chat: str
    start: str
    precision: str
    limit: str

    def __str__(self) -> str:
        return "|".join(f"{field}:{value}" for field, value in asdict(self).items())

    @property
    def is_masked(self) -> bool:
        return "+masked" in self.readout

    def departures(self, task: TaskSpec) -> list[str]:
        """How the run differs from the task's standard form, apart from a chat template or a masked model."""
        standard = standards().get(task.name)
        usual_readout = "generation-greedy-200" if task.readout == "generation" else task.readout
        is_own_way = self.readout.removesuffix(f"+{MASKED}") == usual_readout
        found = {
            f"limit {self.limit}": self.limit != "none",
            f"version {self.version}": self.version != str(task.version),
            f"data {self.data}": not is_standard(task.name, self.data),
            f"prompt {self.prompt}": standard and self.prompt not in [*standard.prompts, "none"],
            f"readout {self.readout}": not is_own_way and not self.readout.startswith(TRAINED),
            f"start {self.start}": self.start in ("none", "space"),
        }
        return [departure for departure, holds in found.items() if holds]

    @classmethod
    def parse(cls, text: str) -> "Signature | None":
        values = dict(part.partition(":")[::2] for part in text.split("|"))
        return cls(**values) if list(values) == [field.name for field in fields(cls)] else None


def short_hash(value: object) -> str:
    return digest(value)[:8]
