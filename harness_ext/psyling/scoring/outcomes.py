"""What became of each request for a reply. No answer is not a wrong answer."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum

from pydantic import BaseModel, PositiveInt

from psyling_data.metric import SHARE, Metric, by_name

MOST_UNANSWERED = 0.02  # of a task's requests
COMPLETION_TOKENS = 200  # an answer without a chat template ends with its line, long before this


class Outcome(IntEnum):
    ANSWER = 0
    REFUSED = 1  # by the model or by a filter; it counts as an invalid answer
    CUT_OFF = 2
    FAILED = 3
    NOT_SENT = 4  # since too many had been cut off or had failed

    @property
    def is_missing(self) -> bool:
        return self >= Outcome.CUT_OFF


REFUSAL_RATE = Metric("refusal_rate", "The share of requests that the model or a filter refused.", False, SHARE)
CUT_OFF_RATE = Metric("cut_off_rate", "The share of replies that the token limit cut off.", False, SHARE)
FAILURE_RATE = Metric("failure_rate", "The share of requests that failed.", False, SHARE)
OUTCOME_METRICS = by_name(REFUSAL_RATE, CUT_OFF_RATE, FAILURE_RATE)

_MARK = "[psyling: "
_MARKS = {outcome: f"{_MARK}{outcome.name.lower().replace('_', ' ')}] " for outcome in Outcome if outcome}


def marked(outcome: Outcome, text: str) -> str:
    """lm-eval hands on and stores only a reply's text, so the text says if it is no answer."""
    if outcome:
        return _MARKS[outcome] + text
    return f" {text}" if text.startswith(_MARK) else text


def outcome_of(reply: str) -> Outcome:
    return next((outcome for outcome, mark in _MARKS.items() if reply.startswith(mark)), Outcome.ANSWER)


def too_many(unanswered: int, requests: int) -> bool:
    return unanswered > MOST_UNANSWERED * requests


class Tally(BaseModel, frozen=True):
    requests: PositiveInt
    irregular: dict[int, list[Outcome]]  # by test, where not every request was answered

    @classmethod
    def of(cls, outcomes: Mapping[int, Sequence[Outcome]]) -> "Tally":
        irregular = {test: list(own) for test, own in sorted(outcomes.items()) if any(own)}
        return cls(requests=sum(map(len, outcomes.values())), irregular=irregular)

    @property
    def counts(self) -> Counter[Outcome]:
        return Counter(outcome for own in self.irregular.values() for outcome in own)

    @property
    def rates(self) -> dict[str, float]:
        counts = self.counts
        outcomes, sent = (Outcome.REFUSED, Outcome.CUT_OFF, Outcome.FAILED), self.requests - counts[Outcome.NOT_SENT]
        return {name: counts[outcome] / sent for name, outcome in zip(OUTCOME_METRICS, outcomes, strict=True)}

    def why_no_score(self, replies: Iterable[str]) -> str | None:
        counts = self.counts
        if not too_many(sum(count for outcome, count in counts.items() if outcome.is_missing), self.requests):
            return None
        sent, causes = self.requests - counts[Outcome.NOT_SENT], []
        if counts[Outcome.CUT_OFF]:
            causes.append(
                f"{counts[Outcome.CUT_OFF]} of {sent} replies were cut off. Raise the limit, as with "
                "--gen_kwargs max_gen_toks=64000, or lower the reasoning effort"
            )
        if counts[Outcome.FAILED]:
            failures = (reply for reply in replies if outcome_of(reply) == Outcome.FAILED)
            cause = next(failures, "no cause is stored").removeprefix(_MARKS[Outcome.FAILED])
            causes.append(f"{counts[Outcome.FAILED]} of {sent} requests failed ({cause}). Mend that and run it again")
        return f"no score, since {'; and '.join(causes)}"


def shares_note(values: Mapping[str, float | None]) -> str:
    """What stands beside a score, from the run's metrics: the replies that were no proper answer."""
    names = {"invalid_rate": "invalid", "refusal_rate": "refused", "cut_off_rate": "cut off", "failure_rate": "failed"}
    return ", ".join(f"{share:.1%} {word}" for name, word in names.items() if (share := values.get(name)))
