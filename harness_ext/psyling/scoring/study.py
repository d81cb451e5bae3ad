"""What a study declares, in `psyling/studies/NAME/study.py`. General code asks this, and names no study."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Literal, NamedTuple

from psyling.scoring.answer_tables import AnswerTables
from psyling.scoring.scorer import Scorer
from psyling_data.catalog import TaskSpec
from psyling_data.loading import task_rows
from psyling_data.metric import Metrics


class Released(NamedTuple):
    """Answers that a study's authors published, as tables."""

    kind: Literal["people", "model"]
    files: Sequence[Path]


class Stratum(NamedTuple):
    """Each participant gets `trials` of these rows, and no two rows of one unit.

    The page shows which rows stand together, so strata must not follow the right answer.
    """

    trials: int
    rows: Sequence[Any]


@dataclass(frozen=True)
class Survey:
    """How people are asked what models are."""

    introduction: Mapping[str, str]  # by language; English stands in for any other
    lines: Sequence[str]  # a trial's text, with {field} for a row's values
    fields: Sequence[str]  # all that the page gets of a row, and saves with each answer
    answer: str  # the heading of the saved answers
    strata: Sequence[Stratum]
    unit: Callable[[Any], int] = lambda row: int(row["id"])
    parts: Callable[[Any], Sequence[Any]] = lambda row: [row]  # a row's trials, where it makes several
    read_first: str = ""  # shown alone, and gone when the lines come
    stimulus: str = ""  # shown large, below the lines
    choices: Sequence[str] = ()  # without any, the answer is typed
    labels: Sequence[str] = ()  # the buttons' text, where it is more than the choices
    ends: Sequence[str] = ()  # what a scale's first and last choice mean. Other choices come in either order.
    framing: str = ""  # the name of its wording, where it has several


@dataclass(frozen=True)
class Study:
    """Its tasks, metrics and citation need no model, and are in its `psyling_data.studies.NAME.tasks`."""

    scorer: Callable[[TaskSpec], type[Scorer]]
    options: Sequence[str] = ()  # the names that its tasks take in --metadata
    prompt_option: str | None = None  # the one of them whose value names the prompt
    is_slow: bool = False  # its tasks run last
    # For `psyling score`: a ResponseSet from the task, the files, the unit to resample and whether to screen people.
    read_tables: Callable[[TaskSpec, AnswerTables, str | None, bool | None], Any] | None = None
    table_suffixes: Sequence[str] = ()  # of the files that it reads beside ordinary tables
    released: Callable[[TaskSpec], Mapping[str, Released]] = field(default=lambda task: {})
    # From the task, its rows, and any number of trials and name of a prompt. None where the task has no survey.
    survey: Callable[[TaskSpec, Sequence[Any], int | None, str | None], Survey | None] = field(default=lambda *_: None)
    # For `psyling build --treebank`: what draws a task's rows from these sentences with this seed.
    from_treebank: Callable[[list[Any], int], Callable[[TaskSpec], list[Any]]] | None = None
    check_language: Callable[[str], object] = field(default=lambda code: None)  # its part of a user's profile


def study_of(task: TaskSpec) -> Study:
    study: Study = import_module(f"psyling.studies.{task.study}.study").STUDY
    return study


def scorer_for(task: TaskSpec, rows: Sequence[Any] | None = None) -> Any:
    return study_of(task).scorer(task)(task, task_rows(task) if rows is None else rows)


@cache
def metrics_of(task: TaskSpec) -> Metrics:
    return dict(scorer_for(task, []).metrics)


@cache
def main_metrics(task: TaskSpec) -> list[str]:
    """The headline first."""
    return list(scorer_for(task, []).main)
