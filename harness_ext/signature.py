"""The signature: all that must match before two scores can be compared."""

from dataclasses import asdict, dataclass, fields

from datasets_builder.build import digest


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

    @classmethod
    def parse(cls, text: str) -> "Signature | None":
        values = dict(part.partition(":")[::2] for part in text.split("|"))
        return cls(**values) if list(values) == [field.name for field in fields(cls)] else None


def short_hash(value: object) -> str:
    return digest(value)[:8]
