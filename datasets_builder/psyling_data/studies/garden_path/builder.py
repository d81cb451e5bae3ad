"""From a garden-path task's record to its rows."""

from psyling_data.catalog import TaskSpec
from psyling_data.studies.garden_path.published import futrell_rows, sap_rows, syntaxgym_rows
from psyling_data.studies.garden_path.questions import QuestionRow, question_rows
from psyling_data.studies.garden_path.rows import GardenPathRow, built_in_rows


def rows(task: TaskSpec, seed: int) -> list[GardenPathRow] | list[QuestionRow]:
    if task.sentences == "questions":
        return question_rows(task.design)
    if task.sentences == "sap":
        return sap_rows()
    return {"built-in": built_in_rows, "futrell": futrell_rows, "syntaxgym": syntaxgym_rows}[task.sentences](
        task.design
    )


def row_type(task: TaskSpec) -> type:
    return QuestionRow if task.sentences == "questions" else GardenPathRow
