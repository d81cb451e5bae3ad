"""The adjective-noun study."""

from collections.abc import Sequence
from typing import Any

from psyling.scoring.study import Stratum, Study, Survey
from psyling.studies.adjective_noun.prompts import SCALE
from psyling.studies.adjective_noun.responses import from_ratings
from psyling.studies.adjective_noun.scoring import ContrastScorer, SensibilityScorer
from psyling_data.catalog import TaskSpec

PAIRS_RATED = 200  # as in the paper
CONTROL_RATERS = 100  # everyone saw the paper's control items, and few people each of the others
_INTRODUCTION = (  # model-written
    "You will see pairs of words, and say how much sense each makes on its own. “Nice family” makes a lot of sense, "
    "and “educated hairbrush” does not. The words were paired at random, so a few pairs may be offensive."
)


def _survey(task: TaskSpec, rows: Sequence[Any], trials: int | None, prompt: str | None) -> Survey | None:
    """Everyone rates the same control items, by which raters are screened."""
    if task.sentences != "rated":
        return None
    trials = trials or PAIRS_RATED
    controls = [row for row in rows if len(row["ratings"]) > CONTROL_RATERS][: trials // 2]
    taken = {row["id"] for row in controls}
    return Survey(
        introduction={"en": _INTRODUCTION},
        lines=["How much sense does this make?"],
        stimulus="{adjective} {noun}",
        fields=["id", "adjective", "noun"],
        answer="rating",
        strata=[
            Stratum(len(controls), controls),
            Stratum(trials - len(controls), [row for row in rows if row["id"] not in taken]),
        ],
        choices=list(map(str, SCALE)),
        ends=["doesn't make any sense", "makes perfect sense"],
    )


STUDY = Study(
    scorer=lambda task: ContrastScorer if task.design == "contrast" else SensibilityScorer,
    options=("start", "adj_noun_prompt"),
    prompt_option="adj_noun_prompt",
    read_tables=from_ratings,
    survey=_survey,
)
