"""Reads a table as people save it: CSV, TSV, JSON Lines, JSON or xlsx. Every cell stays text."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Protocol

from psyling_data.errors import PsylingError

MAX_BYTES = 1_000_000_000
HEADER_WITHIN = 30  # rows
TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".jsonl", ".ndjson", ".json", ".xlsx")

NumberedCells = tuple[int, list[str]]


class NoHeaderError(PsylingError):
    """The file does not have the columns that were asked for."""


class Header(Protocol):
    """How a reader knows the header, and which cells it keeps under which names."""

    def are_in(self, cells: Iterable[str]) -> bool: ...

    def locate(self, cells: Sequence[str], where: str) -> dict[str, int]: ...

    def missing(self, where: str) -> PsylingError: ...


class Columns(NamedTuple):
    """Each field's possible headings. Case, spaces and punctuation in a heading do not matter."""

    required: Mapping[str, Sequence[str]]
    optional: Mapping[str, Sequence[str]] = {}
    others: bool = False  # whether every other column with a heading is kept too, under that heading

    def are_in(self, cells: Iterable[str]) -> bool:
        headings = set(map(heading_key, cells))
        return all(headings.intersection(names) for names in self.required.values())

    def locate(self, cells: Sequence[str], where: str) -> dict[str, int]:
        positions = {}
        for field, names in {**self.required, **self.optional}.items():
            found = [index for index, cell in enumerate(cells) if heading_key(cell) in names]
            if len(found) > 1:
                raise PsylingError(
                    f"{where}: '{cells[found[0]]}' and '{cells[found[1]]}' could both be the {field}; rename one"
                )
            if found:
                positions[field] = found[0]
        for index, cell in enumerate(cells):
            is_other = self.others and cell.strip() and index not in positions.values()
            if is_other and positions.setdefault(cell.strip(), index) != index:
                raise PsylingError(f"{where}: two columns are named '{cell.strip()}'")
        return positions

    def missing(self, where: str) -> PsylingError:
        wanted = " and ".join(f"{field} ({', '.join(names)})" for field, names in self.required.items())
        return NoHeaderError(f"{where}: found no header with columns for {wanted}")


class Row(NamedTuple):
    where: str  # the file and the row, for messages
    cells: dict[str, str]


def heading_key(cell: str) -> str:
    return re.sub(r"[\W_]+", "_", cell.casefold()).strip("_")


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise PsylingError(f"{path}: larger than {MAX_BYTES // 10**9} GB")
        data = path.read_bytes()
        return data.decode(json.detect_encoding(data))
    except OSError as error:
        raise PsylingError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise PsylingError(f"{path}, row {line}: not UTF-8 text; save it as UTF-8 or as xlsx") from None


def read_table(path: Path, columns: Header) -> list[Row]:
    """The rows below the header, without the empty ones."""
    suffix = path.suffix.lower()
    if suffix in (".jsonl", ".ndjson", ".json"):
        return [_from_object(where, record, columns) for where, record in read_json_records(path)]
    grid = iter(_sheet(path, columns) if suffix == ".xlsx" else _delimited(path, columns))
    number, header = next((row for row in islice(grid, HEADER_WITHIN) if columns.are_in(row[1])), (0, []))
    if not header:
        raise columns.missing(str(path))
    positions, rows = columns.locate(header, f"{path}, row {number}"), []
    width = max(index for index, cell in enumerate(header) if cell.strip()) + 1
    for number, cells in grid:
        where = f"{path}, row {number}"
        if any(cell.strip() for cell in cells[width:]):
            raise PsylingError(
                f"{where}: more cells than the header has names; put quotes around text with a separator"
            )
        if any(cell.strip() for cell in cells) and cells[:width] != header[:width]:
            rows.append(Row(where, {field: "".join(cells[at : at + 1]).strip() for field, at in positions.items()}))
    return rows


def read_columns(path: Path, *headings: str, others: bool = False) -> list[dict[str, str]]:
    """For files whose headings are known."""
    return [row.cells for row in read_table(path, Columns({name: [name] for name in headings}, others=others))]


def read_json_records(path: Path) -> Iterator[tuple[str, dict[str, object]]]:
    """The objects of a JSON list or of JSON Lines, each with its place."""
    text = read_text(path)
    is_list = text.lstrip().startswith("[")
    for number, line in enumerate([text] if is_list else text.split("\n"), 1):
        if line.strip():
            try:
                value = json.loads(line)
            except (ValueError, RecursionError) as error:
                raise PsylingError(f"{path}, row {number + getattr(error, 'lineno', 1) - 1}: not valid JSON") from None
            for index, record in enumerate(value if is_list else [value], number):
                if not isinstance(record, dict):
                    raise PsylingError(f"{path}, row {index}: not a JSON object")
                yield f"{path}, row {index}", record


def _text(value: object) -> str:
    return "" if value is None else str(value)


def _from_object(where: str, record: dict[str, object], columns: Header) -> Row:
    if not columns.are_in(record):
        raise columns.missing(where)
    values, cells = list(record.values()), {}
    for field, position in columns.locate(list(record), where).items():
        if isinstance(values[position], dict | list):
            raise PsylingError(f"{where}: the {field} must be text, not a list or an object")
        cells[field] = _text(values[position]).strip()
    return Row(where, cells)


def _delimited(path: Path, columns: Header) -> list[NumberedCells]:
    """The separator is the one that shows the header."""
    text = read_text(path)
    csv.field_size_limit(MAX_BYTES)
    top = [line[:10_000] for line in islice(io.StringIO(text, newline=None), HEADER_WITHIN)]
    for separator in "\t,;|":
        if any(columns.are_in(next(csv.reader([line], delimiter=separator), [])) for line in top):
            break
    else:
        raise columns.missing(str(path))
    lines = io.StringIO(text, newline="").readlines()
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=separator != "\t")
    rows: list[NumberedCells] = []
    start = 1
    try:
        for cells in reader:
            if separator == "\t" and any("\t" in cell and "\n" in cell for cell in cells):
                raise csv.Error
            rows.append((start, cells))
            start = reader.line_num + 1
    except csv.Error:
        if separator != "\t":
            raise PsylingError(f"{path}, row {start}: a quote does not close at the end of its cell") from None
        # Tab-separated files often have no quoting, and then a quote is part of the text.
        return [(number, line.rstrip("\r\n").split("\t")) for number, line in enumerate(lines, 1)]
    return rows


def _sheet(path: Path, columns: Header) -> list[NumberedCells]:
    from psyling_data.io.xlsx import read_sheet  # openpyxl is slow to import

    return read_sheet(path, columns.are_in, HEADER_WITHIN)
