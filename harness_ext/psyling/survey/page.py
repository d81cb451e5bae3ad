"""Writes the survey: one file with its items, style and script. It holds no more of a row than people are shown."""

from pathlib import Path
from typing import Any

import jinja2

from psyling.scoring.study import Survey, study_of
from psyling_data.build import data_hash
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.io.datafile import read_yaml
from psyling_data.loading import task_rows

FOLDER = Path(__file__).parent


def _strata(survey: Survey) -> list[dict[str, Any]]:
    units = [set(map(survey.unit, stratum.rows)) for stratum in survey.strata]
    trials = sum(stratum.trials for stratum in survey.strata)
    if len(set().union(*units)) < trials or any(
        len(own) < stratum.trials for own, stratum in zip(units, survey.strata, strict=True)
    ):
        raise PsylingError(f"the task has too few different items for {trials} trials")
    return [
        {"count": count, "items": [{"unit": survey.unit(r), "cells": [r[f] for f in survey.fields]} for r in rows]}
        for count, rows in survey.strata
    ]


def survey_page(task: TaskSpec, trials: int | None, seed: int, framing: str | None) -> str:
    rows = task_rows(task)
    if not (survey := study_of(task).survey(task, rows, trials, framing)):
        raise PsylingError(f"{task.name} has no survey")
    texts = read_yaml(FOLDER / "texts.yaml", dict[str, dict[str, str]])
    name = f"{task.name} {data_hash(rows)} {seed} {trials or ''} {framing or ''}".strip()
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(FOLDER), autoescape=True, undefined=jinja2.StrictUndefined
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    for_script = {field: getattr(survey, field) for field in ("lines", "stimulus", "fields", "answer", "choices")}
    return environment.get_template("survey.html").render(
        survey=survey,
        for_script=for_script | {"strata": _strata(survey), "task": task.name, "name": name},
        language=task.language,
        text=texts["en"] | texts.get(task.language, {}),
    )
