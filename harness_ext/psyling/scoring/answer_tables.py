"""What a study's `read_tables` is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple


class ColumnsUsed(NamedTuple):
    taken: dict[str, str]  # each role's heading
    unused: list[str]


@dataclass(frozen=True)
class AnswerTables:
    paths: Sequence[Path]
    named: Mapping[str, str] = field(default_factory=dict)  # the user's heading for a role; empty where it has none
    used: dict[Path, ColumnsUsed] = field(default_factory=dict)  # filled as the files are read
