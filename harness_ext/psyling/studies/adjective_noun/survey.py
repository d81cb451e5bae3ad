"""People rate pairs from 1 to 7. Everyone gets the same control pairs, by which raters are screened."""

from collections.abc import Sequence
from typing import Any

from psyling.scoring.study import Stratum, Survey
from psyling.studies.adjective_noun.prompts import SCALE
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.studies.adjective_noun.rows import CrossedRow, crossed_pairs

PAIRS_RATED = 200  # as in the paper
CONTROL_RATERS = 100  # everyone saw the paper's control items, and few people each of the others
CROSSED_CONTROLS = 7  # the fewest items whose pairs suffice for the paper's screening
_INTRODUCTION = (  # model-written
    "You will see pairs of words, and say how much sense each makes on its own. “Nice family” makes a lot of sense, "
    "and “educated hairbrush” does not."
)
_WARNING = " The words were paired at random, so a few pairs may be offensive."


def _four_pairs(row: CrossedRow) -> list[dict[str, Any]]:
    """One person rates all four, so that how they use the scale cancels in the item's score."""
    return [{"id": row["id"], "adjective": adjective, "noun": noun} for adjective, noun in crossed_pairs(row)]


def survey(task: TaskSpec, rows: Sequence[Any], trials: int | None, framing: str | None) -> Survey:
    is_crossed, count = task.design == "contrast", trials or PAIRS_RATED
    if is_crossed:
        if count % 4:
            raise PsylingError(f"each item of {task.name} has four pairs, so --trials must be a multiple of 4")
        count //= 4
    common = rows[:CROSSED_CONTROLS] if is_crossed else [row for row in rows if len(row["ratings"]) > CONTROL_RATERS]
    controls = common[: count // 2]
    taken = {row["id"] for row in controls}
    return Survey(
        introduction={"en": _INTRODUCTION if is_crossed else _INTRODUCTION + _WARNING},
        lines=["How much sense does this make?"],
        stimulus="{adjective} {noun}",
        fields=["id", "adjective", "noun"],
        answer="rating",
        strata=[
            Stratum(len(controls), controls),
            Stratum(count - len(controls), [row for row in rows if row["id"] not in taken]),
        ],
        parts=_four_pairs if is_crossed else lambda row: [row],
        choices=list(map(str, SCALE)),
        ends=["doesn't make any sense", "makes perfect sense"],
    )
