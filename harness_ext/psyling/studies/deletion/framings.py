"""One task under each of its prompt's stories."""

from typing import Any, NamedTuple

import lm_eval

from psyling.lmeval.plugin import task_manager, unscored
from psyling.results.lm_eval_output import stored_scores
from psyling.stats.estimates import Estimate
from psyling.studies.deletion.prompts import framing_names
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError

SHOWN = (
    "analogy_gain",
    "structure_gain",
    "tree_f1_gain",
    "human_tree_f1",
    "plausibility_effect",
    "constituent_rate",
    "invalid_rate",
)


class Framed(NamedTuple):
    scores: dict[str, Estimate]
    signature: str


def run_framings(task: TaskSpec, lm: Any, chat: bool, limit: int | None) -> dict[str, Framed]:
    framed = {}
    for framing in framing_names(task.language):
        unscored.clear()
        tasks = task_manager({"framing": framing}).load(task.name)
        results = lm_eval.evaluate(lm=lm, task_dict=tasks, limit=limit, apply_chat_template=chat, log_samples=False)
        if unscored:
            raise PsylingError(f"{framing}: {unscored[task.name]}")
        found = stored_scores(results["results"][task.name])
        scores = {metric: Estimate(found[metric].value, found[metric].stderr) for metric in SHOWN if metric in found}
        framed[framing] = Framed(scores, results["configs"][task.name]["metadata"]["signature"])
    return framed


def ranges(framed: dict[str, Framed]) -> dict[str, float | None]:
    metrics = next(iter(framed.values())).scores
    values = {m: [value for one in framed.values() if (value := one.scores[m].value) is not None] for m in metrics}
    return {metric: max(found) - min(found) if found else None for metric, found in values.items()}
