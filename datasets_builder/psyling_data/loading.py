"""Where a task gets its rows: from PSYLING_DATA, from the project's Hub repository, or from its builder."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from psyling_data.build import build_rows, data_hash
from psyling_data.catalog import TaskSpec, task_spec
from psyling_data.errors import PsylingError
from psyling_data.hub.folder import INDEX, data_path, read_index, read_rows
from psyling_data.standard import is_standard

# The project's own data set, as "owner/name@revision". Empty until its owner has published one.
DEFAULT_REPOSITORY = ""


def _has_rows(place: str, task: str, tasks: dict[str, Any]) -> None:
    if task not in tasks:
        raise PsylingError(f"{place} has no rows for {task}: build them too, or unset PSYLING_DATA for this task")


@cache
def _from_hub(place: str, task: str) -> list[Any]:
    from psyling_data.hub.client import download, remote_index

    repository, _, revision = place.partition("@")
    index, commit = remote_index(repository, revision or None)
    _has_rows(place, task, index.tasks)
    return read_rows(download(repository, data_path(task), commit), index.tasks[task], f"{place}: {data_path(task)}")


def _stored(place: str, task: str) -> list[Any]:
    if (folder := Path(place).expanduser()).is_dir():
        index = read_index(folder / INDEX, folder)
        _has_rows(place, task, index.tasks)
        return read_rows(folder / data_path(task), index.tasks[task], folder / data_path(task))
    if not re.fullmatch(r"\w[\w.-]*/[\w.-]+(@.+)?", place):
        raise PsylingError(f"PSYLING_DATA is {place!r}, which is neither a folder nor a data set's OWNER/NAME")
    return _from_hub(place, task)


def task_rows(task: TaskSpec) -> list[Any]:
    is_usual_size = task.demonstrations == task_spec(task.name).demonstrations
    if place := os.environ.get("PSYLING_DATA"):
        if not is_usual_size:
            raise PsylingError(f"the rows in {place} fix the number of demonstrations: leave that option out")
        return _stored(place, task.name)
    if DEFAULT_REPOSITORY and task.material.may_republish and is_usual_size:
        from psyling_data.hub.client import HubUnreachableError

        with suppress(HubUnreachableError):
            rows = _from_hub(DEFAULT_REPOSITORY, task.name)
            if not is_standard(task.name, data_hash(rows)):
                raise PsylingError(f"{DEFAULT_REPOSITORY} has other rows for {task.name} than this release of psyling")
            return rows
    return build_rows(task)


def rows_with_hash(task: TaskSpec, data: str) -> list[Any] | None:
    """The rows that a stored run had, if they are within reach."""
    sources: list[Callable[[TaskSpec], list[Any]]] = [task_rows, build_rows]
    for source in sources if os.environ.get("PSYLING_DATA") or DEFAULT_REPOSITORY else sources[:1]:
        with suppress(PsylingError):
            if data_hash(rows := source(task)) == data:
                return rows
    return None
