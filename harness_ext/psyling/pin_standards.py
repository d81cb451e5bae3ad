"""Rewrites the standard data hash, prompts and baselines of the tasks that it is given, or of all."""

import json
import sys

from psyling.lmeval.plugin import task_manager
from psyling.scoring.baselines import computed_baselines
from psyling.scoring.study import scorer_for
from psyling_data.build import build_rows, data_hash
from psyling_data.catalog import TaskSpec, catalog, named_tasks
from psyling_data.standard import STANDARD_FILE, Standard, standards


def computed_standard(task: TaskSpec) -> Standard:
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
        baselines=computed_baselines(task, rows),
        taught_answers=scorer_for(task, rows).taught_answers,
    )


if __name__ == "__main__":
    pinned = standards() | {task.name: computed_standard(task) for task in named_tasks(sys.argv[1:] or catalog())}
    entries = (f'"{name}": {json.dumps(pinned[name].model_dump(exclude_defaults=True))}' for name in catalog())
    STANDARD_FILE.write_text("{\n" + ",\n".join(entries) + "\n}\n", encoding="utf-8")
    standards.cache_clear()
