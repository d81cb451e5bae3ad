"""One specification for each task. The listing, the lm-eval tasks, the dataset card and the leaderboard all read these.

A study is a folder in `studies` with a `tasks.py` that has a `DESCRIPTION` and `tasks()`, and a `builder.py`.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Literal, NamedTuple

from psyling_data.errors import PsylingError
from psyling_data.metric import Metric
from psyling_data.readout import Readout

TIERS = {"built-in": "built in", "published": "published"}  # what a command calls each
# The groups that span the studies, with their titles on the leaderboard.
BOARDS = {
    "psyling_human": "Against people",
    "psyling_human_generate": "Against people, in words",
    "psyling": "Built-in stimuli",
    "psyling_published": "Published stimuli",
}


@dataclass(frozen=True)
class Material:
    """Where a task's sentences come from."""

    tier: Literal["built in", "published"]
    credit: str
    licence: str
    made: str
    may_republish: bool = False
    corrections: str = ""
    cites: tuple[str, ...] = ()  # keys in citations.bib

    @property
    def is_built_in(self) -> bool:
        return self.tier == "built in"


def built_in(made: str) -> Material:
    return Material("built in", "Model-written for psyling", "MIT", made, may_republish=True)


TREEBANK_FILTER = (
    "Sentences of 4 to 15 units and depth 3 to 8, without names, numbers, inner punctuation or empty elements, each "
    "paired with a demonstration by a seeded draw."
)
OWN_TREEBANK = Material("published", "Your own treebank", "your treebank's", TREEBANK_FILTER)


@dataclass(frozen=True)
class TaskSpec:
    name: str
    study: str
    language: str
    readout: Readout
    design: str
    sentences: str
    material: Material
    description: str
    version: int
    size: int
    headline: Metric | None
    demonstrations: int | None = None  # for each sentence of a tree task; None there means all


class Quoted(NamedTuple):
    """A figure from the study's paper."""

    who: str
    metric: str
    value: float
    items: str  # the name of a task with the same items, or else a description of the others


@dataclass(frozen=True)
class StudyDescription:
    """The half of a study that needs no model: what the listing, the cards and the site say of it."""

    position: int
    title: str
    question: str
    explanation: str
    example: Mapping[str, str]  # a caption for each line. It is our own, and [brackets] mark its critical words.
    citation: str
    boards: Mapping[str, Sequence[str]]  # its tasks or groups in each of the BOARDS
    groups: Mapping[str, Sequence[str]] = field(default_factory=dict)
    pools_groups: bool = False
    quoted: Sequence[Quoted] = ()
    cites: Sequence[str] = ()  # keys in citations.bib, here or in the study's folder
    terms: Mapping[str, str] = field(default_factory=dict)  # those in its tables and figures, in plain words
    other_examples: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by the tasks' `sentences`

    def example_of(self, task: TaskSpec) -> Mapping[str, str]:
        return self.other_examples.get(task.sentences, self.example)


@cache
def studies() -> dict[str, StudyDescription]:
    names = (path.parent.name for path in Path(__file__).parent.glob("studies/*/tasks.py"))
    found = {name: import_module(f"psyling_data.studies.{name}.tasks").DESCRIPTION for name in names}
    return dict(sorted(found.items(), key=lambda item: item[1].position))


def boards() -> dict[str, list[str]]:
    return {name: [task for study in studies().values() for task in study.boards.get(name, ())] for name in BOARDS}


def groups() -> dict[str, list[str]]:
    return {name: list(tasks) for study in studies().values() for name, tasks in study.groups.items()} | boards()


@cache
def pooled_groups() -> dict[str, list[str]]:
    """Those whose tasks are parts of one test, and are reported as their mean."""
    pooled = (study.groups for study in studies().values() if study.pools_groups)
    return {name: list(tasks) for groups in pooled for name, tasks in groups.items()}


@cache
def catalog() -> dict[str, TaskSpec]:
    return {
        task.name: task for name in studies() for task in import_module(f"psyling_data.studies.{name}.tasks").tasks()
    }


def task_spec(name: str) -> TaskSpec:
    if name in groups():
        raise PsylingError(f"{name} is a group; name one of its tasks: {', '.join(groups()[name])}")
    if name not in catalog():
        raise PsylingError(f"no task '{name}'; `psyling list` shows them all")
    return catalog()[name]


def named_tasks(names: Iterable[str]) -> list[TaskSpec]:
    """Takes tasks, groups and tiers, also with commas between them."""
    found: list[TaskSpec] = []
    for name in (part for given in names for part in given.replace(",", " ").split()):
        if name in TIERS:
            found += [task for task in catalog().values() if task.material.tier == TIERS[name]]
        else:
            found += named_tasks(groups()[name]) if name in groups() else [task_spec(name)]
    return list(dict.fromkeys(found))
