"""From a task's specification to its rows, by its study's builder."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any

from psyling_data.catalog import TaskSpec

STANDARD_SEED = 1


@cache
def build_rows(task: TaskSpec, seed: int = STANDARD_SEED) -> list[Any]:
    return list(import_module(f"psyling_data.studies.{task.study}.builder").rows(task, seed))


def row_type(task: TaskSpec) -> Any:
    """A TypedDict. Each field is annotated with its description."""
    return import_module(f"psyling_data.studies.{task.study}.builder").row_type(task)


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()


def data_hash(rows: Sequence[Mapping[str, object]]) -> str:
    """Gains follow from the other fields and stay out, so that no rounding can change the hash."""
    return digest([{field: value for field, value in row.items() if not field.endswith("_gains")} for row in rows])[:10]
