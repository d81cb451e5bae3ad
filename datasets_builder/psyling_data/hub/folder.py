"""A built folder: one Parquet file a task, and an index that says what each holds."""

import io
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import BaseModel, Field, ValidationError
from typing_extensions import is_typeddict

from psyling_data.build import data_hash, digest, row_type
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.io.datafile import first_fault
from psyling_data.standard import Baseline

FORMAT = 1
INDEX, CARD = "psyling.json", "README.md"
CANARY = "psyling benchmark data: keep it out of training corpora. Canary 7c1e52b4-90ad-4f3b-a6d8-5e0b3f6c29d1"

_SCALARS = {int: pa.int64(), float: pa.float64(), str: pa.string()}
TaskName = Annotated[str, Field(pattern=r"^[a-z0-9_]+$")]  # it becomes part of a path


class Entry(BaseModel, frozen=True):
    version: int
    data: str
    content: str  # a hash of every field, the gains too
    rows: int
    seed: int
    own_treebank: bool
    baselines: list[Baseline] = Field(alias="references")


class Index(BaseModel, frozen=True):
    format: int = FORMAT
    psyling: str
    tasks: dict[TaskName, Entry]
    profile: TaskName | None = None  # the code of a language that the folder brings
    recipes: dict[str, str] = {}  # for the card: each study's prompts and scoring rule, as they were when it was built

    def as_bytes(self) -> bytes:
        return self.model_dump_json(indent=1, by_alias=True).encode()


def data_path(task: str) -> str:
    return f"data/{task}/test.parquet"


def read_index(path: Path, where: object) -> Index:
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] != FORMAT:
            raise PsylingError(f"{where}: its format is {stored['format']!r:.20}, which needs a newer psyling")
        return Index.model_validate(stored)
    except OSError:
        raise PsylingError(f"{where}: no {INDEX}, so `psyling build` did not write this") from None
    except ValidationError as error:
        raise PsylingError(f"{where}: {INDEX} is damaged: {first_fault(error)}") from None
    except (ValueError, TypeError, KeyError, RecursionError):
        raise PsylingError(f"{where}: {INDEX} is damaged") from None


def arrow_type(kind: Any) -> Any:
    if is_typeddict(kind):
        return pa.struct({name: arrow_type(field) for name, field in get_type_hints(kind).items()})
    return pa.list_(arrow_type(*get_args(kind))) if get_origin(kind) is list else _SCALARS[kind]


def stored_rows(
    task: TaskSpec, rows: Sequence[Any], seed: int, own_treebank: bool, baselines: list[Baseline]
) -> tuple[Entry, bytes]:
    schema = pa.schema([field for field in arrow_type(row_type(task)) if field.name in rows[0]], {"canary": CANARY})
    pq.write_table(pa.Table.from_pylist(rows, schema), file := io.BytesIO(), compression="zstd")
    entry = Entry(
        version=task.version,
        data=data_hash(rows),
        content=digest(rows),
        rows=len(rows),
        seed=seed,
        own_treebank=own_treebank,
        references=baselines,
    )
    return entry, file.getvalue()


def read_rows(path: Path, entry: Entry, where: object) -> list[Any]:
    try:
        rows: list[Any] = pq.ParquetFile(path).read().to_pylist()
    except (OSError, ValueError, pa.ArrowException):
        raise PsylingError(f"{where}: missing or damaged; build it again") from None
    if digest(rows) != entry.content:
        raise PsylingError(f"{where}: its rows have changed since they were built; build it again")
    return rows
