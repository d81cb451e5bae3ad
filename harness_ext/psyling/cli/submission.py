"""`psyling collect` and `psyling validate`"""

import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from psyling.results.finding import find_results
from psyling.results.model_info import public_name, shareable
from psyling.results.result import MISSING, SUFFIX, Answer, Result, Score, make_result, read_result
from psyling.scoring.study import scorer_for
from psyling_data.build import build_rows
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.io.output import make_folder, write_whole

TOLERANCE = 1e-6


def collect_results(paths: Sequence[Path], out: Path, name: str | None) -> None:
    files, results = {}, find_results(paths)
    if name and (
        len({result.header.model.label for result in results}) > 1 or not name.isprintable() or len(name) > 300
    ):
        raise PsylingError("--name gives one model a name of up to 300 printable characters")
    for result in results:
        model = result.header.model.model_copy(update={"name": name} if name else {})
        result = result.with_header(model=model)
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


def _private_part(result: Result) -> str | None:
    model, may_have = result.header.model, ["replies"] * (result.task.material.tier == "built in")
    if public_name(model.name) != model.name or shareable(model.arguments) != model.arguments:
        return "its model's name or arguments may hold a local path or a key"
    if texts := [
        field.name for field in result.table().schema if "string" in str(field.type) and field.name not in may_have
    ]:
        return f"its column {texts[0]!r} may hold the source's text; `psyling collect` removes replies"
    return "a limited run" if result.header.signature.limit != "none" else None


@cache
def _standard_scorer(task: TaskSpec) -> Any:
    """It keeps what it has worked out of the rows, such as the shortcuts."""
    return scorer_for(task, build_rows(task))


def _fault(result: Result) -> str | None:
    header, task = result.header, result.task
    if not result.has_standard_data:
        return "not a run on the standard data"
    table, rows = result.table(), build_rows(task)
    if table["id"].to_pylist() != [row["id"] for row in rows]:
        return "its items are not the task's"
    scorer = _standard_scorer(task)
    result.records(scorer)  # names the file if its answers do not fit the rows
    answers = list(map(Answer, rows, table["answers"].to_pylist()))
    fresh = make_result(result.path, scorer, answers, model=header.model, signature=header.signature)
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
    for file in (file for path in paths for file in [path, *path.rglob("[!.]*")] if file.is_file()):
        if not file.name.endswith(SUFFIX):
            raise PsylingError(
                f"{file}: no psyling result. lm-eval's output may hold keys and paths: use `psyling collect`"
            )
    rescored = 0
    for result in find_results(paths):
        is_current = result.header.signature.version == str(result.task.version)
        if fault := _private_part(result) or (is_current and _fault(result)):
            raise PsylingError(f"{result.path}: {fault}")
        if not is_current:
            print(f"{result.path}: of another task version, so not rescored or ranked with the rest", file=sys.stderr)
        rescored += is_current
    print(f"{rescored} results follow from their answers.")
