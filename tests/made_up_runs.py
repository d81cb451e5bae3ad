"""Results of simulated models, whose true order is known."""

from dataclasses import replace

import numpy as np
from support import rows_of

from psyling.results.model_info import ModelInfo
from psyling.results.result import make_result, read_result
from psyling.scoring.answers import Answer
from psyling.scoring.signature import Signature
from psyling.scoring.study import scorer_for
from psyling_data.catalog import task_spec
from psyling_data.readout import SURPRISAL
from psyling_data.standard import standards

TASK = "adj_noun_contrast"


def write_run(out, name, passes, parameters=10**8, arguments=None, **signature):
    """`passes` says which of the first crossed items the model gets right."""
    task, standard = task_spec(TASK), standards()[TASK]
    usual = Signature(
        TASK, str(task.version), standard.data, standard.prompts[0], SURPRISAL, "none", "one", "float32", "none"
    )
    answers = [
        Answer(row, [-1, -2, -2, -1 if right else -3]) for row, right in zip(rows_of(TASK), passes, strict=False)
    ]
    model = ModelInfo(name=name, kind="base", parameters=parameters, backend="hf", arguments=arguments or {})
    return _stored(make_result(out, scorer_for(task), answers, model=model, signature=replace(usual, **signature)), out)


def write_copy(out, source, name, **model):
    """A real result under another name."""
    result = read_result(source)
    return _stored(result.with_header(model=result.header.model.model_copy(update={"name": name, **model})), out)


def _stored(result, out):
    (path := result.place(out)).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(result.as_bytes())
    return path


def first(count):
    return np.arange(400) < count
