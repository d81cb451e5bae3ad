"""The word deletion study."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from psyling.scoring.scorer import Scorer
from psyling.scoring.study import Released, Stratum, Study, Survey
from psyling.studies.deletion.ambiguity_metrics import AmbiguityScorer
from psyling.studies.deletion.prompts import DeletionPrompt, framing_names
from psyling.studies.deletion.rate_metrics import RateScorer
from psyling.studies.deletion.responses import from_tables
from psyling.studies.deletion.tree_metrics import TreeScorer
from psyling_data.catalog import TaskSpec
from psyling_data.io.sources import load_source
from psyling_data.studies.deletion.builder import rows_from_pool
from psyling_data.studies.deletion.design import TESTS_PER_RUN
from psyling_data.studies.deletion.released import OTHER_TRIALS, RESPONSES, SOURCE

_INTRODUCTION = {  # model-written
    "en": "You will see how someone says one sentence, and guess how they would say another. Each question stands "
    "alone: the earlier ones tell you nothing about it. There are no right answers.",
    "zh": "你会先看到一个人怎样说一句话，然后猜一猜另一句话他会怎么说。"
    "每道题都是独立的，和前面的题目没有关系。答案没有对错之分。",
}


def _scorer(task: TaskSpec) -> type[Scorer]:
    by_design: dict[str, type[Scorer]] = {"trees": TreeScorer, "ambiguity": AmbiguityScorer}
    return by_design.get(task.design, RateScorer)


def _released(task: TaskSpec) -> dict[str, Released]:
    return {
        who: Released("model" if who == "ChatGPT" else "people", load_source(SOURCE).fetch_folder(folder))
        for who, folder in RESPONSES.get((task.sentences, task.language), {}).items()
        if folder not in OTHER_TRIALS
    }


def _survey(task: TaskSpec, rows: Sequence[Any], trials: int | None, framing: str | None) -> Survey:
    """The conditions have the shares that they have in a model's run."""
    wording = DeletionPrompt(task.language, framing).framing
    by_run = sorted(rows, key=lambda row: row["run"])
    counts = Counter(by_run[trial % len(rows)]["condition"] for trial in range(trials or TESTS_PER_RUN))
    return Survey(
        introduction=_INTRODUCTION,
        lines=[wording.story, wording.instruction],
        fields=["id", "demonstration", "demonstration_result", "sentence"],
        answer="reply",
        strata=[Stratum(count, [row for row in rows if row["condition"] == name]) for name, count in counts.items()],
        unit=lambda row: row.get("pair", row["sentence_id"]),
    )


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
    survey=_survey,
    from_treebank=_from_treebank,
    check_language=framing_names,
)
