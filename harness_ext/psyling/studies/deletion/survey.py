"""The deletion tests for people, in the words that a chat model gets."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from psyling.scoring.study import Stratum, Survey
from psyling.studies.deletion.prompts import DeletionPrompt
from psyling_data.catalog import TaskSpec
from psyling_data.studies.deletion.design import TESTS_PER_RUN

_INTRODUCTION = {  # model-written
    "en": "You will see how someone says one sentence, and guess how they would say another. Each question stands "
    "alone: the earlier ones tell you nothing about it. There are no right answers.",
    "zh": "你会先看到一个人怎样说一句话，然后猜一猜另一句话他会怎么说。"
    "每道题都是独立的，和前面的题目没有关系。答案没有对错之分。",
}


def survey(task: TaskSpec, rows: Sequence[Any], trials: int | None, framing: str | None) -> Survey:
    """The conditions have the shares that they have in a model's run."""
    prompt = DeletionPrompt(task.language, framing)
    by_run = sorted(rows, key=lambda row: row["run"])
    counts = Counter(by_run[trial % len(rows)]["condition"] for trial in range(trials or TESTS_PER_RUN))
    return Survey(
        introduction=_INTRODUCTION,
        lines=[prompt.framing.story, prompt.framing.instruction],
        fields=["id", "demonstration", "demonstration_result", "sentence"],
        answer="reply",
        strata=[Stratum(count, [row for row in rows if row["condition"] == name]) for name, count in counts.items()],
        unit=lambda row: row.get("pair", row["sentence_id"]),
        framing=prompt.framing_name,
    )
