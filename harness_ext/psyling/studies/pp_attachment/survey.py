"""People say whether a phrase describes the verb or the noun."""

from collections.abc import Sequence

from psyling.scoring.study import Stratum, Survey
from psyling.studies.pp_attachment.prompts import LABELS
from psyling_data.catalog import TaskSpec
from psyling_data.studies.pp_attachment.rows import AttachmentRow

SENTENCES = 48
_INTRODUCTION = (  # model-written. One preposition goes both ways, so the examples teach no guess from it.
    "You will read sentences, and say what a phrase in each describes. In “He greeted the crowd with a bow”, the "
    "phrase “with a bow” describes the verb: it says how he greeted. In “She likes the teapot with the blue spout”, "
    "the phrase “with the blue spout” describes the noun: it says which teapot. Where both are possible, choose the "
    "more natural one."
)


def survey(task: TaskSpec, rows: Sequence[AttachmentRow], trials: int | None, framing: str | None) -> Survey:
    """One sentence of a crossed set would hint at the answers to the others, so nobody gets two."""
    return Survey(
        introduction={"en": _INTRODUCTION},
        lines=["{sentence}", "What does “{phrase}” describe?"],
        fields=["id", "sentence", "phrase", "verb", "noun1"],
        answer="reply",
        strata=[Stratum(trials or SENTENCES, rows)],
        unit=lambda row: row["unit"],
        choices=[LABELS["V"], LABELS["N"]],
        labels=["the verb “{verb}”", "the noun “{noun1}”"],
    )
