"""Writes a command's files, so that a fault leaves none half-written, and no file of the user's is lost."""

import csv
import hashlib
import io
import os
import shutil
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from psyling_data.errors import PsylingError

LEDGER = ".psyling-files"  # in each folder that psyling writes to: the checksum and the name of what it wrote


def _as_text(cell: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and len(cell) > 1 and cell[0] in "=+-@\t\r" else cell


def as_csv(header: Sequence[str] | None, rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [*([header] if header else []), *(map(_as_text, row) for row in rows)]
    )
    return text.getvalue()


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _ledger(folder: Path) -> set[str]:
    path = folder / LEDGER
    return set(path.read_text(encoding="utf-8", errors="replace").splitlines()) if path.is_file() else set()


def _enter(folder: Path, files: Mapping[str, Path]) -> None:
    """Before the files take their names, so that a kill leaves none that the ledger lacks."""
    if lines := {f"{_checksum(path)} {name}" for name, path in files.items()} - _ledger(folder):
        with (folder / LEDGER).open("a", encoding="utf-8", errors="replace") as ledger:
            ledger.writelines(f"{line}\n" for line in sorted(lines))


def _require_ours(folder: Path, names: Iterable[str]) -> None:
    ledger = _ledger(folder)
    for name in names:
        path = folder / name
        if os.path.lexists(path) and not (path.is_file() and f"{_checksum(path)} {name}" in ledger):
            raise PsylingError(
                f"{path}: psyling did not write this as it is, and will not replace it; move it, or name another place"
            )


def check_writable(path: Path, inputs: Iterable[Path] = ()) -> None:
    """To call before a model runs, so that its work is not lost."""
    if path.resolve() in map(Path.resolve, inputs):
        raise PsylingError(f"{path}: this would replace the input; name another place")
    if path.is_dir() or not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise PsylingError(f"{path}: cannot write a file there")
    _require_ours(path.parent, [path.name])


def make_folder(folder: Path, names: Iterable[str] = (), inputs: Sequence[Path] = ()) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PsylingError(f"{folder}: {error.strerror}") from None
    for name in names:
        check_writable(folder / name, inputs)


@contextmanager
def _replacing(path: Path, content: bytes | Iterable[bytes]) -> Iterator[Path]:
    """An earlier file stays whole until the new one is."""
    partial = path.with_name(f".{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)
        yield partial
        partial.replace(path)
    except OSError as error:
        raise PsylingError(f"{path}: {error.strerror}") from None
    finally:
        partial.unlink(missing_ok=True)


def write_own(path: Path, content: bytes) -> None:
    """For a name that only psyling gives, such as a stored result's or a cached download's."""
    with _replacing(path, content):
        pass


def write_whole(path: Path, content: bytes | Iterable[bytes]) -> None:
    with _replacing(path, content) as partial:
        _require_ours(path.parent, [path.name])
        _enter(path.parent, {path.name: partial})
    print(f"Wrote {path}", file=sys.stderr)


def check_folder(folder: Path, earlier: Collection[str]) -> None:
    """`earlier` names the files that the same command wrote there before."""
    if folder.exists() and not (folder.is_dir() and (earlier or not any(folder.glob("[!.]*")))):
        raise PsylingError(f"{folder}: already holds something else; name a new or empty folder")


def write_folder(folder: Path, files: Mapping[str, bytes], earlier: Collection[str]) -> None:
    """Nothing is replaced until all is on disk. The `earlier` files that are not among these are removed."""
    stale = [
        name for name in earlier if name not in files and (folder / name).resolve().is_relative_to(folder.resolve())
    ]
    staging = folder / f".{os.getpid()}.partial"
    staged = {name: staging / str(number) for number, name in enumerate(files)}
    try:
        # A folder that came from the Hub has its index, and no ledger.
        _require_ours(folder, [*files, *stale] if (folder / LEDGER).exists() else files.keys() - set(earlier))
        staging.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            staged[name].write_bytes(content)
        _enter(folder, staged)
        for name, path in staged.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            path.replace(folder / name)
        for name in stale:
            (folder / name).unlink(missing_ok=True)
            with suppress(OSError):  # unless it holds more
                (folder / name).parent.rmdir()
    except OSError as error:
        raise PsylingError(f"{folder}: {error.strerror}") from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    print(f"Wrote {folder}", file=sys.stderr)
