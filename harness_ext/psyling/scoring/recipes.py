"""How to get a study's scores without psyling, for the card of a data set.

A study may have a `recipe.md.jinja`. It prints the study's own `prompts`, so that the two cannot differ.
"""

import json
from collections.abc import Collection, Iterator
from functools import partial
from importlib import import_module
from importlib.resources import files

import jinja2

from psyling_data.catalog import TaskSpec
from psyling_data.text.language import load_language


def recipes(tasks: Collection[TaskSpec]) -> Iterator[tuple[str, str]]:
    """Each study's name, with its recipe in Markdown."""
    environment = jinja2.Environment(trim_blocks=True, undefined=jinja2.StrictUndefined)
    environment.filters["literal"] = partial(json.dumps, ensure_ascii=False)
    for study in dict.fromkeys(task.study for task in tasks):
        package, own = f"psyling.studies.{study}", [task for task in tasks if task.study == study]
        if (file := files(package) / "recipe.md.jinja").is_file():
            template = environment.from_string(file.read_text(encoding="utf-8"))
            yield study, template.render(tasks=own, prompts=import_module(f"{package}.prompts"), language=load_language)
