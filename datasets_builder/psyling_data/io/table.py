"""Reads a table as people save it: CSV, TSV, JSON Lines, JSON or xlsx. Every cell stays text."""

import csv
import io
import json
import re
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Protocol

from psyling_data.errors import PsylingError

MAX_BYTES = 1_000_000_000
HEADER_WITHIN = 30  # rows
MAX_JSON_CELLS = 50_000_000
JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
TABLE_SUFFIXES = (".csv", ".tsv", ".txt", *JSON_SUFFIXES, ".xlsx")
UNCALCULATED = "\0="  # stands for a formula without a value, which matters only in a column that is read

NumberedCells = tuple[int, list[str]]


class NoHeaderError(PsylingError):
    """The file does not have the columns that were asked for."""


class HeaderTest(Protocol):
    """How a reader knows the header, and what it says where there is none."""

    def are_in(self, cells: Iterable[str]) -> bool: ...

    def missing(self, where: str) -> PsylingError: ...


class Header(HeaderTest, Protocol):
    def locate(self, cells: Sequence[str], where: str) -> dict[str, int]:
        """Which cells to keep, under which names."""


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


class Line(NamedTuple):
    number: int
    cells: tuple[str, ...]


class Table(NamedTuple):
    path: Path
    header_row: int
    headings: list[str]
    lines: list[Line]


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
    if path.suffix.lower() in JSON_SUFFIXES:
        return [_from_object(where, record, columns) for where, record in read_json_records(path)]
    grid = _grid(path, columns)
    number, header = next(grid)
    positions, rows = columns.locate(header, f"{path}, row {number}"), []
    for number, cells in grid:
        rows.append(Row(f"{path}, row {number}", {field: cells[at] for field, at in positions.items()}))
        _require_values(rows[-1].cells.values(), rows[-1].where)
    return rows


def read_whole(path: Path, header: HeaderTest) -> Table:
    """Every column, with or without a heading. JSON's lists and objects become their text."""
    if path.suffix.lower() not in JSON_SUFFIXES:
        grid = _grid(path, header)
        header_row, headings = next(grid)
        lines = [Line(number, tuple(map(sys.intern, cells))) for number, cells in grid]  # most cells repeat
        for number, cells in lines:
            _require_values(cells, f"{path}, row {number}")
        return Table(path, header_row, headings, lines)
    records = [(int(where.rpartition(" ")[2]), record) for where, record in read_json_records(path)]
    keys = list(dict.fromkeys(key for _, record in records for key in record))
    if len(keys) * len(records) > MAX_JSON_CELLS:
        raise PsylingError(f"{path}: its objects and their keys make more than {MAX_JSON_CELLS:,} cells")
    if not header.are_in(keys):
        raise header.missing(str(path))
    lines = [Line(number, tuple(_text(record.get(key)).strip() for key in keys)) for number, record in records]
    return Table(path, 1, [key.strip() for key in keys], lines)


def _grid(path: Path, columns: HeaderTest) -> Iterator[NumberedCells]:
    """The header, and then each filled row at the header's width."""
    grid = iter(_sheet(path, columns) if path.suffix.lower() == ".xlsx" else _delimited(path, columns))
    number, header = next((row for row in islice(grid, HEADER_WITHIN) if columns.are_in(row[1])), (0, []))
    if not header:
        raise columns.missing(str(path))
    width = max(index for index, cell in enumerate(header) if cell.strip()) + 1
    yield number, (header := [cell.strip() for cell in header[:width]])
    for number, cells in grid:
        cells = [cell.strip() for cell in cells]
        if any(cells[width:]):
            raise PsylingError(
                f"{path}, row {number}: more cells than the header has names; "
                "give each column a heading, and put quotes around text with a separator"
            )
        if any(cells) and cells[:width] != header:
            yield number, cells[:width] + [""] * (width - len(cells))


def _require_values(cells: Collection[str], where: str) -> None:
    if UNCALCULATED in cells:
        raise PsylingError(f"{where}: a formula has no stored value; open the file in a spreadsheet and save it again")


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
    if isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False)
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


def _split(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator), [])


def _delimited(path: Path, columns: HeaderTest) -> Iterator[NumberedCells]:
    """The separator is the one that shows the header."""
    text = read_text(path)
    csv.field_size_limit(MAX_BYTES)
    top = [line[:10_000] for line in islice(io.StringIO(text, newline=None), HEADER_WITHIN)]
    widths = {
        separator: len(cells)
        for separator in "\t,;|"
        if (cells := next(filter(columns.are_in, (_split(line, separator) for line in top)), None))
    }
    if not widths:
        raise columns.missing(str(path))
    separator = max(widths, key=widths.__getitem__)  # ",sentence" is two columns, though it passes for one
    lines = io.StringIO(text, newline="").readlines()
    if separator == "\t" and not _has_quoting(lines):
        return ((number, line.rstrip("\r\n").split("\t")) for number, line in enumerate(lines, 1))
    return _parsed(path, lines, separator)


def _has_quoting(lines: list[str]) -> bool:
    """Tab-separated files often have none, and then a quote is part of the text."""
    rows = csv.reader(lines, delimiter="\t", strict=True)
    try:
        return any('"' in line for line in lines) and not any("\t" in c and "\n" in c for row in rows for c in row)
    except csv.Error:
        return False


def _parsed(path: Path, lines: list[str], separator: str) -> Iterator[NumberedCells]:
    reader, start = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=separator != "\t"), 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error:
        raise PsylingError(f"{path}, row {start}: a quote does not close at the end of its cell") from None


def _sheet(path: Path, columns: HeaderTest) -> list[NumberedCells]:
    from psyling_data.io.xlsx import read_sheet  # openpyxl is slow to import

    return read_sheet(path, columns.are_in, HEADER_WITHIN)
