"""A table of stimuli, with the roles that its columns may have."""

import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from psyling.surprisals.stimuli import Stimuli, Stimulus
from psyling_data.errors import PsylingError
from psyling_data.io.columns import check_roles, column_option, position_of, resolve
from psyling_data.io.table import Line, Table, heading_key

# Each role, with the headings besides its own name that need no option.
ROLES: dict[str, Sequence[str]] = {
    "item": ("item_id", "item_number"),
    "condition": ("cond", "condition_name"),
    "context": (),
    "sentence": (),
    "target": (),
    "target_position": (),
    "word": (),
    "position": (),
    "region": ("region_number", "region_name"),
    "text": ("content", "words"),
}
_KEYS = ("item", "condition", "position", "target_position", "region")  # what users join the output to their data by


@dataclass(frozen=True)
class Naming:
    """What the user says of a table's columns."""

    columns: Mapping[str, str] = field(default_factory=dict)
    regions: Sequence[str] = ()
    conditions: Sequence[str] = ()
    count_from: int | None = None

    def __post_init__(self) -> None:
        check_roles(self.columns, ROLES)
        if self.regions and self.conditions:
            raise PsylingError("--regions names the parts of one sentence and --conditions whole sentences; give one")
        if self.count_from not in (None, 0, 1):
            raise PsylingError(f"--count-from is 0 or 1, not {self.count_from!r}")
        for option, names in [("--regions", self.regions), ("--conditions", self.conditions)]:
            if not all(isinstance(name, str) and name.strip() for name in names) or len(set(names)) < len(names):
                raise PsylingError(f"{option} takes different headings, with commas between them")

    def headings_for(self, role: str) -> list[str]:
        """With --conditions, each may have its own column of positions."""
        heading = self.columns.get(role, "")
        return heading.split(",") if heading and self.conditions and role == "target_position" else [heading]

    @property
    def headings(self) -> list[str]:
        return [heading for role in self.columns for heading in self.headings_for(role) if heading]

    def roles_among(self, headings: Iterable[str]) -> set[str]:
        named = set(map(heading_key, [*self.headings, *self.regions, *self.conditions]))
        keys = set(map(heading_key, headings)) - named
        return {role for role in ROLES if self.columns.get(role, keys.intersection([role, *ROLES[role]]))}


def names_in(given: str | Sequence[str]) -> tuple[str, ...]:
    """A list, or its names with commas between them."""
    return tuple(name.strip() for name in given.split(",")) if isinstance(given, str) else tuple(given)


def list_option(option: str, headings: Iterable[str]) -> str:
    """As it can be pasted into a shell."""
    return f"{option} {shlex.quote(','.join(' '.join(heading.replace(',', ' ').split()) for heading in headings))}"


def whole_number(text: str) -> int | None:
    """A spreadsheet or pandas may have written 3 as 3.0."""
    found = re.fullmatch(r"(\d{1,12})(?:[.,]0+)?", text, re.ASCII)
    return int(found[1]) if found else None


class Sheet:
    """A layout takes the columns that it needs. What is left passes through."""

    def __init__(self, table: Table, naming: Naming) -> None:
        self.path, self.lines, self.naming = table.path, table.lines, naming
        self.header_place = f"{table.path}, row {table.header_row}"
        self.unheaded = {at for at, heading in enumerate(table.headings) if not heading}
        self.headings = [heading or f"column_{at + 1}" for at, heading in enumerate(table.headings)]
        self.roles = naming.roles_among(table.headings)
        self.taken: dict[str, list[int]] = {}

    def where(self, line: Line) -> str:
        return f"{self.path}, row {line.number}"

    def cells(self, column: int) -> list[str]:
        return [line.cells[column] for line in self.lines]

    def is_named(self, *roles: str) -> bool:
        return any(self.naming.columns.get(role) for role in roles)

    def at(self, heading: str) -> int:
        return position_of(heading, self.headings, self.header_place)

    def find(self, role: str, *more_headings: str) -> int | None:
        if role in self.naming.columns:
            return self.at(heading) if (heading := self.naming.columns[role]) else None
        busy = {*map(self.at, self.naming.headings), *self._used}
        free = ["" if at in busy else heading for at, heading in enumerate(self.headings)]
        return resolve(free, {role: [*ROLES[role], *more_headings]}, {}, self.header_place).get(role)

    def take(self, role: str, *more_headings: str) -> int | None:
        column = self.find(role, *more_headings)
        return None if column is None else self.take_as(role, [column])[0]

    def require(self, role: str) -> int:
        if (column := self.take(role)) is None:
            raise PsylingError(f"{self.header_place}: which column has the {role}? Add {column_option(role)}")
        return column

    def take_as(self, role: str, columns: list[int]) -> list[int]:
        if len(set(columns)) < len(columns) and role != "target_position":
            raise PsylingError(f"--{role} names one column twice")
        for other, own in self.taken.items():
            if both := set(own).intersection(columns):
                raise PsylingError(f"{self.path}: '{self.headings[min(both)]}' cannot be both the {other} and {role}")
        self.taken[role] = columns
        return columns

    def take_context(self, text: int) -> int | None:
        """A column that is only headed so may be a factor, or the start of the `text` column said again."""
        column = self.take("context")
        if column is None or self.is_named("context"):
            return column
        pairs = [(line.cells[column], line.cells[text]) for line in self.lines if line.cells[column]]
        starts_anew = "sentence" in self.taken or any(after[:1].isupper() for _, after in pairs)
        is_factor = starts_anew and all(re.fullmatch(r"[\w+-]+", own, re.ASCII) for own, _ in pairs)
        if pairs and (is_factor or all(after.startswith(own) for own, after in pairs)):
            raise PsylingError(
                f"{self.header_place}: is '{self.headings[column]}' text to read before each sentence? If so, add "
                f"{column_option('context', self.headings[column])}; to pass it through, {column_option('context', '')}"
            )
        return column

    @property
    def _used(self) -> set[int]:
        return {column for columns in self.taken.values() for column in columns}

    @property
    def free(self) -> list[int]:
        """The columns without a role so far, but for those with neither a heading nor a filled cell."""
        unused = sorted(set(range(len(self.headings))) - self._used)
        return [column for column in unused if column not in self.unheaded or any(self.cells(column))]

    def stimuli(self, sentences: list[Stimulus]) -> Stimuli:
        if idle := [role for role in self.naming.columns if self.is_named(role) and role not in self.taken]:
            option = column_option(idle[0], self.naming.columns[idle[0]])
            raise PsylingError(f"{self.path}: {option} has no use in a table with {', '.join(self.taken)}")
        if self.naming.regions and "word" in self.taken:
            raise PsylingError(
                f"{self.path}: with a row for each word, name the regions with {column_option('region')}"
            )
        if self.naming.count_from is not None and "target_position" not in self.taken:
            raise PsylingError(f"--count-from needs {column_option('target_position')}")
        keys = [at for role in _KEYS for at in self.taken.get(role, []) if heading_key(self.headings[at]) != role]
        passed: dict[str, int] = {}
        for column in sorted({*self.free, *keys}):
            if passed.setdefault(self.headings[column], column) != column:
                raise PsylingError(f"{self.header_place}: two columns are named '{self.headings[column]}'; rename one")
        taken = {role: ",".join(self.headings[at] for at in columns) for role, columns in self.taken.items()}
        return Stimuli(sentences, taken=taken, passed=passed)


def cell(line: Line, column: int | None, otherwise: str = "") -> str:
    return otherwise if column is None else line.cells[column]
