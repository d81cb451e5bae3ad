"""Chance, shortcuts and released answers on a task."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from psyling.scoring.study import scorer_for
from psyling.stats.estimates import Measure
from psyling.studies.deletion.responses import from_tables
from psyling_data.build import data_hash
from psyling_data.catalog import TaskSpec
from psyling_data.io.sources import load_source
from psyling_data.standard import Baseline, is_standard, standards
from psyling_data.studies.deletion.released import RESPONSES, SOURCE

DIGITS = 4


def baseline_measures(task: TaskSpec, rows: Sequence[Any] | None = None) -> dict[str, dict[str, Measure]]:
    """The shortcuts, and the people and the model whose answers the authors released."""
    scorer = scorer_for(replace(task, readout="generation"), rows)
    found = {rule: scorer.measures(records) for rule, records in scorer.shortcuts.items()}
    for who, folder in RESPONSES.get((task.sentences, task.language), {}).items():
        responses = from_tables(task, load_source(SOURCE).fetch_folder(folder))
        found[who] = responses.scorer.measures(responses.records)
    return found


def computed_baselines(task: TaskSpec, rows: Sequence[Any]) -> list[Baseline]:
    def baseline(who: str, kind: Any, scores: dict[str, tuple[float | None, float | None]]) -> Baseline:
        rounded = {
            metric: (round(value, DIGITS) + 0.0, stderr and round(stderr, DIGITS))
            for metric, (value, stderr) in scores.items()
            if value is not None
        }
        return Baseline(who=who, kind=kind, scores=rounded)

    scorer = scorer_for(task, rows)
    released = RESPONSES.get((task.sentences, task.language), {})
    found = [baseline("chance", "chance", {metric: (value, None) for metric, value in scorer.chance.items()})]
    measures: dict[str, Measure] = {}
    for who, measures in baseline_measures(task, rows).items():
        kind = "model" if who == "ChatGPT" else "people" if who in released else "shortcut"
        shown = [metric for metric in [*scorer.main, *scorer.drawn_metrics] if metric in measures]
        found.append(baseline(who, kind, {metric: measures[metric].estimate for metric in shown}))
    if "noise_ceiling" in measures:
        found.append(baseline("other raters, as a ceiling", "people", {"spearman": measures["noise_ceiling"].estimate}))
    return found


def baselines(task: TaskSpec, rows: Sequence[Any]) -> list[Baseline]:
    return (
        standards()[task.name].baselines if is_standard(task.name, data_hash(rows)) else computed_baselines(task, rows)
    )
