"""Finds a task's scorer, in its study's `scoring` module."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Any

from datasets_builder.catalog import TaskRecord
from datasets_builder.loading import task_rows


def scorer_for(task: TaskRecord, rows: Sequence[Any] | None = None) -> Any:
    scorer_type = import_module(f"harness_ext.{task.study}.scoring").scorer_type(task)
    return scorer_type(task, task_rows(task) if rows is None else rows)


@cache
def main_metrics(task: TaskRecord) -> list[str]:
    """The headline first."""
    return list(scorer_for(task, []).main)
