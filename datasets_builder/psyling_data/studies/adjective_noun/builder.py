"""From an adjective-noun task's record to its rows."""

from psyling_data.catalog import TaskSpec
from psyling_data.studies.adjective_noun.rows import CrossedRow, RatedRow, crossed_rows, rated_rows


def rows(task: TaskSpec, seed: int) -> list[CrossedRow] | list[RatedRow]:
    return crossed_rows() if task.design == "contrast" else rated_rows()


def row_type(task: TaskSpec) -> type:
    return CrossedRow if task.design == "contrast" else RatedRow
