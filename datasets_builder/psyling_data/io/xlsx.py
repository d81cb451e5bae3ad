"""Reads the table in an xlsx file, at a cost that follows its filled cells and not their places."""

import re
import zipfile
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import takewhile
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils.cell import range_boundaries
from openpyxl.worksheet._reader import CELL_TAG, FORMULA_TAG, ROW_TAG, WorkSheetParser
from openpyxl.xml.constants import ARC_WORKBOOK, SHEET_MAIN_NS
from openpyxl.xml.functions import iterparse

from psyling_data.errors import PsylingError
from psyling_data.io.table import UNCALCULATED

MAX_BYTES = 200_000_000  # of the unpacked file, and of its cells' text, which shared strings can multiply
MAX_ELEMENTS = 5_000_000  # of its XML, and cells of its table
UNREADABLE = (OSError, LookupError, RuntimeError, SyntaxError, TypeError, ValueError, zipfile.BadZipFile, zlib.error)
MERGE_TAG = f"{{{SHEET_MAIN_NS}}}mergeCell"

SparseRow = tuple[int, dict[int, str]]  # its number, and the text in each filled column
Merge = tuple[int, int, int, int]  # left, top, right, bottom


def read_sheet(path: Path, is_header: Callable[[Iterable[str]], bool], within: int) -> list[tuple[int, list[str]]]:
    """The numbered rows of the one sheet that has a header in its first rows, from that header on."""
    try:
        _check_size(path)
        with closing(openpyxl.load_workbook(path, read_only=True, data_only=True, keep_links=False)) as book:
            fitting = []
            for sheet in book.worksheets:
                top = takewhile(lambda row: row[0] <= within, _sparse_rows(path, sheet, []))
                if header := next((row for row in top if is_header(row[1].values())), None):
                    fitting.append((sheet, header[0]))
                if len(fitting) > 1:
                    first = fitting[0][0].title
                    raise PsylingError(
                        f"{path}: the sheets '{first}' and '{sheet.title}' both fit; put each in its own file"
                    )
            return _table(path, *fitting[0]) if fitting else []
    except UNREADABLE as error:
        raise PsylingError(f"{path}: {getattr(error, 'strerror', None) or 'not a readable xlsx file'}") from None


def _too_large(path: Path, what: str) -> PsylingError:
    return PsylingError(f"{path}: {what}; save the table as CSV")


def _check_size(path: Path) -> None:
    """Before openpyxl makes an object of every element."""
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
            raise _too_large(path, f"unpacks to more than {MAX_BYTES // 10**6} MB")
        elements = 0
        for member in archive.infolist():
            with archive.open(member) as file:
                while chunk := file.read(1 << 20):
                    elements += chunk.count(b"<") - chunk.count(b"</")
    if elements > MAX_ELEMENTS:
        raise _too_large(path, "too many cells, filled or formatted")


def _was_never_calculated(book: Any) -> bool:
    """Programs that write formulas without working them out store 0 for each, and ask for a calculation."""
    has_part = ARC_WORKBOOK in book._archive.namelist()
    return has_part and bool(re.search(rb'fullCalcOnLoad="(1|true)"', book._archive.read(ARC_WORKBOOK)))


def _sparse_rows(path: Path, sheet: Any, merges: list[Merge]) -> Iterator[SparseRow]:
    """openpyxl's public rows are padded out to the last formatted cell, which may be in column 16,384.

    The merged ranges follow the last row, and are added to `merges`.
    """
    book, cells, characters = sheet.parent, {}, 0
    no_values = ("", "0") if _was_never_calculated(book) else ("",)
    with sheet._get_source() as source:
        parser = WorkSheetParser(
            source, sheet._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats
        )
        for _, element in iterparse(source):
            if element.tag == CELL_TAG:
                cell = parser.parse_cell(element)
                text = "" if cell["value"] is None else str(cell["value"])
                if text in no_values and element.get("t") != "str" and element.find(FORMULA_TAG) is not None:
                    text = UNCALCULATED
                element.clear()
                if (characters := characters + len(text)) > MAX_BYTES:
                    raise _too_large(path, f"its cells hold more than {MAX_BYTES // 10**6} MB of text")
                if text.strip():
                    cells[cell["column"]] = text
            elif element.tag == ROW_TAG:
                number = element.get("r")
                element.clear()  # or the parser would read its cells again, and keep its formatting
                if number:
                    element.set("r", number)
                yield parser.parse_row(element)[0], cells
                element.clear()
                cells = {}
            elif element.tag == MERGE_TAG:
                merges.append(range_boundaries(element.get("ref")))
                element.clear()


def _fill_merged(path: Path, rows: dict[int, dict[int, str]], merges: list[Merge], header: int) -> None:
    """A merged cell holds for all its rows. Its text is said once in each, but a heading heads all its columns."""
    numbers, visited = sorted(rows), 0
    for left, top, right, bottom in merges:
        text = rows.get(top, {}).get(left)
        covered = numbers[bisect_left(numbers, top) : bisect_right(numbers, bottom)]
        if (visited := visited + len(covered) * (right - left + 1)) > MAX_ELEMENTS:
            raise _too_large(path, "too many merged cells")
        for number in covered:
            for column in range(left, right + 1):
                rows[number].pop(column, None)  # a spreadsheet may keep what the merge hides
            if text:
                rows[number][left] = text
    filled = {column for number, cells in rows.items() if number > header for column in cells}
    for left, top, right, bottom in merges:
        if top <= header <= bottom and left in rows[header]:
            if bisect_right(numbers, bottom) > bisect_right(numbers, header):
                raise PsylingError(f"{path}, row {header}: the header takes more than one row; make it one")
            rows[header] |= dict.fromkeys(filled.intersection(range(left, right + 1)), rows[header][left])


def _table(path: Path, sheet: Any, header: int) -> list[tuple[int, list[str]]]:
    """Empty columns without a heading are left out, and those beyond the header are joined."""
    merges: list[Merge] = []
    rows = {number: cells for number, cells in _sparse_rows(path, sheet, merges) if cells}
    _fill_merged(path, rows, merges, header)
    rows, last = {number: cells for number, cells in rows.items() if number >= header}, max(rows[header])
    columns = sorted({column for cells in rows.values() for column in cells if column <= last})
    if len(rows) * len(columns) > MAX_ELEMENTS:
        raise _too_large(path, f"its table has more than {MAX_ELEMENTS:,} cells")
    if sum(len(text) for cells in rows.values() for text in cells.values()) > MAX_BYTES:
        raise _too_large(path, f"its merged cells hold more than {MAX_BYTES // 10**6} MB of text")
    return [
        (number, [*(cells.pop(column, "") for column in columns), "".join(cells.values())])
        for number, cells in rows.items()
    ]
