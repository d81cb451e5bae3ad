"""`psyling collect` and `psyling validate`"""

import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from datasets_builder.build import build_rows
from datasets_builder.errors import PsylingError
from datasets_builder.output import make_folder, write_whole
from harness_ext.results.finding import find_results
from harness_ext.results.model_info import public_name, shareable
from harness_ext.results.result import MISSING, SUFFIX, Answer, Result, Score, make_result, read_result
from harness_ext.scorers import scorer_for

TOLERANCE = 1e-6


def collect_results(paths: Sequence[Path], out: Path) -> None:
    files = {}
    for result in find_results(paths):
        files[place := result.place(out)] = result.as_bytes()
        if place.exists() and (earlier := read_result(place)).table(["id", "answers"]) != result.table(
            ["id", "answers"]
        ):
            raise PsylingError(f"{earlier.path} holds another run of this task: remove it to replace it")
    for place, content in files.items():
        make_folder(place.parent, [], [])
        write_whole(place, content)


def _agree(first: Score, second: Score) -> bool:
    a, b = (np.array([s.value, s.stderr, *(s.interval or (None, None))], dtype=float) for s in (first, second))
    # A resampled bound can move by one resample with the last bits of a sum.
    return bool(np.allclose(a, b, rtol=0, atol=np.array([TOLERANCE, TOLERANCE, 0.01, 0.01]), equal_nan=True))


def _fault(result: Result) -> str | None:
    header, task = result.header, result.task
    if not result.path.name.endswith(SUFFIX):
        return "lm-eval's own output may hold keys and local paths; convert it with `psyling collect`"
    if header.signature.limit != "none" or not result.has_standard_data:
        return "not a full run on the standard data"
    if (
        public_name(header.model.name) != header.model.name
        or shareable(header.model.arguments) != header.model.arguments
    ):
        return "its model's name or arguments may hold a local path or a key"
    table, rows = result.table(), build_rows(task)
    if table["id"].to_pylist() != [row["id"] for row in rows]:
        return "its items are not the task's"
    scorer = scorer_for(task, rows)
    result.records(scorer)  # names the file if its answers do not fit the rows
    answers = list(map(Answer, rows, table["answers"].to_pylist()))
    fresh = make_result(result.path, scorer, answers, model=header.model, signature=header.signature)
    if extra := set(table.column_names) - {
        *fresh.table().column_names,
        *["replies"] * (task.material.tier == "built in"),
    }:
        return f"it has the column {min(extra)!r}, which may hold the source's text; `psyling collect` removes replies"
    for metric, score in fresh.header.scores.items():
        if not _agree(score, header.scores.get(metric, MISSING)):
            return f"its {metric} does not follow from its answers"
    for metric in fresh.header.totals:
        stored, computed = result.measure(metric), fresh.measure(metric)
        if stored.clusters != computed.clusters or not np.allclose(
            stored.cells, computed.cells, rtol=TOLERANCE, atol=1e-3
        ):
            return f"its totals of {metric} do not follow from its answers"
    return None


def validate_results(paths: Sequence[Path]) -> None:
    results = find_results(paths)
    current = [result for result in results if result.header.signature.version == str(result.task.version)]
    for result in results:
        if result not in current:
            print(
                f"{result.path}: of another task version, so not rescored and not ranked with the rest", file=sys.stderr
            )
        elif fault := _fault(result):
            raise PsylingError(f"{result.path}: {fault}")
    print(f"{len(current)} results follow from their answers.")
