"""Writes a command's files."""

import csv
import io
import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from datasets_builder.errors import PsylingError


def _as_text(cell: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and len(cell) > 1 and cell[0] in "=+-@\t\r" else cell


def as_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([header, *(map(_as_text, row) for row in rows)])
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


def model_label(model: str) -> str:
    """Never a local path, since these files are shared."""
    return Path(model).resolve().name if Path(model).exists() else model


def write_whole(path: Path, content: bytes, quietly: bool = False) -> None:
    """An earlier file stays whole until the new one is."""
    partial = path.with_name(f".{os.getpid()}.partial")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    except OSError as error:
        raise PsylingError(f"{path}: {error.strerror}") from None
    finally:
        partial.unlink(missing_ok=True)
    if not quietly:
        print(f"Wrote {path}", file=sys.stderr)
