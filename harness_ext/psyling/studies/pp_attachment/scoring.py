"""Accuracy of attachment decisions, whichever readout made them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Any, NamedTuple

from psyling.scoring.scorer import Scorer
from psyling.stats.estimates import CentredAccuracy, Measure, Observation
from psyling.studies.pp_attachment.replies import read_label
from psyling.studies.pp_attachment.shortcuts import shortcut_labels
from psyling.studies.pp_attachment.verb_classes import VERB_CLASSES, Judged, class_measures, class_metrics
from psyling_data.metric import SHARE, Metric, Metrics, by_name
from psyling_data.studies.pp_attachment import metrics as declared
from psyling_data.studies.pp_attachment.rows import AttachmentRow

NAMES = {"N": "noun", "V": "verb"}
CODES = (None, "N", "V")  # a reply as a number
CONFUSION = {f"{NAMES[gold]}_as_{NAMES[said]}": (gold, said) for gold in NAMES for said in NAMES}
PARSE_CLASSES = ("correct_parse", "partial_parse", "pp_not_found", "other_parse")


class Decision(NamedTuple):
    """The share of the askings that said each label. A tie or an unreadable reply says neither."""

    shares: dict[str, float]
    margin: float | None = None  # the log-odds of the noun

    @classmethod
    def of_labels(cls, *labels: str | None) -> "Decision":
        return cls({name: labels.count(name) / len(labels) for name in NAMES})

    @classmethod
    def of_margin(cls, margin: float) -> "Decision":
        return cls({"N": float(margin > 0), "V": float(margin < 0)}, margin)


@dataclass
class ItemRecord:
    test: int
    cluster: int
    label: str
    decisions: dict[str, Decision]  # by the prefix of the readout's metrics
    parse_class: str | None = None

    @property
    def acc(self) -> float:
        return self.decisions[""].shares[self.label]


def _balanced(records: Sequence[ItemRecord], credits: Sequence[float]) -> Measure:
    """The mean of the two labels' accuracies, so that always saying one of them scores one half."""
    observations = [Observation(c, 1, r.cluster, r.label == "V") for r, c in zip(records, credits, strict=True)]
    return Measure(observations if len({o.group for o in observations}) == 2 else [])


