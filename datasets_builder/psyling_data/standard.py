"""What is known of each task's standard form without building it: its data hash, prompts and baselines.

`python -m psyling.pin_standards` computes the file, and a test checks that it is current.
"""

from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, TypeAdapter

STANDARD_FILE = Path(__file__).parent / "standard.json"
BaselineKind = Literal["chance", "shortcut", "people", "model"]


class Baseline(BaseModel, frozen=True):
    """Something to set a model's scores beside. Each score has its standard error."""

    who: str
    kind: BaselineKind
    scores: dict[str, tuple[float, float | None]]

    def value(self, metric: str) -> float | None:
        return self.scores[metric][0] if metric in self.scores else None


class Standard(BaseModel, frozen=True):
    version: int
    data: str
    prompts: list[str]
    baselines: list[Baseline]
    taught_answers: list[tuple[int, ...]] = []  # of a trained shortcut, so that no run has to train it


@cache
def standards() -> dict[str, Standard]:
    return TypeAdapter(dict[str, Standard]).validate_json(STANDARD_FILE.read_bytes())


def is_standard(task: str, data: str) -> bool:
    return task in standards() and standards()[task].data == data


def best_baseline(baselines: list[Baseline], kind: str, metric: str) -> Baseline | None:
    fitting = [baseline for baseline in baselines if baseline.kind == kind and metric in baseline.scores]
    return max(fitting, key=lambda baseline: baseline.scores[metric][0], default=None)
