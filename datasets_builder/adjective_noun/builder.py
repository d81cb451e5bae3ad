"""From an adjective-noun task's record to its rows."""

from datasets_builder.adjective_noun.rows import CrossedRow, RatedRow, crossed_rows, rated_rows
from datasets_builder.catalog import TaskRecord


def rows(task: TaskRecord, seed: int) -> list[CrossedRow] | list[RatedRow]:
    return crossed_rows() if task.design == "contrast" else rated_rows()


def row_type(task: TaskRecord) -> type:
    return CrossedRow if task.design == "contrast" else RatedRow
