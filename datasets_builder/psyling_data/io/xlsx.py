"""Reads the table in an xlsx file, at a cost that follows its filled cells and not their places."""

import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import takewhile
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.worksheet._reader import CELL_TAG, ROW_TAG, WorkSheetParser
from openpyxl.xml.functions import iterparse

from psyling_data.errors import PsylingError

MAX_BYTES = 200_000_000  # of the unpacked file, and of its cells' text, which shared strings can multiply
MAX_ELEMENTS = 5_000_000  # of its XML, and cells of its table
UNREADABLE = (OSError, LookupError, RuntimeError, SyntaxError, TypeError, ValueError, zipfile.BadZipFile, zlib.error)

SparseRow = tuple[int, dict[int, str]]  # its number, and the text in each filled column


def read_sheet(path: Path, is_header: Callable[[Iterable[str]], bool], within: int) -> list[tuple[int, list[str]]]:
    """The numbered rows of the one sheet that has a header in its first rows, from that header on."""
    try:
        _check_size(path)
        with closing(openpyxl.load_workbook(path, read_only=True, data_only=True, keep_links=False)) as book:
            fitting = []
            for sheet in book.worksheets:
                top = takewhile(lambda row: row[0] <= within, _sparse_rows(path, sheet))
                if header := next((row for row in top if is_header(row[1].values())), None):
                    fitting.append((sheet, header))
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


def _sparse_rows(path: Path, sheet: Any) -> Iterator[SparseRow]:
    """openpyxl's public rows are padded out to the last formatted cell, which may be in column 16,384."""
    book, cells, characters = sheet.parent, {}, 0
    with sheet._get_source() as source:
        parser = WorkSheetParser(
            source, sheet._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats
        )
        for _, element in iterparse(source):
            if element.tag == CELL_TAG:
                cell = parser.parse_cell(element)
                element.clear()
                text = "" if cell["value"] is None else str(cell["value"])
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


def _table(path: Path, sheet: Any, header: SparseRow) -> list[tuple[int, list[str]]]:
    """Columns without a heading are joined: those within the header come first, and those beyond it last."""
    named, rows = sorted(header[1]), []
    for number, cells in _sparse_rows(path, sheet):
        if cells and number >= header[0]:
            under_headings = [cells.pop(column, "") for column in named]
            inside = "".join(text for column, text in cells.items() if column < named[-1])
            beyond = "".join(text for column, text in cells.items() if column > named[-1])
            rows.append((number, [inside, *under_headings, beyond]))
            if len(rows) * len(named) > MAX_ELEMENTS:
                raise _too_large(path, f"its table has more than {MAX_ELEMENTS:,} cells")
    return rows
