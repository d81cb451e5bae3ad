"""What the page gets of a task's rows: what people are shown, with nothing that follows the right answers.

A row's place and number often do follow them. So items stand in the order of their text, and numbers are masked.
"""

from typing import Any

from psyling.scoring.study import Survey
from psyling_data.errors import PsylingError


def _texts(survey: Survey, part: Any) -> list[str]:
    return [str(part[field]) for field in survey.fields if field != "id"]


def _trials(survey: Survey, row: Any) -> list[list[Any]]:
    """Each is its texts and then the masked ID, which draw.js unmasks for the saved file."""
    texts = sorted(_texts(survey, part) for part in survey.parts(row))
    return [[*own, row["id"] ^ sum("".join(own).encode())] for own in texts]


def _require_enough(survey: Survey) -> None:
    units = [set(map(survey.unit, stratum.rows)) for stratum in survey.strata]
    counts, there_are = [stratum.trials for stratum in survey.strata], len(set().union(*units))
    if there_are < sum(counts) or any(len(own) < count for own, count in zip(units, counts, strict=True)):
        raise PsylingError(
            f"the task has too few different items for {sum(counts)} trials: nobody gets two versions of one, "
            f"and there are {there_are}"
        )


def page_strata(survey: Survey) -> list[dict[str, Any]]:
    _require_enough(survey)
    units: dict[int, int] = {}
    strata = []
    for count, rows in survey.strata:
        in_order = sorted((_trials(survey, row), survey.unit(row)) for row in rows)
        items = [{"unit": units.setdefault(unit, len(units)), "trials": trials} for trials, unit in in_order]
        strata.append({"count": count, "items": items})
    return strata
