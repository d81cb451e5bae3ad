"""From a PP attachment task's record to its rows."""

from functools import cache

from psyling_data.catalog import TaskSpec
from psyling_data.studies.pp_attachment.natural import ewt_rows
from psyling_data.studies.pp_attachment.rows import AttachmentRow, built_in_rows, ratnaparkhi_rows

_BUILDERS = {"built-in": cache(built_in_rows), "ratnaparkhi": cache(ratnaparkhi_rows), "ewt": cache(ewt_rows)}


def rows(task: TaskSpec, seed: int) -> list[AttachmentRow]:
    return _BUILDERS[task.sentences]()


def row_type(task: TaskSpec) -> type:
    return AttachmentRow
