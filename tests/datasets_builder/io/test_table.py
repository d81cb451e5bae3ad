import csv
import io
import json

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from psyling_data.errors import PsylingError
from psyling_data.io.table import Columns, read_table

COLUMNS = Columns({"sentence": ["sentence", "test_sentence"], "reply": ["reply", "response"]}, {"run": ["run"]})
HEADER = ["sentence", "reply", "run"]
BODY = [["We ate", 'He says "We", then; stops\nhere', "1"], ["她笑了", "NA", "2"], ["null", "", "true"]]
EXPECTED = [dict(zip(HEADER, row, strict=True)) for row in BODY]


def delimited(rows, **options):
    csv.writer(text := io.StringIO(), **options).writerows(rows)
    return text.getvalue()


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def read(tmp_path, name, content):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return [row.cells for row in read_table(tmp_path / name, COLUMNS)]


FORMS = {
    "plain.csv": delimited([HEADER, *BODY], lineterminator="\n"),
    "excel.csv": "\ufeffsep=;\r\n" + delimited([HEADER, *BODY], delimiter=";"),
    "r.csv": delimited([["", *HEADER], *([n, *row] for n, row in enumerate(BODY))], quoting=csv.QUOTE_ALL),
    "tabs.csv": delimited([HEADER, *BODY], delimiter="\t"),
    "unicode.txt": delimited([HEADER, *BODY], delimiter="\t").encode("utf-16"),
    "titled.CSV": delimited(
        [["Pilot, March"], [], [" Test Sentence", "RESPONSE", "Run", ""], *BODY[:1], ["", "", ""], *BODY[1:], []]
    ),
    "joined.csv": delimited([HEADER, *BODY[:1], HEADER, *BODY[1:]]),
    "lines.jsonl": "\n\n".join(map(json.dumps, EXPECTED)),
    "list.json": json.dumps(EXPECTED, indent=2),
    "book.xlsx": workbook([["notes"]], [["Pilot"], [], HEADER, [*BODY[0][:2], 1], [], *BODY[1:]]),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_rows(tmp_path, name):
    assert read(tmp_path, name, FORMS[name]) == EXPECTED


@pytest.mark.parametrize("replies", [['"We" it is', "b", "c"], ['"We', "b", "c"], ['"We', "b", 'ate"']])
def test_quotes_are_text_in_a_tab_separated_file_without_quoting(tmp_path, replies):
    text = "sentence\treply\n" + "".join(f"s\t{reply}\n" for reply in replies)
    assert [row["reply"] for row in read(tmp_path, "a.tsv", text)] == replies


@pytest.mark.slow
@given(
    st.lists(st.lists(st.text('ab ,;"\n', min_size=1).map(lambda text: f"x{text}x"), min_size=3, max_size=3)),
    st.sampled_from(",;\t|"),
)
def test_written_tables_read_back(tmp_path_factory, rows, separator):
    found = read(tmp_path_factory.getbasetemp(), "a.csv", delimited([HEADER, *rows], delimiter=separator))
    assert [list(row.values()) for row in found] == rows


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "", "found no header"),
        ("a.csv", "sentence,text\na,b\n", "found no header with columns for sentence"),
        ("a.csv", "sentence,reply,response\na,b,c\n", "row 1: 'reply' and 'response' could both be"),
        ("a.csv", "sentence,reply\na,b\na,b, and c\n", "row 3: more cells"),
        ("a.csv", "sentence,reply,\na,b,\na,b, and c\n", "row 3: more cells"),
        ("a.csv", 'sentence,reply\na,"b\nc,d\n', "row 2: a quote does not close"),
        ("a.csv", "sentence,reply\na,b\n她,笑\n".encode("gbk"), "row 3: not UTF-8"),
        ("a.jsonl", '{"sentence": "a", "reply": "b"}\n{"sentence": ', "row 2: not valid JSON"),
        ("a.jsonl", '{"sentence": "a", "reply": "b"}\n{"sentence": "a"}', "row 2: found no header"),
        ("a.jsonl", '{"sentence": "a", "reply": ["b"]}', "row 1: the reply must be text"),
        ("a.json", "[" * 100_000, "not valid JSON"),
        ("a.xlsx", "not a zip", "not a readable xlsx"),
        ("a.xlsx", workbook([HEADER], [HEADER]), "both fit"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "bytes",
)
def test_bad_input_gets_one_line_with_the_place(tmp_path, name, content, message):
    with pytest.raises(PsylingError, match=message) as error:
        read(tmp_path, name, content)
    assert name in str(error.value)
    assert "\n" not in str(error.value)


def test_row_names_beside_one_column_stay_out_of_its_text(tmp_path):
    (tmp_path / "a.csv").write_text(",sentence\n0,We ate\n")
    assert read_table(tmp_path / "a.csv", Columns({"sentence": ["sentence"]}))[0].cells == {"sentence": "We ate"}
