"""One task under each of its prompts.

A study with a `prompt_option` has a `framings.py`, whose function `framings` takes a task and gives its `Framings`.
"""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple

from psyling.results.lm_eval_output import stored_scores
from psyling.scoring.study import study_of
from psyling.stats.estimates import Estimate
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError


class Framings(NamedTuple):
    names: Sequence[str]  # the values that the task takes for the option
    metrics: Sequence[str]  # shown where the task has them


class Framed(NamedTuple):
    scores: dict[str, Estimate]
    signature: str


def framings_of(task: TaskSpec) -> Framings:
    if study_of(task).prompt_option:
        found: Framings = import_module(f"psyling.studies.{task.study}.framings").framings(task)
        if len(found.names) > 1:
            return found
    raise PsylingError(f"{task.name} has no choice of prompts")


def run_framings(task: TaskSpec, framings: Framings, lm: Any, chat: bool, limit: int | None) -> dict[str, Framed]:
    import lm_eval

    from psyling.lmeval.plugin import task_manager, unscored

    framed, option = {}, str(study_of(task).prompt_option)
    for name in framings.names:
        unscored.clear()
        tasks = task_manager({option: name}).load(task.name)
        results = lm_eval.evaluate(lm=lm, task_dict=tasks, limit=limit, apply_chat_template=chat, log_samples=False)
        if unscored:
            raise PsylingError(f"{name}: {unscored[task.name]}")
        found = stored_scores(results["results"][task.name])
        scores = {m: Estimate(found[m].value, found[m].stderr) for m in framings.metrics if m in found}
        framed[name] = Framed(scores, results["configs"][task.name]["metadata"]["signature"])
    return framed


def ranges(framed: dict[str, Framed]) -> dict[str, float | None]:
    """A range takes two values: one alone would show as no spread."""
    metrics = next(iter(framed.values())).scores
    values = {m: [value for one in framed.values() if (value := one.scores[m].value) is not None] for m in metrics}
    return {metric: max(found) - min(found) if found[1:] else None for metric, found in values.items()}
