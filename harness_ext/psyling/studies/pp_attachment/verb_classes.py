"""The paper's Figure 7: precision, recall and F1 of either attachment, for functional and for notional verbs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from psyling.stats.estimates import Measure, Observation
from psyling_data.metric import SHARE, Metric

VERB_CLASSES = ("functional", "notional")
_MEANINGS = {
    "precision": "The share of the answers '{attachment}' that are right",
    "recall": "The share of {attachment} attachments that get that answer",
    "f1": "The harmonic mean of precision and recall for {attachment} attachments",
}


class Judged(NamedTuple):
    """One test, as it bears on one attachment."""

    said: float  # the share of its askings that gave this attachment
    is_gold: bool
    verb_class: str
    cluster: int


def class_metrics(attachment: str) -> Iterator[Metric]:
    for verb_class in VERB_CLASSES:
        for name, meaning in _MEANINGS.items():
            meaning = f"{meaning.format(attachment=attachment)}, in sentences with {verb_class} verbs."
            yield Metric(f"{attachment}_{name}_{verb_class}", meaning, higher_is_better=True, bounds=SHARE)


def class_measures(attachment: str, tests: Sequence[Judged]) -> dict[str, Measure]:
    """All three are the right answers over a total, so they resample as any ratio does."""
    measures = {}
    for verb_class in VERB_CLASSES:
        own = [test for test in tests if test.verb_class == verb_class]
        totals = {
            "precision": [test.said for test in own],
            "recall": [float(test.is_gold) for test in own],
            "f1": [(test.said + test.is_gold) / 2 for test in own],
        }
        for name, weights in totals.items():
            measures[f"{attachment}_{name}_{verb_class}"] = Measure(
                Observation(test.said * test.is_gold, weight, test.cluster)
                for test, weight in zip(own, weights, strict=True)
            )
    return measures
