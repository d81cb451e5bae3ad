"""Chance, shortcuts and released answers on a task."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from datasets_builder.build import data_hash
from datasets_builder.catalog import TaskRecord
from datasets_builder.deletion.released import RESPONSES, SOURCE
from datasets_builder.sources import load_source
from datasets_builder.standard import Reference, is_standard, standards
from harness_ext.deletion.recorded import from_tables
from harness_ext.estimates import Measure
from harness_ext.scorers import scorer_for

DIGITS = 4


def reference_rows(task: TaskRecord, rows: Sequence[Any] | None = None) -> dict[str, dict[str, Measure]]:
    """The shortcuts, and the people and the model whose answers the authors released."""
    scorer = scorer_for(replace(task, readout="generation"), rows)
    found = {rule: scorer.measures(records) for rule, records in scorer.shortcuts.items()}
    for who, folder in RESPONSES.get((task.sentences, task.language), {}).items():
        recorded = from_tables(task, load_source(SOURCE).fetch_folder(folder))
        found[who] = recorded.scorer.measures(recorded.records)
    return found


def computed_references(task: TaskRecord, rows: Sequence[Any]) -> list[Reference]:
    def reference(who: str, kind: Any, scores: dict[str, tuple[float | None, float | None]]) -> Reference:
        rounded = {
            metric: (round(value, DIGITS) + 0.0, stderr and round(stderr, DIGITS))
            for metric, (value, stderr) in scores.items()
            if value is not None
        }
        return Reference(who=who, kind=kind, scores=rounded)

    scorer = scorer_for(task, rows)
    released = RESPONSES.get((task.sentences, task.language), {})
    found = [reference("chance", "chance", {metric: (value, None) for metric, value in scorer.chance.items()})]
    measures: dict[str, Measure] = {}
    for who, measures in reference_rows(task, rows).items():
        kind = "model" if who == "ChatGPT" else "people" if who in released else "shortcut"
        shown = [metric for metric in [*scorer.main, *scorer.drawn_metrics] if metric in measures]
        found.append(reference(who, kind, {metric: measures[metric].estimate for metric in shown}))
    if "noise_ceiling" in measures:
        found.append(
            reference("other raters, as a ceiling", "people", {"spearman": measures["noise_ceiling"].estimate})
        )
    return found


def references(task: TaskRecord, rows: Sequence[Any]) -> list[Reference]:
    return (
        standards()[task.name].references
        if is_standard(task.name, data_hash(rows))
        else computed_references(task, rows)
    )
