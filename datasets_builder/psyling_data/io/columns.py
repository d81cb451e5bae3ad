"""Which of a table's columns has which role: the one that the user names, or else the one with a documented heading."""

import shlex
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from psyling_data.errors import PsylingError
from psyling_data.io.table import Columns, NoHeaderError, Row, heading_key, read_table

MOST_LISTED = 20  # headings in a message


class RoleTable(NamedTuple):
    rows: list[Row]  # with their cells under the roles
    taken: dict[str, str]  # each role's heading, as the file has it
    unused: list[str]  # the other headings


def column_option(role: str, heading: str = "HEADING") -> str:
    """As it can be pasted into a shell."""
    return f"--column {shlex.quote(f'{role}={heading}')}"


def listed(headings: Iterable[str]) -> str:
    filled = [f"{heading.strip():.40}".replace("\n", " ") for heading in headings if heading.strip()]
    return ", ".join(filled[:MOST_LISTED]) + (", ..." if filled[MOST_LISTED:] else "")


def taken_text(taken: Mapping[str, str]) -> str:
    """Says which column was taken for what."""
    return "Columns: " + ", ".join(f"{role}={heading}" for role, heading in taken.items())


def check_roles(named: Mapping[str, str], roles: Iterable[str]) -> None:
    known, seen = list(roles), dict[str, str]()
    for role, heading in named.items():
        if role not in known:
            raise PsylingError(f"--column: there is no role {role!r:.40} here; the roles are {', '.join(known)}")
        if not isinstance(heading, str):
            raise PsylingError(f"--column: the {role}'s heading must be text, as in {column_option(role)}")
        if heading.strip() and seen.setdefault(heading.strip(), role) != role:
            raise PsylingError(f"--column: '{heading}' cannot be both the {seen[heading.strip()]} and the {role}")


def matching(heading: str, headings: Sequence[str]) -> list[int]:
    """Case, spaces and punctuation matter only where they alone tell two columns apart."""
    exact = [index for index, cell in enumerate(headings) if cell.strip() == heading.strip()]
    key = heading_key(heading)
    return exact or [index for index, cell in enumerate(headings) if key and heading_key(cell) == key]


def position_of(heading: str, headings: Sequence[str], where: str) -> int:
    found = matching(heading, headings)
    if not found:
        raise NoHeaderError(f"{where}: no column is headed {heading!r:.60}; the headings are {listed(headings)}")
    if found[1:]:
        raise PsylingError(f"{where}: two columns are named {heading!r:.60}; rename one")
    return found[0]


def resolve(
    headings: Sequence[str], documented: Mapping[str, Sequence[str]], named: Mapping[str, str], where: str
) -> dict[str, int]:
    """Each role's position, for the roles that the table has. A column that the user named has no other role.

    A role that is named with an empty heading has no column.
    """
    positions = {role: position_of(heading, headings, where) for role, heading in named.items() if heading}
    free = {index: heading_key(cell) for index, cell in enumerate(headings) if index not in positions.values()}
    for role in [role for role in documented if role not in named]:
        found = [index for index, key in free.items() if key == role or key in documented[role]]
        if found[1:]:
            first, second = (headings[index].strip() for index in found[:2])
            remedy = "rename one" if first == second else f"say which, as in {column_option(role, first)}"
            raise PsylingError(f"{where}: '{first}' and '{second}' could both be the {role}; {remedy}")
        if found:
            positions[role] = found[0]
    return {role: positions[role] for role in documented if role in positions}


class _Search:
    """Looks for the header, and remembers the nearest miss for the message."""

    def __init__(self, columns: Columns, named: Mapping[str, str]) -> None:
        self.columns, self.named = columns, named
        self.documented = {**columns.required, **columns.optional}
        self.nearest: list[str] = []
        self.nearness = (0, 0)
        self.taken: dict[str, str] = {}
        self.unused: dict[str, None] = {}

    def _absent(self, cells: Sequence[str]) -> list[str]:
        keys = set(map(heading_key, cells)) - set(map(heading_key, self.named.values()))
        unnamed = {role: names for role, names in self.columns.required.items() if role not in self.named}
        return [role for role, heading in self.named.items() if heading and not matching(heading, cells)] + [
            role for role, names in unnamed.items() if keys.isdisjoint([role, *names])
        ]

    def are_in(self, cells: Iterable[str]) -> bool:
        filled = [cell for cell in cells if cell.strip()]
        absent = self._absent(filled)
        if (nearness := (-len(absent), len(filled))) > self.nearness or not self.nearest:
            self.nearest, self.nearness = filled, nearness
        return not absent

    def locate(self, cells: Sequence[str], where: str) -> dict[str, int]:
        positions = resolve(cells, self.documented, self.named, where)
        self.taken |= {role: cells[index].strip() for role, index in positions.items()}
        others = [(cell.strip(), at) for at, cell in enumerate(cells) if cell.strip() and at not in positions.values()]
        self.unused |= dict.fromkeys(heading for heading, _ in others)
        if not self.columns.others:
            return positions
        kept = {heading: position_of(heading, cells, where) for heading, _ in others if heading not in self.documented}
        return positions | kept

    def missing(self, where: str) -> PsylingError:
        has = f"; the headings are {listed(self.nearest)}" if self.nearest else ""
        absent = self._absent(self.nearest)
        if mistaken := [self.named[role] for role in absent if role in self.named]:
            return NoHeaderError(f"{where}: no column is headed {mistaken[0]!r:.60}{has}")
        wanted = " and ".join(f"{role} ({', '.join(self.documented[role])})" for role in absent)
        options = " ".join(map(column_option, absent))
        return NoHeaderError(f"{where}: found no header with columns for {wanted}; add {options}{has}")


def read_roles(path: Path, columns: Columns, named: Mapping[str, str]) -> RoleTable:
    """`columns` has each role's documented headings, and `named` the headings that the user gave to some roles."""
    check_roles(named, [*columns.required, *columns.optional])
    if needed := [role for role in columns.required if named.get(role) == ""]:
        raise PsylingError(f"--column: the {needed[0]} needs a heading, as in {column_option(needed[0])}")
    search = _Search(columns, named)
    return RoleTable(read_table(path, search), search.taken, list(search.unused))
