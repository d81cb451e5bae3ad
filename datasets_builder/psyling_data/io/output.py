"""Writes a command's files, so that a fault leaves none half-written."""

import csv
import io
import os
import shutil
import sys
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from psyling_data.errors import PsylingError


def _as_text(cell: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and len(cell) > 1 and cell[0] in "=+-@\t\r" else cell


def as_csv(header: Sequence[str] | None, rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [*([header] if header else []), *(map(_as_text, row) for row in rows)]
    )
    return text.getvalue()


def check_writable(path: Path, inputs: Iterable[Path] = ()) -> None:
    """To call before a model runs, so that its work is not lost."""
    if path.resolve() in map(Path.resolve, inputs):
        raise PsylingError(f"{path}: this would replace the input; name another place")
    if path.is_dir() or not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise PsylingError(f"{path}: cannot write a file there")


def make_folder(folder: Path, names: Iterable[str], inputs: Sequence[Path]) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PsylingError(f"{folder}: {error.strerror}") from None
    for name in names:
        check_writable(folder / name, inputs)


def write_whole(path: Path, content: bytes | Iterable[bytes], quietly: bool = False) -> None:
    """An earlier file stays whole until the new one is."""
    partial = path.with_name(f".{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)
        partial.replace(path)
    except OSError as error:
        raise PsylingError(f"{path}: {error.strerror}") from None
    finally:
        partial.unlink(missing_ok=True)
    if not quietly:
        print(f"Wrote {path}", file=sys.stderr)


def check_folder(folder: Path, earlier: Collection[str]) -> None:
    """`earlier` names the files that the same command wrote there before."""
    if folder.exists() and not (folder.is_dir() and (earlier or not any(folder.glob("[!.]*")))):
        raise PsylingError(f"{folder}: already holds something else; name a new or empty folder")


def write_folder(folder: Path, files: Mapping[str, bytes], earlier: Collection[str]) -> None:
    """Nothing is replaced until all is on disk. Of the files already there, only the `earlier` ones are touched."""
    if foreign := next((name for name in files if name not in earlier and (folder / name).exists()), None):
        raise PsylingError(f"{folder / foreign}: psyling did not write this, and will not replace it")
    staging = folder / f".{os.getpid()}.partial"
    try:
        staging.mkdir(parents=True, exist_ok=True)
        for number, content in enumerate(files.values()):
            (staging / str(number)).write_bytes(content)
        for number, name in enumerate(files):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / str(number)).replace(folder / name)
        for stale in (folder / name for name in earlier if name not in files):
            if stale.resolve().is_relative_to(folder.resolve()):
                stale.unlink(missing_ok=True)
                with suppress(OSError):  # unless it holds more
                    stale.parent.rmdir()
    except OSError as error:
        raise PsylingError(f"{folder}: {error.strerror}") from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    print(f"Wrote {folder}", file=sys.stderr)
