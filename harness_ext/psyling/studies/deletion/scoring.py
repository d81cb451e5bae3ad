"""What the scorers of all the deletion study's designs share."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from psyling.scoring.scorer import MarkedSentence, Scorer, ShownItem
from psyling.studies.deletion.classifier import taught_other_sets, taught_the_grammar
from psyling.studies.deletion.items import DeletionTest, ItemRecord
from psyling.studies.deletion.pieces import kept_places
from psyling.studies.deletion.replies import read_completion, read_reply
from psyling.studies.deletion.shortcuts import score_rules
from psyling_data.metric import Metrics, by_name
from psyling_data.studies.deletion import metrics as declared
from psyling_data.studies.deletion.rows import DeletionRow
from psyling_data.text.language import load_language
from psyling_data.text.spans import all_spans, delete, span_answers


class DeletionScorer(Scorer):
    unit = "sentence"
    shown_columns = ("deleted_start", "deleted_end", "probability", "constituent_rate")

    @cached_property
    def tests(self) -> dict[int, DeletionTest]:
        return {number: DeletionTest(row) for number, row in self.rows.items()}

    @property
    def metrics(self) -> Metrics:
        return (
            by_name(declared.INVALID_RATE)
            if self.task.readout.generates
            else by_name(declared.INVALID_RATE, declared.VALID_MASS)
        )

    @property
    def chance(self) -> dict[str, float]:
        """Deleting a random span."""
        spans = {test: span_answers(test.row["units"]) for test in self.tests.values()}
        shares = {test: {a: count / len(own) for a, count in Counter(own).items()} for test, own in spans.items()}
        measures = self.measures([test.score_distribution(answers) for test, answers in shares.items()])
        return {metric: value for metric in self.main if (value := measures[metric].estimate.value) is not None}

    def as_numbers(self, row: DeletionRow, results: Sequence[Any], chat: bool) -> list[float]:
        """For a reply, the places of the units that it keeps; none if it is invalid."""
        if self.task.readout.is_choice:
            return super().as_numbers(row, results, chat)
        answer = (read_reply if chat else read_completion)(results[0] or "", row) or ()
        return list(kept_places(answer, tuple(row["units"])))

    def from_numbers(self, row: DeletionRow, numbers: Sequence[float]) -> ItemRecord:
        test = self.tests[row["id"]]
        if self.task.readout.is_choice:
            return test.score_likelihoods(numbers)
        return test.score(tuple(row["units"][int(place)] for place in numbers))

    def shown(self, row: DeletionRow) -> ShownItem:
        language = load_language(self.task.language)
        return MarkedSentence(
            language.split(row["sentence"]),
            language.split(row["demonstration"]),
            row["demonstration_span"],
            language.join(["", ""]),
        )

    def item(self, record: ItemRecord) -> dict[str, float | None]:
        """With the likeliest answer's deleted span, if it deletes just one, and that answer's probability."""
        answer, test = max(record.answers, key=record.answers.__getitem__), self.tests[record.test]
        number = test.span_number.get(answer)
        start, end = (None, None) if number is None else all_spans(len(test.row["units"]))[number]
        return super().item(record) | {
            "deleted_start": start,
            "deleted_end": end,
            "probability": record.answers[answer],
        }

    @cached_property
    def rules(self) -> dict[str, list[ItemRecord]]:
        return score_rules(list(self.tests.values()))

    @cached_property
    def taught_answers(self) -> list[tuple[int, ...]]:
        """The span that the classifier deletes in each test, where the task has right answers."""
        tests = list(self.tests.values())
        if not any(test.right_span for test in tests):
            return []
        return list((taught_the_grammar if self.task.sentences == "grammar" else taught_other_sets)(tests))

    def with_classifier(self, spans: Sequence[Sequence[int]]) -> dict[str, list[ItemRecord]]:
        """The rules, and the classifier if it gave these answers."""
        if not spans:
            return self.rules
        lessons = "other sentences of the grammar" if self.task.sentences == "grammar" else "the other sets' answers"
        answered = zip(self.tests.values(), spans, strict=True)
        records = [test.score(delete(test.row["units"], span)) for test, span in answered]
        return self.rules | {f"a classifier, taught {lessons}": records}

    @property
    def shortcuts(self) -> dict[str, list[ItemRecord]]:
        return self.with_classifier(self.taught_answers)
