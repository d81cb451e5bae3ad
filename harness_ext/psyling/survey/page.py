"""Writes the survey: one file with its items, style and script."""

import base64
import hashlib
from pathlib import Path

import jinja2

from psyling.scoring.signature import short_hash
from psyling.scoring.study import study_of
from psyling.survey.arrangements import Arrangements
from psyling.survey.items import page_strata
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.io.datafile import read_yaml
from psyling_data.loading import task_rows

FOLDER = Path(__file__).parent
FORMAT = 2  # of the saved files and the progress in a browser. Files of format 1 do not state theirs.
_SCRIPTS = ("draw.js", "progress.js", "handover.js", "screens.js")
_FOR_SCRIPT = ("lines", "read_first", "stimulus", "answer", "choices", "labels", "ends", "framing")


def _policy(script: str, style: str, post_origin: str) -> str:
    """The browser runs no other script, and lets the page contact the researcher's address alone."""

    def only(text: str) -> str:
        return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"

    policy = f"default-src 'none'; script-src {only(script)}; style-src {only(style)}; img-src data:"
    return f"{policy}; base-uri 'none'; form-action 'none'" + (f"; connect-src {post_origin}" if post_origin else "")


def survey_page(task: TaskSpec, trials: int | None, seed: int, framing: str | None, arranged: Arrangements) -> str:
    if not (survey := study_of(task).survey(task, task_rows(task), trials, framing)):
        raise PsylingError(f"{task.name} has no survey, since it asks nothing in words")
    if framing is not None and not survey.framing:
        raise PsylingError(f"the survey of {task.name} has one wording, and takes no --framing")
    texts = read_yaml(FOLDER / "texts.yaml", dict[str, dict[str, str]])
    text = texts["en"] | texts.get(task.language, {})
    test = {field: getattr(survey, field) for field in _FOR_SCRIPT} | {
        "task": task.name,
        "seed": str(seed),  # JavaScript would round a long one
        "format": FORMAT,
        "fields": [field for field in survey.fields if field != "id"],
        "strata": page_strata(survey),
    }
    # Progress is kept under the test's name, so it outlasts a change of the researcher's texts and addresses.
    around = {"name": short_hash(test), "post_to": arranged.post_to, "completion_link": arranged.completion_link}
    script = "\n".join(['"use strict";', *((FOLDER / name).read_text(encoding="utf-8") for name in _SCRIPTS)])
    style = (FOLDER / "survey.css").read_text(encoding="utf-8")
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(FOLDER), autoescape=True, undefined=jinja2.StrictUndefined
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return environment.get_template("survey.html").render(
        survey=survey,
        arranged=arranged,
        for_script=test | around | {"text": text},
        language=task.language,
        text=text,
        script=script,
        style=style,
        policy=_policy(script, style, arranged.post_origin),
    )
