"""DataFrames in and out. pandas is imported only when one is asked for, so that commands start without it."""

import os
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from psyling_data.errors import PsylingError

if TYPE_CHECKING:
    import pandas as pd

Paths: TypeAlias = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]


def frame(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(list(rows), columns=list(columns))


def is_frame(given: object) -> bool:
    return hasattr(given, "to_csv")


def as_paths(given: Paths) -> list[Path]:
    if not (paths := [given] if isinstance(given, str | os.PathLike) else list(given)):
        raise PsylingError("name at least one file or folder")
    return [Path(path).expanduser() for path in paths]


@contextmanager
def as_files(given: Any) -> Iterator[list[Path]]:
    """A DataFrame is read as the file that it would be saved as, by the same rules. Its first row is row 2."""
    if not is_frame(given):
        yield as_paths(given)
        return
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "DataFrame.csv")
        # Whole numbers that a missing value has made floats are written as they were.
        given.convert_dtypes().to_csv(path, index=any(given.index.names))
        try:
            yield [path]
        except PsylingError as error:
            raise PsylingError(str(error).replace(str(path), "the DataFrame")) from None
