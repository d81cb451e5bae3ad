"""Answers to comprehension questions: how right they are, and how like people's."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from scipy.special import expit

from psyling.scoring.scorer import Scorer, loglikelihoods
from psyling.stats.estimates import Correlation, Measure, Observation
from psyling.stats.reliability import noise_ceiling, split_halves
from psyling.studies.garden_path.prompts import ANSWERS
from psyling.studies.garden_path.replies import read_yes_or_no
from psyling_data.metric import Metrics, by_name
from psyling_data.studies.garden_path import metrics as declared
from psyling_data.studies.garden_path.questions import CONTROL, TRAP, YES, QuestionRow, released_npz_scores

SPLITS = 500  # one split of so few questions is noisy
UNREAD = -1.0  # among a stored test's answers, where Yes is 1 and No is 0

Scored = Sequence[tuple[QuestionRow, float]]


@dataclass
class QuestionRecord:
    test: int
    cluster: int
    score: float | None  # the keyed answer's share; None where no reply could be read
    invalid_rate: float | None = 0.0


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def _mean(scored: Scored) -> Measure:
    return Measure(Observation.of(score, row["set_id"]) for row, score in scored)


def _mean_of_two(observations: Iterable[Observation]) -> Measure:
    """Of two groups' means. It is missing where a group is."""
    both = list(observations)
    return Measure(both if len({observation.group for observation in both}) == 2 else [])


def _accuracies(scored: Scored) -> dict[str, Measure]:
    traps = [(row, score) for row, score in scored if row["question_type"] == TRAP]
    return {
        "trap_acc": _mean(traps),
        "simple_acc": _mean([(row, score) for row, score in scored if row["question_type"] != TRAP]),
        "balanced_acc": _mean_of_two(
            Observation(score, 1, row["set_id"], row["question_type"] == TRAP) for row, score in scored
        ),
        # The mean of 2a and -2b is a - b.
        "garden_path_effect": _mean_of_two(
            Observation(
                2 * score if row["condition"] == CONTROL else -2 * score, 1, row["set_id"], row["condition"] == CONTROL
            )
            for row, score in traps
        ),
    }


class QuestionScorer(Scorer):
    unit = "sentence set"
    main_metrics = ("human_correlation", "balanced_acc", "trap_acc", "simple_acc", "garden_path_effect")
    shown_columns = ("score",)

    @property
    def metrics(self) -> Metrics:
        own = [declared.TRAP_CORRELATION, declared.BALANCED_ACC, declared.TRAP_ACC, declared.SIMPLE_ACC]
        own.append(declared.GARDEN_PATH_EFFECT)
        return by_name(*own, declared.INVALID_RATE) if self.task.readout.generates else by_name(*own)

    @property
    def chance(self) -> dict[str, float]:
        shares = dict.fromkeys(["balanced_acc", "trap_acc", "simple_acc"], 0.5)
        return {"human_correlation": 0.0, **shares, "garden_path_effect": 0.0}

    def as_numbers(self, row: QuestionRow, results: Sequence[Any], chat: bool) -> list[float]:
        if self.task.readout.generates:
            answers = (read_yes_or_no(reply or "", row["question"], chat) for reply in results)
            return [UNREAD if answer is None else float(answer == YES) for answer in answers]
        pairs = (results[start : start + len(ANSWERS)] for start in range(0, len(results), len(ANSWERS)))
        return [value for pair in pairs for value in loglikelihoods(pair, row["id"])]

    def from_numbers(self, row: QuestionRow, numbers: Sequence[float]) -> QuestionRecord:
        if not self.task.readout.generates:
            return self._saying_yes(row, [expit(yes - no) for yes, no in zip(numbers[::2], numbers[1::2], strict=True)])
        record = self._saying_yes(row, [number for number in numbers if number != UNREAD])
        record.invalid_rate = fmean(number == UNREAD for number in numbers)
        return record

    def _saying_yes(self, row: QuestionRow, shares: Sequence[float]) -> QuestionRecord:
        keyed = [share if row["answer"] == YES else 1 - share for share in shares]
        return QuestionRecord(row["id"], row["set_id"], fmean(keyed) if keyed else None)

    def item(self, record: QuestionRecord) -> dict[str, float | None]:
        return {"score": record.score} | super().item(record)

    def pooled(self, records: Sequence[QuestionRecord]) -> dict[str, Measure]:
        """Several people's answers to a question are averaged first."""
        by_test = defaultdict(list)
        for record in records:
            if record.score is not None:
                by_test[record.test].append(record.score)
        scored = [(self.rows[test], fmean(scores)) for test, scores in sorted(by_test.items())]
        traps = [(score, row["human_acc"], row["set_id"]) for row, score in scored if row["question_type"] == TRAP]
        scores, people, sets = zip(*traps, strict=True) if traps else ((), (), ())
        return {"human_correlation": Correlation([(scores, people, sets)]) if traps else Measure([])} | _accuracies(
            scored
        )

    @property
    def _traps(self) -> list[QuestionRow]:
        return [row for row in self.rows.values() if row["question_type"] == TRAP]

    def ceilings(self, measures: Mapping[str, Measure]) -> dict[str, dict[str, Measure]]:
        """The halves are drawn anew for each question, so its count of right answers is all that they need."""
        answers = [
            [float(person < round(row["human_acc"] * row["people"])) for person in range(row["people"])]
            for row in self._traps
        ]
        sets = [row["set_id"] for row in self._traps]
        ceiling = Correlation([(*halves, sets) for halves in split_halves(answers, SPLITS)], noise_ceiling)
        return {
            "readers": _accuracies([(row, row["human_acc"]) for row in self.rows.values()]),
            "other readers, as a ceiling": {"human_correlation": ceiling},
        }

    @property
    def shortcuts(self) -> dict[str, list[QuestionRecord]]:
        """None of them is told which questions are traps."""
        longest = max(len(row["sentence"].split()) for row in self.rows.values())
        by_type = defaultdict(list)
        for row in self._traps:
            by_type[row["sentence_type"]].append(row["human_acc"])
        share_of_yes: dict[str, Callable[[QuestionRow], float]] = {
            "always Yes": lambda row: 1,
            "always No": lambda row: 0,
            "No more often after more words": lambda row: 1 - len(row["sentence"].split()) / longest,
            "No as often as people in that condition": lambda row: 1 - fmean(by_type[row["sentence_type"]]),
            "Yes if the question has the sentence's last word": lambda row: float(
                _words(row["sentence"])[-1] in _words(row["question"])
            ),
        }
        return {
            name: [self._saying_yes(row, [rule(row)]) for row in self.rows.values()]
            for name, rule in share_of_yes.items()
        }

    @property
    def released_models(self) -> dict[str, list[QuestionRecord]]:
        found = {}
        for model, scores in (released_npz_scores() if self.task.design == "npz" else {}).items():
            answered = [row for row in self.rows.values() if (row["sentence"], row["question"]) in scores]
            traps = sum(row["question_type"] == TRAP for row in answered)
            note = "the authors' run, other prompts"
            if len(answered) < len(self.rows):
                note += f"; answered {len(answered)} of {len(self.rows)}, and {traps} of {len(self._traps)} traps"
            found[f"{model.rpartition('/')[2]} ({note})"] = [
                QuestionRecord(row["id"], row["set_id"], scores[row["sentence"], row["question"]], None)
                for row in answered
            ]
        return found
