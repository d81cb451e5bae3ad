"""Reads a table of answers. Headings and `--column` give the columns their roles, and any doubt is refused."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from psyling.scoring.answer_tables import AnswerTables, ColumnsUsed
from psyling_data.errors import PsylingError
from psyling_data.io.columns import RoleTable, column_option, listed, read_roles, taken_text
from psyling_data.io.table import Columns, Row, heading_key

PARTICIPANT = ("participant", "run", "participant_id", "subject", "subject_id")
RECRUITED = ("prolific_pid", "workerid", "subj")  # the participant too, in a table without any of those
_LIKE_AN_ID = re.compile(
    r"(participant|subj(ect)?|worker|prolific|respondent|rater|ppt)(_private|_public)?"
    r"(_?(p?id|code|nr|no|num|number|name))?|(person|user)_?id|pid|responseid"
)
_LIKE_AN_ANSWER = re.compile(
    r"(?!(correct|right|gold|expected|true|target|key(ed)?|is|demonstration)_)(\w+_)?"
    r"(choice|chosen|guess|selection|selected|decision|judge?ment|output|completion|generation"
    r"|reply|resp(onse)?|pred(iction|icted)?|answer|rating)"
)


def _by_role(named: Mapping[str, str], columns: Columns) -> dict[str, str]:
    """A role also goes by its other headings, so that `reply=` names the ratings too."""
    documented = {**columns.required, **columns.optional}
    roles = {heading: role for role, headings in documented.items() for heading in (*headings, role)}
    found: dict[str, str] = {}
    for name, heading in named.items():
        if found.setdefault(roles.get(name, name), heading) != heading:
            raise PsylingError(f"--column names two columns for the {roles[name]}")
    return found


def _refuse_a_rival_answer(path: Path, table: RoleTable, role: str) -> None:
    """A heading such as `answer` may stand over the right answers, with those that were given beside it."""
    rival = next((heading for heading in table.unused if _LIKE_AN_ANSWER.fullmatch(heading_key(heading))), None)
    if rival and heading_key(taken := table.taken[role]) != role:
        raise PsylingError(
            f"{path}: '{taken}' and '{rival}' could both be the {role}; say which, as in {column_option(role, rival)}"
        )


def _is_it_the_participant(path: Path, doubt: str, heading: str) -> PsylingError:
    return PsylingError(
        f"{path}: {doubt}; add {column_option('participant', heading)} if it says who answered, "
        f"or {column_option('participant', '')} if each file is one participant"
    )


def _refuse_a_grammatical_subject(path: Path, table: RoleTable) -> None:
    def words(text: str) -> str:
        return f"_{heading_key(text)}_"

    if heading_key(heading := table.taken["participant"]) == "subject":
        inside = sum(words(c.get("participant", "")) in words(c.get("sentence", "")) for _, c in table.rows)
        if 2 * inside > len(table.rows):
            raise _is_it_the_participant(path, f"'{heading}' has words of the sentences", heading)


def _with_recruited_id(path: Path, table: RoleTable, columns: Columns, named: Mapping[str, str]) -> RoleTable:
    """For a table without a participant column. An ID that is the same throughout says no more than the file does."""
    ids = sorted(
        (heading for heading in table.unused if _LIKE_AN_ID.fullmatch(heading_key(heading))),
        key=lambda heading: heading_key(heading) not in RECRUITED,
    )
    readings = {heading: read_roles(path, columns, {**named, "participant": heading}) for heading in ids}
    ids = [heading for heading in ids if len({cells["participant"] for _, cells in readings[heading].rows}) > 1]
    if sum(heading_key(heading) in RECRUITED for heading in ids) == 1:
        return readings[ids[0]]
    if ids:
        raise _is_it_the_participant(path, f"'{ids[0]}' may tell participants apart", ids[0])
    return table


def loose_spelling(text: str) -> str:
    """The same whatever its case, width, spacing and final full stops."""
    return " ".join(word.rstrip(".") for word in unicodedata.normalize("NFKC", text).casefold().split())


def _one_spelling_each(rows: list[Row]) -> None:
    """Two encodings of an accent look the same, and become one. Other near twins may be two people's IDs."""
    first_rows: dict[str, str] = {}
    for where, cells in rows:
        if "participant" in cells:
            cells["participant"] = unicodedata.normalize("NFC", cells["participant"])
            first_rows.setdefault(cells["participant"], where)
    spellings: dict[str, str] = {}
    for name, where in first_rows.items():
        if (other := spellings.setdefault(loose_spelling(name), name)) != name:
            raise PsylingError(
                f"{where}: {name!r:.40} and {other!r:.40} ({first_rows[other].rpartition(', ')[2]}) may be one "
                "participant; spell them alike, or rename one"
            )


def read_answers(tables: AnswerTables, path: Path, columns: Columns, answer: str = "reply") -> list[Row]:
    """The rows, with their cells under the roles. `answer` is the role of what was answered."""
    named = _by_role(tables.named, columns)
    table = read_roles(path, columns, named)
    if {"model", "readout"} <= set(map(heading_key, [*table.taken.values(), *table.unused])):
        raise PsylingError(f"{path}: this is an export; score the stored run that it was made from")
    if answer not in named:
        _refuse_a_rival_answer(path, table, answer)
    if "participant" in columns.optional and "participant" not in named:
        if "participant" in table.taken:
            _refuse_a_grammatical_subject(path, table)
        else:
            table = _with_recruited_id(path, table, columns, named)
    _one_spelling_each(table.rows)
    tables.used[path] = ColumnsUsed(table.taken, table.unused)
    return table.rows


def refuse_the_key(tables: AnswerTables) -> None:
    """For replies that are all right. Under `answer` and beside other columns, they may be the answer key."""
    for path, (taken, unused) in tables.used.items():
        if "reply" not in tables.named and heading_key(heading := taken["reply"]) == "answer" and unused:
            raise PsylingError(
                f"{path}: '{heading}' is right in every row, so it may be the key; name the replies, as in "
                f"{column_option('reply', heading)}; the other headings are {listed(unused)}"
            )


def columns_notices(used: Mapping[Path, ColumnsUsed]) -> Iterator[str]:
    """One line for each layout, however many files have it."""
    files = defaultdict(list)
    for path, (taken, unused) in used.items():
        files[taken_text(taken) + (f". Not used: {listed(unused)}" if unused else "")].append(path.name)
    for text, (first, *more) in files.items():
        yield f"{text}." if len(files) == 1 else f"{text} ({first}{f' and {len(more)} more' if more else ''})."
