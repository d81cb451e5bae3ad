"""From a garden-path task's record to its rows."""

from datasets_builder.catalog import TaskRecord
from datasets_builder.garden_path.published import futrell_rows, sap_rows, syntaxgym_rows
from datasets_builder.garden_path.rows import GardenPathRow, built_in_rows


def rows(task: TaskRecord, seed: int) -> list[GardenPathRow]:
    if task.sentences == "sap":
        return sap_rows()
    return {"built-in": built_in_rows, "futrell": futrell_rows, "syntaxgym": syntaxgym_rows}[task.sentences](
        task.design
    )


def row_type(task: TaskRecord) -> type:
    return GardenPathRow
