"""`psyling framings`"""

import json
from typing import Any

import lm_eval

from psyling.display.tables import number_text, print_table
from psyling.lmeval.plugin import task_manager
from psyling.results.lm_eval_output import stored_scores
from psyling.stats.estimates import Estimate
from psyling.studies.deletion.prompts import framing_names
from psyling_data.catalog import TaskSpec

SHOWN = (
    "analogy_gain",
    "structure_gain",
    "tree_f1_gain",
    "human_tree_f1",
    "plausibility_effect",
    "constituent_rate",
    "invalid_rate",
)


def show_framings(task: TaskSpec, lm: Any, chat: bool, limit: int | None, as_json: bool) -> None:
    scores: dict[str, dict[str, Estimate]] = {}
    signatures = {}
    for framing in framing_names(task.language):
        manager = task_manager({"framing": framing})
        results = lm_eval.evaluate(
            lm=lm, task_dict=manager.load(task.name), limit=limit, apply_chat_template=chat, log_samples=False
        )
        found = stored_scores(results["results"][task.name])
        scores[framing] = {m: Estimate(found[m].value, found[m].stderr) for m in SHOWN if m in found}
        signatures[framing] = results["configs"][task.name]["metadata"]["signature"]
    metrics = list(scores[framing])
    values = {m: [value for row in scores.values() if (value := row[m].value) is not None] for m in metrics}
    spread = {m: max(found) - min(found) if found else None for m, found in values.items()}
    if as_json:
        rows = {
            name: {m: e._asdict() for m, e in row.items()} | {"signature": signatures[name]}
            for name, row in scores.items()
        }
        print(json.dumps({"framings": rows, "range": spread}))
    else:
        table = [[name, *row.values()] for name, row in scores.items()]
        print_table(["framing", *metrics], [*table, ["range", *map(number_text, spread.values())]])