class AttachmentScorer(Scorer):
    unit = "item"
    shown_columns = ("noun_log_odds",)
    main_metrics = ("acc", "balanced_acc", "noun_rate", "label_acc", "label_balanced_acc", "label_noun_rate")

    @property
    def metrics(self) -> Metrics:
        has_margins, own = self.task.readout.is_choice, [declared.BALANCED_ACC, declared.ACC]
        # Shortcuts and people give labels on a likelihood task too, and need a score on its headline.
        if self.task.headline == declared.CENTRED_BALANCED_ACC:
            own.append(declared.CENTRED_BALANCED_ACC)
        if self.task.sentences != "built-in":
            own.append(declared.ACC.variant("acc_without_of", 'leaving out those with "of"'))
            own += [declared.ACC.variant(f"{kind}_verb_acc", f"among those with {kind} verbs") for kind in VERB_CLASSES]
            own += [metric for attachment in NAMES.values() for metric in class_metrics(attachment)]
        elif has_margins:
            own.append(declared.PAIR_ACC)
        own.append(declared.NOUN_RATE)
        own += [
            Metric(
                name, f"The share of sentences that go with the {NAMES[gold]} and get '{NAMES[said]}'.", bounds=SHARE
            )
            for name, (gold, said) in CONFUSION.items()
        ]
        by_labels = [metric.variant(f"label_{metric.name}", "by the likelihood of the two labels") for metric in own]
        shortcut = declared.BALANCED_ACC.context("shortcut_balanced_acc", "for a guess from the preposition")
        return by_name(*own, *(by_labels if has_margins else [declared.INVALID_RATE]), shortcut)

    def decided(self, row: AttachmentRow, decision: Decision, **others: Decision) -> ItemRecord:
        return ItemRecord(row["id"], row["unit"], row["label"], {"": decision, **others})

    @property
    def chance(self) -> dict[str, float]:
        return dict.fromkeys(self.main, 0.5)

    def as_numbers(self, row: AttachmentRow, results: Sequence[Any], chat: bool) -> list[float]:
        if self.task.readout.generates:
            return [CODES.index(read_label(reply or "", row["sentence"], chat)) for reply in results]
        return super().as_numbers(row, results, chat)

    def from_numbers(self, row: AttachmentRow, numbers: Sequence[float]) -> ItemRecord:
        """Likelihoods come in (noun, verb) pairs: the clefts, and then the labels after each template."""
        if self.task.readout.generates:
            return self.decided(row, Decision.of_labels(*(CODES[int(code)] for code in numbers)))
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        cleft, *labels = (0.0 if noun == verb else noun - verb for noun, verb in pairs)  # both may be -inf
        return self.decided(row, Decision.of_margin(cleft), label_=Decision.of_margin(fmean(labels)))

    def item(self, record: ItemRecord) -> dict[str, float | None]:
        columns: dict[str, float | None] = {}
        for prefix, (shares, margin) in record.decisions.items():
            columns |= {f"{prefix}acc": shares[record.label], f"{prefix}noun_rate": shares["N"]}
            columns |= {} if margin is None else {f"{prefix}noun_log_odds": margin}
        return columns

    def pooled(self, records: Sequence[ItemRecord]) -> dict[str, Measure]:
        guessed = [float(self.rows[record.test]["preposition_guess"] == record.label) for record in records]
        measures = {"shortcut_balanced_acc": _balanced(records, guessed)}
        for prefix in records[0].decisions:
            measures |= {prefix + name: measure for name, measure in self._readout(records, prefix).items()}
        return measures

    def _readout(self, records: Sequence[ItemRecord], prefix: str) -> dict[str, Measure]:
        shares = [record.decisions[prefix].shares for record in records]
        correct = [said[record.label] for record, said in zip(records, shares, strict=True)]

        def mean(values: Sequence[float | None]) -> Measure:
            return Measure(map(Observation.of, values, (record.cluster for record in records)))

        def accuracy(field: str, value: str, wanted: bool = True) -> Measure:
            return mean(
                [
                    c if (self.rows[r.test][field] == value) == wanted else None
                    for r, c in zip(records, correct, strict=True)
                ]
            )

        measures = {
            "balanced_acc": _balanced(records, correct),
            "acc": mean(correct),
            "acc_without_of": accuracy("preposition", "of", wanted=False),
            **{f"{kind}_verb_acc": accuracy("verb_class", kind) for kind in VERB_CLASSES},
            "noun_rate": mean([said["N"] for said in shares]),
            "invalid_rate": mean([1 - sum(said.values()) for said in shares]),
        }
        for name, (gold, said) in CONFUSION.items():
            measures[name] = mean([s[said] if r.label == gold else 0.0 for r, s in zip(records, shares, strict=True)])
        for label, attachment in NAMES.items():
            judged = [
                Judged(share[label], r.label == label, self.rows[r.test]["verb_class"], r.cluster)
                for r, share in zip(records, shares, strict=True)
            ]
            measures |= class_measures(attachment, judged)
        margins = [margin for record in records if (margin := record.decisions[prefix].margin) is not None]
        if not margins:  # a label has no threshold to move
            return measures | {"centred_balanced_acc": measures["balanced_acc"]}
        return measures | self._without_bias(records, margins)

    def _without_bias(self, records: Sequence[ItemRecord], margins: list[float]) -> dict[str, Measure]:
        """Two scores that a general lean toward one label does not change."""
        centred = CentredAccuracy(margins, [r.label == "N" for r in records], [r.cluster for r in records])
        pairs: dict[tuple[int, str], dict[str, float]] = defaultdict(dict)
        for record, margin in zip(records, margins, strict=True):
            row = self.rows[record.test]
            pairs[record.cluster, row["sentence"].rpartition(row["phrase"])[0]][record.label] = margin
        ordered = (Observation.of(float(m["N"] > m["V"]), unit) for (unit, _), m in pairs.items() if len(m) == 2)
        return {"centred_balanced_acc": centred, "pair_acc": Measure(ordered)}

    @cached_property
    def shortcuts(self) -> dict[str, list[ItemRecord]]:
        rows = list(self.rows.values())
        return {
            name: [self.decided(row, Decision.of_labels(label)) for row, label in zip(rows, labels, strict=True)]
            for name, labels in shortcut_labels(self.task, rows).items()
        }


class ParseScorer(AttachmentScorer):
    """A parser's trees, which also fall into the paper's four classes."""

    @property
    def metrics(self) -> Metrics:
        return super().metrics | by_name(
            *(Metric(name, f"The share of parses in the paper's class {name}.", bounds=SHARE) for name in PARSE_CLASSES)
        )

    def pooled(self, records: Sequence[ItemRecord]) -> dict[str, Measure]:
        classes = {
            name: Measure(Observation.of(float(r.parse_class == name), r.cluster) for r in records)
            for name in PARSE_CLASSES
        }
        return super().pooled(records) | classes
