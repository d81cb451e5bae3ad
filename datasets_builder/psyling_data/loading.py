"""Where a task gets its rows: from PSYLING_DATA, from the project's Hub repository, or from its builder."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from psyling_data.build import build_rows, data_hash
from psyling_data.catalog import TaskSpec, task_spec
from psyling_data.errors import PsylingError
from psyling_data.hub.folder import INDEX, Entry, Index, data_path, read_index, read_rows
from psyling_data.standard import is_standard

# The project's own data set, as "owner/name@revision". Empty until its owner has published one.
DEFAULT_REPOSITORY = ""


class _Stored(NamedTuple):
    version: int
    rows: Callable[[], list[Any]]


def _entry(place: str, task: str, index: Index) -> Entry:
    if task not in index.tasks:
        raise PsylingError(f"{place} has no rows for {task}: build them too, or unset PSYLING_DATA for this task")
    if (entry := index.tasks[task]).version > task_spec(task).version:
        raise PsylingError(f"{place} has version {entry.version} of {task}, which needs a newer psyling")
    return entry


@cache
def _from_hub(place: str, task: str) -> _Stored:
    from psyling_data.hub.client import download, remote_index

    repository, _, revision = place.partition("@")
    index, commit = remote_index(repository, revision or None)
    entry = _entry(place, task, index)
    rows = read_rows(download(repository, data_path(task), commit), entry, f"{place}: {data_path(task)}")
    return _Stored(entry.version, lambda: rows)


def _stored(place: str, task: str) -> _Stored:
    if (folder := Path(place).expanduser()).is_dir():
        entry, path = _entry(place, task, read_index(folder / INDEX, folder)), folder / data_path(task)
        return _Stored(entry.version, partial(read_rows, path, entry, path))
    if not re.fullmatch(r"\w[\w.-]*/[\w.-]+(@.+)?", place):
        raise PsylingError(f"PSYLING_DATA is {place!r}, which is neither a folder nor a data set's OWNER/NAME")
    return _from_hub(place, task)


def task_rows(task: TaskSpec) -> list[Any]:
    is_usual_size = task.demonstrations == task_spec(task.name).demonstrations
    if place := os.environ.get("PSYLING_DATA"):
        if not is_usual_size:
            raise PsylingError(f"the rows in {place} fix the number of demonstrations: leave that option out")
        return _stored(place, task.name).rows()
    if DEFAULT_REPOSITORY and task.material.may_republish and is_usual_size:
        from psyling_data.hub.client import HubUnreachableError

        with suppress(HubUnreachableError):
            rows = _from_hub(DEFAULT_REPOSITORY, task.name).rows()
            if not is_standard(task.name, data_hash(rows)):
                raise PsylingError(f"{DEFAULT_REPOSITORY} has other rows for {task.name} than this release of psyling")
            return rows
    return build_rows(task)


def rows_version(task: TaskSpec) -> int:
    """The version that a run on `task_rows` is signed with. Stored rows keep the one that they were built as."""
    place = os.environ.get("PSYLING_DATA")
    return _stored(place, task.name).version if place else task.version


def rows_with_hash(task: TaskSpec, data: str) -> list[Any] | None:
    """The rows that a stored run had, if they are within reach."""
    sources: list[Callable[[TaskSpec], list[Any]]] = [task_rows, build_rows]
    for source in sources if os.environ.get("PSYLING_DATA") or DEFAULT_REPOSITORY else sources[:1]:
        with suppress(PsylingError):
            if data_hash(rows := source(task)) == data:
                return rows
    return None
