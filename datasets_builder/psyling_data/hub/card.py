"""The dataset card, from the tasks' specifications and the index."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NotRequired, get_args, get_origin, get_type_hints

import jinja2
import yaml

from psyling_data.build import row_type
from psyling_data.catalog import OWN_TREEBANK, TaskSpec, studies, task_spec
from psyling_data.hub.folder import CANARY, Entry, Index, arrow_type, data_path
from psyling_data.metric import rounded_text
from psyling_data.standard import Baseline, best_baseline, is_standard

# The Hub has no identifier for a national port. The card's text names each licence in full.
_HUB_LICENCES = {
    "MIT": "mit",
    "CC BY 3.0 US": "cc-by-3.0",
    "CC BY-SA 4.0": "cc-by-sa-4.0",
    "none stated": "unknown",
    OWN_TREEBANK.licence: "unknown",
}


def stored_task(name: str, entry: Entry) -> TaskSpec:
    return replace(task_spec(name), material=OWN_TREEBANK) if entry.own_treebank else task_spec(name)


def _fields(kind: Any) -> list[tuple[str, str, str]]:
    fields = []
    for name, hint in get_type_hints(kind, include_extras=True).items():
        is_optional = get_origin(hint) is NotRequired
        inner, description = get_args(get_args(hint)[0] if is_optional else hint)
        shown = str(arrow_type(inner)).replace("item: ", "")
        fields.append((name, shown, f"{description} Only in some configs." if is_optional else description))
    return fields


def _score_text(baseline: Baseline, metric: str) -> str:
    value = rounded_text(baseline.scores[metric][0])
    return value if baseline.kind == "chance" else f"{value} ({baseline.who})"


def _baselines(task: TaskSpec, entry: Entry) -> list[str]:
    metric = task.headline.name if task.headline else next(iter(entry.baselines[0].scores))
    best = [best_baseline(entry.baselines, kind, metric) for kind in ("chance", "shortcut", "people")]
    cells = [_score_text(baseline, metric) if baseline else "none" for baseline in best]
    if task.headline and task.headline.own_chance:
        cells[0] = "depends on the model"
    return [f"`{metric}`", *cells]


def _example(row: Mapping[str, Any]) -> str:
    shown = (
        f' "{field}": {json.dumps(value, ensure_ascii=False)}' for field, value in row.items() if "_gains" not in field
    )
    return "{\n" + ",\n".join(shown) + "\n}"


def dataset_card(index: Index, first_rows: Mapping[str, Any], repository: str | None = None) -> bytes:
    tasks = [stored_task(name, entry) for name, entry in index.tasks.items()]
    sections: dict[str, dict[str, Any]] = {}
    for task in tasks:
        entry, kind = index.tasks[task.name], row_type(task)
        section = sections.setdefault(
            task.study, {"tasks": [], "materials": defaultdict(list), "rows": {}, "headlines": {}}
        )
        data = (
            "standard"
            if is_standard(task.name, entry.data)
            else "own treebank"
            if entry.own_treebank
            else f"seed {entry.seed}"
        )
        section["tasks"].append(
            [
                f"`{task.name}`",
                task.description,
                entry.rows,
                f"{entry.version}",
                f"`{entry.data}`, {data}",
                *_baselines(task, entry),
            ]
        )
        if task.headline:
            section["headlines"][task.headline] = None
        section["materials"][task.material].append(task.name)
        described = section["rows"].setdefault(kind, {"fields": _fields(kind), "task": task.name, "example": None})
        if task.material.may_republish and not described["example"]:  # the rest is not ours to show
            described |= {"task": task.name, "example": _example(first_rows[task.name])}
    licences = sorted({_HUB_LICENCES.get(task.material.licence, "other") for task in tasks})
    front = {
        "pretty_name": "psyling",
        "license": licences[0] if len(licences) == 1 else licences,
        "language": sorted({task.language for task in tasks}),
        "task_categories": ["text-generation"],
        "tags": ["psycholinguistics", "syntax", "lm-eval"],
        "configs": [
            {"config_name": name, "data_files": [{"split": "test", "path": data_path(name)}]} for name in index.tasks
        ],
    }
    template = jinja2.Template(
        Path(__file__).with_name("card.md.jinja").read_text(encoding="utf-8"),
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
    )
    card: str = template.render(
        front=yaml.safe_dump(front, sort_keys=False),
        sections=[(name, study, sections[name]) for name, study in studies().items() if name in sections],
        index=index,
        place=repository or "path/to/this/folder",
        first=tasks[0].name,
        canary=CANARY,
    )
    return card.encode()
