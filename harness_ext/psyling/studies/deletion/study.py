"""The word deletion study."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from psyling.scoring.scorer import Scorer
from psyling.scoring.study import Released, Study
from psyling.studies.deletion.ambiguity_metrics import AmbiguityScorer
from psyling.studies.deletion.prompts import framing_names
from psyling.studies.deletion.rate_metrics import RateScorer
from psyling.studies.deletion.responses import from_tables
from psyling.studies.deletion.survey import survey
from psyling.studies.deletion.tree_metrics import TreeScorer
from psyling_data.catalog import TaskSpec
from psyling_data.io.sources import load_source
from psyling_data.studies.deletion.builder import rows_from_pool
from psyling_data.studies.deletion.released import OTHER_TRIALS, RESPONSES, SOURCE


def _scorer(task: TaskSpec) -> type[Scorer]:
    by_design: dict[str, type[Scorer]] = {"trees": TreeScorer, "ambiguity": AmbiguityScorer}
    return by_design.get(task.design, RateScorer)


def _released(task: TaskSpec) -> dict[str, Released]:
    return {
        who: Released("model" if who == "ChatGPT" else "people", load_source(SOURCE).fetch_folder(folder))
        for who, folder in RESPONSES.get((task.sentences, task.language), {}).items()
        if folder not in OTHER_TRIALS
    }


def _from_treebank(pool: list[Any], seed: int) -> Callable[[TaskSpec], list[Any]]:
    draw = cache(partial(rows_from_pool, pool))  # a task and its _choice form share their rows
    return lambda task: draw(task.design, task.language, seed, task.demonstrations)


STUDY = Study(
    scorer=_scorer,
    options=("framing", "demonstrations"),
    prompt_option="framing",
    is_slow=True,
    read_tables=from_tables,
    released=_released,
    survey=survey,
    from_treebank=_from_treebank,
    check_language=framing_names,
)
