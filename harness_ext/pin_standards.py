"""Rewrites the standard data hash, prompts and reference scores of the tasks that it is given, or of all."""

import json
import sys

from datasets_builder.build import build_rows, data_hash
from datasets_builder.catalog import TaskRecord, catalog, named_tasks
from datasets_builder.standard import STANDARD_FILE, Standard, standards
from harness_ext.plugin import task_manager
from harness_ext.references import computed_references


def computed_standard(task: TaskRecord) -> Standard:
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
    pinned = standards() | {task.name: computed_standard(task) for task in named_tasks(sys.argv[1:] or catalog())}
    entries = (f'"{name}": {json.dumps(pinned[name].model_dump())}' for name in catalog())
    STANDARD_FILE.write_text("{\n" + ",\n".join(entries) + "\n}\n", encoding="utf-8")
    standards.cache_clear()
