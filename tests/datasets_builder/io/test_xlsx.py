import datetime
import io
import tracemalloc
import zipfile

import openpyxl
import pytest

from psyling_data.errors import PsylingError
from psyling_data.io import xlsx
from psyling_data.io.table import Columns, read_table

COLUMNS = Columns({"sentence": ["sentence"], "reply": ["reply"]}, others=True)
MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
STRINGS_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"


def text(place, value):
    return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'


def row(number, *cells):
    return f'<row r="{number}">{"".join(cells)}</row>'


def repeated(cell, count=500):
    return "".join(row(number, cell.format(number)) for number in range(3, count + 3))


TABLE = row(1, text("A1", "sentence"), text("B1", "reply")) + row(2, text("A2", "a"), text("B2", "b"))
FAR_STYLES = repeated('<c r="XFD{}" s="0"/>')


@pytest.fixture
def book(tmp_path):
    def write(*sheets, shared=""):
        empty = openpyxl.Workbook()
        for _ in sheets[1:]:
            empty.create_sheet()
        empty.save(data := io.BytesIO())
        with zipfile.ZipFile(data) as archive:
            parts = {name: archive.read(name).decode() for name in archive.namelist()}
        for number, rows in enumerate(sheets, 1):
            parts[f"xl/worksheets/sheet{number}.xml"] = (
                f'<worksheet xmlns="{MAIN}"><dimension ref="A1"/><sheetData>{rows}</sheetData></worksheet>'
            )
        parts["xl/sharedStrings.xml"] = f'<sst xmlns="{MAIN}"><si><t>{shared}</t></si></sst>'
        parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(
            "</Types>", f'<Override PartName="/xl/sharedStrings.xml" ContentType="{STRINGS_TYPE}"/></Types>'
        )
        with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
            for part in parts.items():
                archive.writestr(*part)
        return tmp_path / "a.xlsx"

    return write


@pytest.mark.parametrize(
    ("sheets", "count"),
    [
        ([TABLE + FAR_STYLES], 1),
        ([FAR_STYLES, TABLE, repeated(text("XFD{}", "note"))], 1),
        ([TABLE + row(1_048_576, '<c r="A1048576" s="0"/>')], 1),
        ([TABLE + row(1_048_576, text("A1048576", "far"))], 2),
        ([TABLE.replace("B1", "XFD1").replace("B2", "XFD2") + repeated(text("XFD{}", "far"))], 501),
    ],
    ids=["styled column", "other sheets", "styled row", "filled row", "far heading"],
)
def test_far_cells_take_no_memory(book, sheets, count):
    path = book(*sheets)
    tracemalloc.start()
    try:
        rows = read_table(path, COLUMNS)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (rows[0].cells, len(rows)) == ({"sentence": "a", "reply": "b"}, count)
    assert peak < 5_000_000


def test_a_far_value_is_refused_with_its_row(book):
    with pytest.raises(PsylingError, match="row 900000: more cells than the header"):
        read_table(book(TABLE + row(900_000, text("XFD900000", "x"))), COLUMNS)


def test_rows_and_cells_need_not_state_their_places(book):
    cells = '<row><c t="s"><v>0</v></c><c><v>7</v></c></row>'
    rows = read_table(book(TABLE + cells * 2, shared="word"), COLUMNS)
    assert [(row.where[-5:], *row.cells.values()) for row in rows[1:]] == [(f"row {n}", "word", "7") for n in (3, 4)]


def test_dates_stay_dates_and_columns_without_a_heading_are_skipped(tmp_path):
    book = openpyxl.Workbook()
    book.active.append([None, "sentence", None, "reply"])
    book.active.append([1, "a", "note", datetime.date(2024, 2, 1)])
    book.save(tmp_path / "a.xlsx")
    assert read_table(tmp_path / "a.xlsx", COLUMNS)[0].cells == {"sentence": "a", "reply": "2024-02-01 00:00:00"}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (TABLE + " " * 100_000, "unpacks to more"),
        (TABLE + row(3, "<c/>" * 5_000), "too many cells"),
        (TABLE + repeated('<c r="A{}" t="s"><v>0</v></c>'), "MB of text"),
        (
            TABLE.replace("</row>", "".join(f"<c><v>{n}</v></c>" for n in range(20)) + "</row>", 1)
            + repeated("<c><v>1</v></c>"),
            "its table has more than 5,000 cells",
        ),
        (TABLE + row(3, '<c t="s"><v>9</v></c>'), "not a readable xlsx"),
    ],
    ids=["bytes", "elements", "shared strings", "wide header", "missing string"],
)
def test_a_book_that_cannot_be_read_in_little_memory_is_refused(book, monkeypatch, rows, message):
    monkeypatch.setattr(xlsx, "MAX_BYTES", 100_000)
    monkeypatch.setattr(xlsx, "MAX_ELEMENTS", 5_000)
    with pytest.raises(PsylingError, match=message):
        read_table(book(rows, shared="x" * 1000), COLUMNS)


def read_sheet_of(tmp_path, rows, *merged, columns=COLUMNS):
    book = openpyxl.Workbook()
    for cells in rows:
        book.active.append(cells)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(tmp_path / "a.xlsx")
    return [list(found.cells.values()) for found in read_table(tmp_path / "a.xlsx", columns)]


def test_a_merged_cell_holds_for_all_its_rows_and_is_said_once_in_each(tmp_path):
    rows = [["Pilot"], ["sentence", "reply", "note"], ["a", "b", "x"], [None, "c"], ["d", "e"], ["f"], []]
    found = read_sheet_of(tmp_path, rows, "A1:C1", "A3:A4", "B5:C6", "A6:A7")
    assert found == [["a", "b", "x"], ["a", "c", ""], ["d", "e", ""], ["f", "e", ""]]


@pytest.mark.parametrize(
    ("rows", "merged", "message"),
    [
        ([["sentence", "reply", None, "note"], ["a", "b", "c"]], "B1:C1", "'reply' and 'reply' could both be"),
        ([["sentence", "reply"], [None, "first"], ["a", "b"]], "A1:A2", "row 1: the header takes more than one row"),
    ],
)
def test_a_merged_heading_loses_no_column(tmp_path, rows, merged, message):
    with pytest.raises(PsylingError, match=message):
        read_sheet_of(tmp_path, rows, merged)


def test_a_formula_without_a_value_matters_only_where_it_is_read(tmp_path):
    rows = [["sentence", "reply", "length"], ["a", "b", "=LEN(A2)"]]
    assert read_sheet_of(tmp_path, rows, columns=COLUMNS._replace(others=False)) == [["a", "b"]]
    with pytest.raises(PsylingError, match="row 2: a formula has no stored value"):
        read_sheet_of(tmp_path, rows)


def test_a_stored_value_is_read_unless_it_is_the_0_of_a_book_that_was_never_calculated(book):
    stored = '<c t="str"><f>A2</f><v>a</v></c><c t="str"><f>""</f><v></v></c>'
    assert read_table(book(TABLE + row(3, stored)), COLUMNS)[1].cells == {"sentence": "a", "reply": ""}
    with pytest.raises(PsylingError, match="row 3: a formula has no stored value"):
        read_table(book(TABLE + row(3, "<c><f>A2</f><v>0</v></c>")), COLUMNS)
