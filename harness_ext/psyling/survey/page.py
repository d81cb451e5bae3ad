"""Writes the survey: one file with its items, style and script. It holds no trees and no ratings."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import jinja2

from psyling.studies.deletion.prompts import DeletionPrompt
from psyling_data.build import data_hash
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.io.datafile import read_yaml
from psyling_data.loading import task_rows
from psyling_data.studies.deletion.design import TESTS_PER_RUN

FOLDER = Path(__file__).parent
PAIRS_RATED = 200  # as in the paper
CONTROL_RATERS = 100  # everyone saw the paper's control items, and few people each of the others


def _strata(items: list[dict[str, Any]], keys: list[str], counts: dict[str, int]) -> list[dict[str, Any]]:
    grouped = defaultdict(list)
    for key, item in zip(keys, items, strict=True):
        grouped[key].append(item)
    if len({item["unit"] for item in items}) < sum(counts.values()) or any(
        len({item["unit"] for item in grouped[key]}) < count for key, count in counts.items()
    ):
        raise PsylingError(f"the task has too few different items for {sum(counts.values())} trials")
    return [{"count": count, "items": grouped[key]} for key, count in counts.items()]


def _deletion(task: TaskSpec, rows: list[Any], trials: int | None, framing: str | None) -> dict[str, Any]:
    """The conditions have the shares that they have in a model's run."""
    fields = ("id", "demonstration", "demonstration_result", "sentence")
    items = [{"unit": row.get("pair", row["sentence_id"]), "cells": [row[field] for field in fields]} for row in rows]
    conditions, wording = [row["condition"] for row in rows], DeletionPrompt(task.language, framing).framing
    counts = Counter(conditions[trial % len(rows)] for trial in range(trials or TESTS_PER_RUN))
    prompt = {"story": wording.story, "instruction": wording.instruction}
    return {
        "kind": "deletion",
        "fields": fields,
        "answer": "reply",
        "strata": _strata(items, conditions, counts),
        **prompt,
    }


def _rating(rows: list[Any], trials: int | None) -> dict[str, Any]:
    """Everyone rates the same control items, by which raters are screened."""
    trials, fields = trials or PAIRS_RATED, ("id", "adjective", "noun")
    controls = [row["id"] for row in rows if len(row["ratings"]) > CONTROL_RATERS][: trials // 2]
    keys = ["control" if row["id"] in controls else "other" for row in rows]
    items = [{"unit": row["id"], "cells": [row[field] for field in fields]} for row in rows]
    strata = _strata(items, keys, {"control": len(controls), "other": trials - len(controls)})
    return {"kind": "rating", "fields": fields, "answer": "rating", "strata": strata}


def survey_page(task: TaskSpec, trials: int | None, seed: int, framing: str | None) -> str:
    if task.study != "deletion" and task.sentences != "rated":
        raise PsylingError(f"{task.name} has no survey; the constituency tasks and adj_noun_sensibility do")
    rows = task_rows(task)
    design = _deletion(task, rows, trials, framing) if task.study == "deletion" else _rating(rows, trials)
    texts = read_yaml(FOLDER / "texts.yaml", dict[str, dict[str, str]])
    name = f"{task.name} {data_hash(rows)} {seed} {trials or ''} {framing or ''}".strip()
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(FOLDER), autoescape=True, undefined=jinja2.StrictUndefined
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return environment.get_template("survey.html").render(
        survey=design | {"task": task.name, "name": name},
        language=task.language,
        text=texts["en"] | texts.get(task.language, {}),
    )
