"""`psyling export`"""

import io
import sys
from collections.abc import Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from psyling.results.finding import by_model, find_results
from psyling.results.model_info import training_step
from psyling.results.result import Result
from psyling.scoring.study import scorer_for
from psyling_data.catalog import TaskSpec, named_tasks
from psyling_data.errors import PsylingError
from psyling_data.io.output import as_csv, check_writable, write_whole
from psyling_data.loading import rows_with_hash


@cache
def _stimuli(task: TaskSpec, data: str) -> Any:
    if (rows := rows_with_hash(task, data)) is None:
        print(f"{task.name} goes without its text: its rows are out of reach, or need PSYLING_DATA.", file=sys.stderr)
        return None
    return pa.Table.from_pylist(list(map(scorer_for(task, rows).stimulus, rows)))


def _tidy(label: str, result: Result) -> Any:
    items, step = result.items(), training_step(result.header.model.label)
    constants = {"model": label, "step": step and step[1]} | result.header.signature.as_text()
    columns = {
        name: pa.repeat(pa.scalar(value, pa.int64() if name == "step" else pa.string()), len(items))
        for name, value in constants.items()
    }
    columns |= {name: items[name] for name in ("id", "unit")}
    if (stimuli := _stimuli(result.task, result.header.signature.data)) is not None:
        columns |= dict(zip(stimuli.column_names, stimuli.take(items["id"]).columns, strict=True))
    for name in items.column_names:
        if name == "replies":  # a PP item is asked in two orders
            for number, replies in enumerate(zip(*items[name].to_pylist(), strict=True), 1):
                columns["reply" + f"_{number}" * (number > 1)] = pa.array(replies)
        elif name != "answers" and items[name].null_count < len(items):
            columns[name] = items[name]
    return pa.table(columns)


def export_items(paths: Sequence[Path], out: Path, tasks: list[str]) -> None:
    if out.suffix.lower() not in (".csv", ".parquet") or ".psyling" in out.name:
        raise PsylingError(f"{out}: name a .csv or .parquet file, without .psyling in its name")
    check_writable(out, paths)
    wanted = named_tasks(tasks)
    results = [
        (label, r)
        for label, own in by_model(find_results(paths)).items()
        for r in own
        if r.task in wanted or not wanted
    ]
    if not results:
        raise PsylingError(f"no results of {', '.join(tasks)} here")
    table = pa.concat_tables([_tidy(*result) for result in results], promote_options="permissive")
    if out.suffix.lower() == ".parquet":
        pq.write_table(table, file := io.BytesIO(), compression="zstd")
        write_whole(out, file.getvalue())
        return
    # By way of text, or a float32 would gain nine digits that mean nothing.
    columns = [c.cast(pa.string()).cast(pa.float64()) if c.type == pa.float32() else c for c in table.columns]
    batches = pa.table(columns, names=table.column_names).to_batches(10_000)
    chunks = (as_csv(None, zip(*batch.to_pydict().values(), strict=True)) for batch in batches)
    write_whole(out, map(str.encode, chain([as_csv(table.column_names, [])], chunks)))
