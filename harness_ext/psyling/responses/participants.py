"""Whose each row of a table of answers is, and which trial."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from psyling.responses.roles import PARTICIPANT, read_answers
from psyling.scoring.answer_tables import AnswerTables
from psyling_data.errors import PsylingError
from psyling_data.io.columns import column_option
from psyling_data.io.table import Columns, Row, heading_key

_ROLES = {"participant": PARTICIPANT, "trial": ("trial",), "block": ("block",), "model": ("model",)}


class Place(NamedTuple):
    run: int
    trial: int
    who: str = ""
    is_model: bool = False


def _refuse_a_second_model(rows: list[Row]) -> None:
    if other := next((row for row in rows if row.cells.get("model") != rows[0].cells.get("model")), None):
        raise PsylingError(
            f"{other.where}: a second model; score one at a time, or pool them with {column_option('model', '')}"
        )


def _trial(where: str, text: str) -> int:
    if not (re.fullmatch(r"\d{1,9}(\.0|(\.\d+)?[Ee]\+0\d)?", text, re.ASCII) and float(text).is_integer()):
        raise PsylingError(f"{where}: the trial must be a whole number, not {text!r:.40}")
    return int(float(text))


def placed_rows(tables: AnswerTables, columns: Columns) -> Iterator[tuple[Path, Row, Place]]:
    """One value of the participant column is a participant; without that column, one file is."""
    runs: dict[object, int] = {}
    lengths: Counter[int] = Counter()
    seen: dict[object, tuple[Path, set[str]]] = {}
    for path in tables.paths:
        rows = read_answers(tables, path, columns._replace(optional={**columns.optional, **_ROLES}))
        if not rows:
            raise PsylingError(f"{path}: no replies below the header")
        heading = heading_key(tables.used[path].taken.get("participant", ""))
        if heading in ("", "run"):
            _refuse_a_second_model(rows)
        for row in rows:
            where, cells = row
            if cells.get("participant") == "":
                raise PsylingError(f"{where}: its run or participant is empty")
            run = runs.setdefault(cells.get("participant", path), len(runs))
            lengths[run] += 1
            trial = _trial(where, cells["trial"]) if "trial" in cells else lengths[run]
            is_model = heading == "run" and cells.get("model", "").casefold() not in ("", "human")
            first, asked = seen.setdefault((run, trial, cells.get("block")), (path, set()))
            if asked and "participant" not in cells:
                raise PsylingError(
                    f"{where}: a second trial {trial}, and no participant column to say whose; "
                    f"name it with {column_option('participant')}"
                )
            # As when someone saves twice. Numbers that start again in each block are no fault.
            if first != path or cells["sentence"] in asked:
                raise PsylingError(
                    f"{where}: {first.name} has this participant's trial too; remove one, or change an ID"
                )
            asked.add(cells["sentence"])
            yield path, row, Place(run, trial, cells.get("participant", path.name), is_model)
