"""Writes a command's files."""

import os
import sys
from pathlib import Path

from datasets_builder.errors import PsylingError


def check_writable(path: Path) -> None:
    """To call before a model runs, so that its work is not lost."""
    if path.is_dir() or not os.access(path.parent, os.W_OK):
        raise PsylingError(f"{path}: cannot write a file there")


def write_whole(path: Path, content: bytes) -> None:
    """An earlier file stays whole until the new one is."""
    partial = path.with_name(f".{os.getpid()}.partial")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    except OSError as error:
        raise PsylingError(f"{path}: {error.strerror}") from None
    finally:
        partial.unlink(missing_ok=True)
    print(f"Wrote {path}", file=sys.stderr)
