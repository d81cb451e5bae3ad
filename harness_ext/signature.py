"""The signature: all that must match before two scores can be compared."""

import hashlib
import json
from dataclasses import asdict, dataclass, fields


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
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:8]
