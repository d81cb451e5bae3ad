"""The items on a model's page."""

import json
import sys
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

import numpy as np

from psyling.results.result import Result
from psyling.scoring.study import metrics_of, scorer_for, study_of
from psyling_data.catalog import TaskSpec
from psyling_data.loading import rows_with_hash
from psyling_leaderboard.items import Line
from psyling_leaderboard.rankings import Variant

REPLY_SHOWN = 200  # characters
KEY = {
    "struck out": "The deleted words: in the demonstration that the model saw, and in its answer. Where answers are "
    "weighed by likelihood, the likeliest is shown.",
    "probability": "The share of the model's likelihood that this answer has.",
    "reply": "What the model wrote.",
}


@cache
def _standard_rows(task: TaskSpec, data: str) -> list[Any] | None:
    if (rows := rows_with_hash(task, data)) is None:
        print(f"The rows of {task.name} are out of reach, so its items and some figures are left out.", file=sys.stderr)
    return rows


def rows_of(result: Result) -> list[Any] | None:
    """Only standard ones: a fresh seed's items, or a user's treebank, must not reach a public page."""
    return (
        _standard_rows(result.task, result.header.signature.data)
        if result.has_standard_data and result.has_items
        else None
    )


def answered_rows(result: Result) -> list[Any]:
    """One for each of its items, or none where they are out of reach."""
    rows = rows_of(result)
    return [rows[number] for number in result.table(["id"])[0].to_pylist()] if rows else []


def shows_text(result: Result) -> bool:
    return result.task.material.may_republish and rows_of(result) is not None


def study_module(package: str, study: str) -> ModuleType | None:
    """A study may bring its own figures, and its own way to show items."""
    return import_module(name) if find_spec(name := f"psyling_leaderboard.{package}.{study}") else None


@cache
def _stimuli(task: TaskSpec, data: str) -> list[Any]:
    """For each row its lines, or a sentence for the page to mark with the model's deletion."""
    rows = _standard_rows(task, data) or []
    if own := study_module("items", task.study):
        return [{"lines": lines} for lines in own.lines(rows)]
    shown = map(scorer_for(task, rows).shown, rows)
    return [{"lines": [Line("", one)]} if isinstance(one, str) else one._asdict() for one in shown]


def stimuli_script(result: Result) -> str:
    """One file for all models. A page that is opened from a file may load a script, but not fetch JSON."""
    content = json.dumps(_stimuli(result.task, result.header.signature.data), separators=(",", ":"))
    return f"(window.stimuli ??= {{}})[{json.dumps(result.task.name)}] = {content};\n"


def _columns(result: Result, names: Iterable[str]) -> dict[str, list[Any]]:
    table = result.table(list(dict.fromkeys(["id", *names, "replies"])))
    columns: dict[str, list[Any]] = {}
    for name in table.column_names:
        if name == "replies":
            if result.task.material.is_built_in:
                columns["reply"] = [" | ".join(replies or [])[:REPLY_SHOWN] for replies in table[name].to_pylist()]
        elif table[name].null_count < len(table) and (name != "probability" or result.task.readout.is_choice):
            # In thousandths, which is short and quick to write.
            values = table[name].to_numpy().astype(float) * 1000
            rounded = np.nan_to_num(values, posinf=0, neginf=0).round().astype(int).astype(object)
            rounded[~np.isfinite(values)] = None
            columns[name] = rounded.tolist()
    return columns


def shown_items(result: Result) -> dict[str, Any]:
    """A run's answers, with a key to the marks and the columns."""
    task, lines = result.task, _stimuli(result.task, result.header.signature.data)[0].get("lines", [])
    bits = [line.bits for line in lines if line.bits]
    columns = _columns(result, [*result.main_metrics[:3], *study_of(task).scorer(task).shown_columns, *bits])
    own = study_module("items", task.study)
    meanings = KEY | {name: metric.meaning for name, metric in metrics_of(task).items()} | (own.KEY if own else {})
    marks = [] if lines and not any(line.marked for line in lines) else ["marked" if lines else "struck out"]
    key = {name: meanings[name] for name in [*marks, *columns] if name in meanings and name not in bits}
    return {"task": task.name, "variant": str(Variant.of(result)), "columns": columns, "bits": bits, "key": key}
