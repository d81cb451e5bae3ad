"""People read a sentence once, and then answer a question about it from memory."""

from collections.abc import Sequence

from psyling.scoring.study import Stratum, Survey
from psyling.studies.garden_path.prompts import ANSWERS
from psyling_data.catalog import TaskSpec
from psyling_data.studies.garden_path.questions import QuestionRow

QUESTIONS = 40  # the smaller tasks have as many sets
_INTRODUCTION = (  # model-written
    "You will read sentences, one at a time. Read each once, at your usual speed, and go on. The sentence then "
    "disappears, and you get a question about it. Answer Yes if the sentence says so, and No if it does not say so."
)


def survey(task: TaskSpec, rows: Sequence[QuestionRow], trials: int | None, framing: str | None) -> Survey | None:
    """A sentence misleads only once, so nobody gets two versions of it."""
    if task.sentences != "questions":
        return None
    return Survey(
        introduction={"en": _INTRODUCTION},
        read_first="{sentence}",
        lines=["{question}"],
        fields=["id", "sentence", "question"],
        answer="reply",
        strata=[Stratum(trials or QUESTIONS, rows)],
        unit=lambda row: row["set_id"],
        choices=ANSWERS,
    )
