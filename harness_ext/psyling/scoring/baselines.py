"""Chance, shortcuts and released answers on a task."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from psyling.scoring.answer_tables import AnswerTables
from psyling.scoring.study import scorer_for, study_of
from psyling.stats.estimates import Measure
from psyling_data.build import data_hash
from psyling_data.catalog import TaskSpec
from psyling_data.readout import GENERATION
from psyling_data.standard import Baseline, BaselineKind, is_standard, standards

DIGITS = 4


class Measured(NamedTuple):
    kind: BaselineKind
    measures: dict[str, Measure]


def baseline_measures(task: TaskSpec, rows: Sequence[Any] | None = None) -> dict[str, Measured]:
    """The shortcuts, the people and the models whose answers the authors released, and the ceilings."""
    scorer, study = scorer_for(replace(task, readout=GENERATION), rows), study_of(task)
    found = {rule: Measured("shortcut", scorer.measures(records)) for rule, records in scorer.shortcuts.items()}
    for who, (kind, files) in study.released(task).items():
        assert study.read_tables
        responses = study.read_tables(task, AnswerTables(files), None, None)
        found[who] = Measured(kind, responses.scorer.measures(responses.records))
    found |= {who: Measured("model", scorer.measures(records)) for who, records in scorer.released_models.items()}
    found |= {who: Measured("people", scorer.measures(records)) for who, records in scorer.released_people.items()}
    if found:
        ceilings = scorer.ceilings(next(iter(found.values())).measures)
        found |= {who: Measured("people", measures) for who, measures in ceilings.items()}
    return found


def _baseline(who: str, kind: BaselineKind, scores: Mapping[str, tuple[float | None, float | None]]) -> Baseline:
    rounded = {
        metric: (round(value, DIGITS) + 0.0, stderr and round(stderr, DIGITS))
        for metric, (value, stderr) in scores.items()
        if value is not None
    }
    return Baseline(who=who, kind=kind, scores=rounded)


def computed_baselines(task: TaskSpec, rows: Sequence[Any]) -> list[Baseline]:
    scorer, measured = scorer_for(task, rows), baseline_measures(task, rows)
    found = [_baseline("chance", "chance", {metric: (value, None) for metric, value in scorer.chance.items()})]
    for who, (kind, measures) in measured.items():
        shown = [metric for metric in [*scorer.main, *scorer.drawn_metrics] if metric in measures]
        found.append(_baseline(who, kind, {metric: measures[metric].estimate for metric in shown}))
    return found


def baselines(task: TaskSpec, rows: Sequence[Any]) -> list[Baseline]:
    if is_standard(task.name, data_hash(rows)):
        return standards()[task.name].baselines
    return computed_baselines(task, rows)
