"""From what a backend returned for a row to the numbers that are scored and stored."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from psyling.scoring.outcomes import Outcome, Tally, outcome_of
from psyling.scoring.scorer import Scorer


class Answer(NamedTuple):
    row: Any
    numbers: Sequence[float]
    replies: Sequence[str] | None = None
    outcomes: Sequence[Outcome] = ()  # one for each reply, where they are known

    @property
    def is_missing(self) -> bool:
        """Such a test stays out of every score."""
        return any(outcome.is_missing for outcome in self.outcomes)


def read_answer(scorer: Scorer, row: Any, results: Sequence[Any], chat: bool) -> Answer:
    if not scorer.task.readout.generates:
        return Answer(row, scorer.as_numbers(row, results, chat))
    replies = [str(reply or "") for reply in results]
    outcomes = list(map(outcome_of, replies))
    said = ["" if outcome else reply for reply, outcome in zip(replies, outcomes, strict=True)]
    return Answer(row, scorer.as_numbers(row, said, chat), replies, outcomes)


def tally_of(answers: Sequence[Answer]) -> Tally | None:
    return Tally.of({answer.row["id"]: answer.outcomes for answer in answers}) if answers[0].outcomes else None


def why_no_score(answers: Sequence[Answer]) -> str | None:
    tally = tally_of(answers)
    return tally.why_no_score(reply for answer in answers for reply in answer.replies or ()) if tally else None
