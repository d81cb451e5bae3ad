"""Chance, shortcuts and released answers on a task. Run as a module, it rewrites the file of standard values."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from datasets_builder.build import build_rows, data_hash
from datasets_builder.catalog import TaskRecord, catalog
from datasets_builder.deletion.released import RESPONSES, SOURCE
from datasets_builder.sources import load_source
from datasets_builder.standard import STANDARD_FILE, Reference, Standard, is_standard, standards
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


def computed_standard(task: TaskRecord) -> Standard:
    from harness_ext.plugin import task_manager

    asked = task_manager().load(task.name)["tasks"][task.name]
    prompts = []
    for chat_template in (None, lambda messages, **_: str(messages)):
        asked.prompting = asked.make_prompting(chat_template, None)
        prompts.append(asked.prepare())
    rows = build_rows(task)
    return Standard(
        version=task.version,
        data=data_hash(rows),
        prompts=list(dict.fromkeys(prompts)),
        references=computed_references(task, rows),
    )


if __name__ == "__main__":
    entries = (f'"{name}": {json.dumps(computed_standard(task).model_dump())}' for name, task in catalog().items())
    STANDARD_FILE.write_text("{\n" + ",\n".join(entries) + "\n}\n", encoding="utf-8")
