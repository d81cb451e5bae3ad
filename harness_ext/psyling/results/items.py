"""One tidy row for each model, task and item."""

import io
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from psyling.results.model_info import training_step
from psyling.results.result import Result
from psyling.scoring.outcomes import Outcome
from psyling.scoring.study import scorer_for
from psyling_data.catalog import TaskSpec
from psyling_data.io.output import as_csv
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
    if text := result.text():
        columns |= text
    elif (stimuli := _stimuli(result.task, result.header.signature.data)) is not None:
        columns |= dict(zip(stimuli.column_names, stimuli.take(items["id"]).columns, strict=True))
    for name in items.column_names:
        if name == "replies":  # a PP item is asked in two orders
            for number, replies in enumerate(zip(*items[name].to_pylist(), strict=True), 1):
                columns[f"reply_{number}" if number > 1 else "reply"] = pa.array(replies)
        elif name != "answers" and items[name].null_count < len(items):
            columns[name] = items[name]
    if tally := result.header.tally:
        columns["refused"] = pa.array(
            [Outcome.REFUSED in tally.irregular.get(test, ()) for test in items["id"].to_pylist()]
        )
    return pa.table(columns)


def item_table(results: Iterable[tuple[str, Result]]) -> Any:
    """Takes each result with its model's label."""
    return pa.concat_tables([_tidy(*result) for result in results], promote_options="permissive")


def parquet_chunks(table: Any) -> Iterator[bytes]:
    pq.write_table(table, file := io.BytesIO(), compression="zstd")
    yield file.getvalue()


def csv_chunks(table: Any) -> Iterator[bytes]:
    # By way of text, or a float32 would gain nine digits that mean nothing.
    columns = [c.cast(pa.string()).cast(pa.float64()) if c.type == pa.float32() else c for c in table.columns]
    batches = pa.table(columns, names=table.column_names).to_batches(10_000)
    chunks = (as_csv(None, zip(*batch.to_pydict().values(), strict=True)) for batch in batches)
    return map(str.encode, chain([as_csv(table.column_names, [])], chunks))
