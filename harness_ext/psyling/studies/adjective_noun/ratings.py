"""Reads tables with a row for each rating."""

import re
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from psyling.responses.roles import PARTICIPANT, loose_spelling, read_answers
from psyling.scoring.answer_tables import AnswerTables
from psyling_data.errors import PsylingError
from psyling_data.io.columns import column_option
from psyling_data.io.table import Columns, Row

COLUMNS = Columns(
    {"rating": ("rating", "response", "reply", "answer")},
    {
        "participant": (*PARTICIPANT, "rater", "rater_id"),
        "adjective": ("adjective", "adj"),
        "noun": ("noun",),
        "phrase": ("phrase", "pair"),
        "item": ("item",),
    },
)
_NOT_ANSWERED = ("", "na", "n/a", "nan")
_MISSING_CODES = {-9999, -999, -99, -9, 99, 999, 9999}

ByItem = dict[str, dict[str, float]]


def item_name(*words: str) -> str:
    return loose_spelling(" ".join(words))


def _item(row: Row) -> str:
    words = [row.cells.get("adjective", ""), row.cells.get("noun", "")]
    if not (item := " ".join(words) if all(words) else row.cells.get("phrase") or row.cells.get("item")):
        raise PsylingError(
            f"{row.where}: it needs an adjective and a noun, or else a phrase; "
            f"name other headings with {column_option('adjective')} {column_option('noun')}"
        )
    return item_name(item)


def _refuse_missing_codes(places: dict[float, str]) -> None:
    """Takes where each value first stands. A code lies further from the scale than the scale is long."""
    scale = sorted(places.keys() - _MISSING_CODES)
    for code in sorted(places.keys() & _MISSING_CODES):
        if scale and not 2 * scale[0] - scale[-1] <= code <= 2 * scale[-1] - scale[0]:
            raise PsylingError(f"{places[code]}: {code:g} is far off the scale; leave a missing rating's cell empty")


def read_ratings(tables: AnswerTables) -> tuple[ByItem, int]:
    """Each item's rating by each rater, who is a file where no column says; and how many were left blank."""
    given: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    blank, files, places = 0, dict[tuple[str, str], Path](), dict[float, str]()
    names = [path.name for path in tables.paths]
    for path in tables.paths:
        own_name = path.name if names.count(path.name) == 1 else str(path)
        for row in read_answers(tables, path, COLUMNS, "rating"):
            where, cells = row
            item, rater = _item(row), cells.get("participant", own_name)
            if not rater:
                raise PsylingError(f"{where}: its rater is empty")
            if "participant" not in cells and (rater, item) in files:
                raise PsylingError(
                    f"{where}: a second rating of '{item}', and no rater column to say whose; "
                    f"name it with {column_option('participant')}"
                )
            if (first := files.setdefault((rater, item), path)) != path:
                raise PsylingError(
                    f"{where}: {first.name} has this rater's '{item}' too; remove one file, or change an ID"
                )
            if cells["rating"].casefold() in _NOT_ANSWERED:
                blank += 1
            elif re.fullmatch(r"[-+]?\d{1,9}(\.\d+|,\d\d?)?([Ee][-+]0\d)?", cells["rating"], re.ASCII):
                given[item][rater].append(rating := float(cells["rating"].replace(",", ".")))
                places.setdefault(rating, where)
            else:
                raise PsylingError(f"{where}: the rating must be a number, not {cells['rating']!r:.40}")
    if not given:
        raise PsylingError(f"{tables.paths[0]}: no ratings below the header")
    _refuse_missing_codes(places)
    return {item: {rater: fmean(own) for rater, own in raters.items()} for item, raters in given.items()}, blank
