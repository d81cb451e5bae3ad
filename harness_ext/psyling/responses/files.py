"""From the paths that `psyling score` is given to responses: people's tables, or one stored run."""

import filecmp
import re
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from psyling.responses.response_set import ResponseSet, from_result, from_samples
from psyling.results.result import SUFFIX, read_result
from psyling.results.samples import samples_file
from psyling.scoring.answer_tables import AnswerTables
from psyling.scoring.study import study_of
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.io.table import TABLE_SUFFIXES, NoHeaderError

_OTHER_SHEETS = (".xls", ".xlsm", ".ods", ".numbers")
_LM_EVAL_FILE = re.compile(r"samples_|_\d{4}-\d\d-\d\dT[\d.-]+\.json$")
_COPY_MARK = re.compile(r" ?\(\d+\)$|[ _-]+copy(?: \d+)?$|^copy of ", re.IGNORECASE)


def _entries(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.~]*"))  # the others are the system's and Excel's own


def _tables_in(folder: Path, task: TaskSpec) -> list[Path]:
    suffixes = (*TABLE_SUFFIXES, *study_of(task).table_suffixes)
    return [file for file in _entries(folder) if file.suffix.lower() in suffixes]


def _table_files(paths: Sequence[Path], task: TaskSpec) -> list[Path]:
    files: dict[Path, Path] = {}
    for path in paths:
        for entry in _entries(path) if path.is_dir() else [path]:
            if entry.suffix.lower() in _OTHER_SHEETS:
                print(f"Not read: {entry}. Save it as xlsx or CSV if it belongs here.", file=sys.stderr)
            if entry.is_dir() and entry not in paths and _tables_in(entry, task):
                print(f"Not read: the folder {entry}. Name it too if it belongs here.", file=sys.stderr)
        if not (found := _tables_in(path, task) if path.is_dir() else [path]):
            raise PsylingError(f"{path}: no tables or trees in this folder")
        for file in found:
            if files.setdefault(file.resolve(), file) is not file:
                raise PsylingError(f"{file}: given twice")
    for place, file in files.items():
        original = files.get(place.with_name(_COPY_MARK.sub("", place.stem) + place.suffix), file)
        if original is not file and file.is_file() and original.is_file() and filecmp.cmp(original, file, False):
            raise PsylingError(f"{file}: a copy of {original.name}; remove it")
    return list(files.values())


def _result_file(path: Path, task: str) -> Path | None:
    """The task's result from `psyling run`. None where this is no such output."""
    stored = [file for file in (sorted(path.rglob("*")) if path.is_dir() else [path]) if file.name.endswith(SUFFIX)]
    found = [file for file in stored if read_result(file).header.signature.task == task]
    if stored and len(found) != 1:
        raise PsylingError(
            f"{path}: {len(found)} runs of {task}" + (f"; name one, such as {found[0]}" if found else "")
        )
    return found[0] if found else None


def _has_answers(task: TaskSpec, table: Path) -> bool:
    if read_tables := study_of(task).read_tables:
        with suppress(PsylingError):
            return bool(read_tables(task, AnswerTables([table]), None, False))
    return False


def read_responses(
    task: TaskSpec,
    paths: Sequence[Path],
    resample: str | None,
    screen: bool | None,
    columns: Mapping[str, str] | None = None,
) -> ResponseSet:
    stored = [file for path in paths if (file := _result_file(path, task.name) or samples_file(path, task.name))]
    if not stored:
        if not (read_tables := study_of(task).read_tables):
            raise PsylingError(f"{paths[0]}: {task.name} scores a stored lm-eval run only")
        tables = AnswerTables(_table_files(paths, task), columns or {})
        responses: ResponseSet = read_tables(task, tables, resample, screen)
        responses.columns = tables.used
        return responses
    if len(paths) > 1 or resample == "participant":
        raise PsylingError(f"{stored[0]}: a stored run is scored alone, and has no participants")
    if columns:
        raise NoHeaderError(f"{stored[0]}: a stored run has no columns to name; to score tables, name their files")
    beside = [table for table in _tables_in(paths[0], task) if not _LM_EVAL_FILE.search(table.name)]
    if table := next((table for table in beside if _has_answers(task, table)), None):
        raise PsylingError(
            f"{paths[0]} holds both {table.name} and the stored run {stored[0]}: name the files to score"
        )
    for table in beside:
        print(f"Not read: {table}. The stored run is scored.", file=sys.stderr)
    return from_result(read_result(stored[0])) if stored[0].name.endswith(SUFFIX) else from_samples(task, stored[0])
