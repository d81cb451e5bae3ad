"""What is known of each task's standard form without building it: its data hash, prompts and reference scores.

`python -m harness_ext.pin_standards` computes the file, and a test checks that it is current.
"""

from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, TypeAdapter

STANDARD_FILE = Path(__file__).parent / "standard.json"


class Reference(BaseModel, frozen=True):
    """Something to set a model's scores beside. Each score has its standard error."""

    who: str
    kind: Literal["chance", "shortcut", "people", "model"]
    scores: dict[str, tuple[float, float | None]]

    def value(self, metric: str) -> float | None:
        return self.scores[metric][0] if metric in self.scores else None


class Standard(BaseModel, frozen=True):
    version: int
    data: str
    prompts: list[str]
    references: list[Reference]


@cache
def standards() -> dict[str, Standard]:
    return TypeAdapter(dict[str, Standard]).validate_json(STANDARD_FILE.read_bytes())


def is_standard(task: str, data: str) -> bool:
    return task in standards() and standards()[task].data == data


def best_reference(references: list[Reference], kind: str, metric: str) -> Reference | None:
    fitting = [reference for reference in references if reference.kind == kind and metric in reference.scores]
    return max(fitting, key=lambda reference: reference.scores[metric][0], default=None)
