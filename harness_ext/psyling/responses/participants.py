"""Whose each row of a table of answers is, and which trial."""

import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from psyling_data.errors import PsylingError
from psyling_data.io.table import Columns, Row, read_table

RUN_COLUMNS = {"run": ("run", "participant", "participant_id", "subject", "subject_id"), "trial": ("trial",)}
# What recruiting sites and experiment programs call a participant, the surest first.
OTHER_IDS = {
    heading: (heading,)
    for heading in (
        *("prolific_pid", "prolific_id", "workerid", "worker_id", "participantid", "subjectid", "participant_code"),
        *("participant_number", "participant_private_id", "subject_nr", "subject_number", "subj", "subj_id", "ppt"),
        *("pid", "respondent", "respondent_id", "responseid"),
    )
}
_ABOUT_THE_TABLE = {"model": ("model",), "readout": ("readout",), "block": ("block",), "is_run": ("run",)}


class Place(NamedTuple):
    run: int
    trial: int
    who: str = ""
    is_model: bool = False


def with_other_id(rows: list[Row], field: str) -> list[Row]:
    """Where no column has the field's own headings, the first of the other IDs that groups the rows fills it."""
    if rows and field not in rows[0].cells:
        for heading in OTHER_IDS:
            if 1 < len({row.cells.get(heading) for row in rows}) < len(rows):
                print(f"{rows[0].where}: the column {heading} is taken for the participant", file=sys.stderr)
                return [Row(where, cells | {field: cells.get(heading, "")}) for where, cells in rows]
    return rows


def _replies(path: Path, columns: Columns) -> list[Row]:
    rows = read_table(
        path, columns._replace(optional={**columns.optional, **RUN_COLUMNS, **OTHER_IDS, **_ABOUT_THE_TABLE})
    )
    if not rows:
        raise PsylingError(f"{path}: no replies below the header")
    if {"model", "readout"} <= rows[0].cells.keys():
        raise PsylingError(f"{path}: this is an export; score the stored run that it was made from")
    subjects = (f"{cells.get('run', '')} ".casefold() for _, cells in rows)
    if rows[2:] and all(map(str.startswith, (cells["sentence"].casefold() for _, cells in rows), subjects)):
        for _, cells in rows:  # the sentence's subject, not the experiment's
            del cells["run"]
    first = (rows := with_other_id(rows, "run"))[0].cells
    other = next((row for row in rows if row.cells.get("model") != first.get("model")), None)
    if other and ("is_run" in first or "run" not in first):
        raise PsylingError(f"{other.where}: a second model; score one at a time, or rename the model column")
    return rows


def placed_rows(paths: Sequence[Path], columns: Columns) -> Iterator[tuple[Path, Row, Place]]:
    """One file, or one value of the run column, is a participant."""
    runs: dict[object, int] = {}
    lengths: Counter[int] = Counter()
    seen: dict[object, tuple[Path, set[str]]] = {}
    for path in paths:
        for row in _replies(path, columns):
            where, cells = row
            if cells.get("run") == "":
                raise PsylingError(f"{where}: its run or participant is empty")
            run = runs.setdefault(cells.get("run", path), len(runs))
            lengths[run] += 1
            trial = cells.get("trial", str(lengths[run]))
            if not (re.fullmatch(r"\d{1,9}(\.0|(\.\d+)?[Ee]\+0\d)?", trial, re.ASCII) and float(trial).is_integer()):
                raise PsylingError(f"{where}: the trial must be a whole number, not {trial!r:.40}")
            is_model = "is_run" in cells and cells.get("model", "").casefold() not in ("", "human")
            place = Place(run, int(float(trial)), cells.get("run", path.name), is_model)
            first, asked = seen.setdefault((run, place.trial, cells.get("block")), (path, set()))
            if asked and "run" not in cells:
                raise PsylingError(f"{where}: a second trial {trial}, and no participant column to say whose")
            # As when someone saves twice. Numbers that start again in each block are no fault.
            if first != path or cells["sentence"] in asked:
                raise PsylingError(
                    f"{where}: {first.name} has this participant's trial too; remove one, or change an ID"
                )
            asked.add(cells["sentence"])
            yield path, row, place
