"""Rewrites the file of each task's standard data hash, prompts and reference scores."""

import json

from datasets_builder.build import build_rows, data_hash
from datasets_builder.catalog import TaskRecord, catalog
from datasets_builder.standard import STANDARD_FILE, Standard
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
    entries = (f'"{name}": {json.dumps(computed_standard(task).model_dump())}' for name, task in catalog().items())
    STANDARD_FILE.write_text("{\n" + ",\n".join(entries) + "\n}\n", encoding="utf-8")
