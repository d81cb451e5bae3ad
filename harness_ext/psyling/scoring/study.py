"""Finds a task's scorer, in its study's `scoring` module."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Any

from psyling_data.catalog import TaskSpec
from psyling_data.loading import task_rows


def scorer_for(task: TaskSpec, rows: Sequence[Any] | None = None) -> Any:
    module = "study" if task.study == "deletion" else "scoring"
    scorer_type = import_module(f"psyling.studies.{task.study}.{module}").scorer_type(task)
    return scorer_type(task, task_rows(task) if rows is None else rows)


@cache
def main_metrics(task: TaskSpec) -> list[str]:
    """The headline first."""
    return list(scorer_for(task, []).main)
