"""The items on a model's page."""

import json
import sys
from functools import cache
from typing import Any

import numpy as np

from psyling.results.result import Result
from psyling.scoring.study import scorer_for, study_of
from psyling_data.catalog import TaskSpec
from psyling_data.loading import rows_with_hash

REPLY_SHOWN = 200  # characters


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


def stimuli_script(result: Result) -> str:
    """One file for all models. A page that is opened from a file may load a script, but not fetch JSON."""
    rows = rows_of(result) or []
    content = list(map(scorer_for(result.task, rows).shown, rows))
    return (
        f"(window.stimuli ??= {{}})[{json.dumps(result.task.name)}] = {json.dumps(content, separators=(',', ':'))};\n"
    )


def item_columns(result: Result) -> dict[str, list[Any]]:
    also_shown = study_of(result.task).scorer(result.task).shown_columns
    table = result.table(list(dict.fromkeys(["id", *result.main_metrics[:3], *also_shown, "replies"])))
    columns: dict[str, list[Any]] = {}
    for name in table.column_names:
        if name == "replies":
            if result.task.material.tier == "built in":
                columns["reply"] = [" | ".join(replies or [])[:REPLY_SHOWN] for replies in table[name].to_pylist()]
        elif table[name].null_count < len(table) and (name != "probability" or result.task.readout.is_choice):
            # In thousandths, which is short and quick to write.
            values = table[name].to_numpy().astype(float) * 1000
            rounded = np.nan_to_num(values, posinf=0, neginf=0).round().astype(int).astype(object)
            rounded[~np.isfinite(values)] = None
            columns[name] = rounded.tolist()
    return columns
