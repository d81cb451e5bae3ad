"""Results of simulated models, whose true order is known."""

from dataclasses import replace

import numpy as np
from support import rows_of

from datasets_builder.catalog import task_record
from datasets_builder.standard import standards
from harness_ext.results.model_info import ModelInfo
from harness_ext.results.result import Answer, make_result
from harness_ext.scorers import scorer_for
from harness_ext.signature import Signature

TASK = "adj_noun_contrast"


def write_run(out, name, passes, parameters=10**8, arguments=None, **signature):
    """`passes` says which of the first crossed items the model gets right."""
    task, standard = task_record(TASK), standards()[TASK]
    usual = Signature(TASK, "1", standard.data, standard.prompts[0], "surprisal", "none", "one", "float32", "none")
    answers = [
        Answer(row, [-1, -2, -2, -1 if right else -3]) for row, right in zip(rows_of(TASK), passes, strict=False)
    ]
    model = ModelInfo(name=name, kind="base", parameters=parameters, backend="hf", arguments=arguments or {})
    result = make_result(out, scorer_for(task), answers, model=model, signature=replace(usual, **signature))
    (path := result.place(out)).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(result.as_bytes())
    return path


def first(count):
    return np.arange(400) < count
