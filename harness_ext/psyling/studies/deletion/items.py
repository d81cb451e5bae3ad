"""From a row and an answer to an item record. Models, shortcuts and people are all scored here."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from psyling_data.studies.deletion.rows import DeletionRow
from psyling_data.text.language import load_language
from psyling_data.text.spans import Answer, all_spans, delete, is_deletion, span_answers


@dataclass
class ItemRecord:
    """One test's outcome. For a distribution over answers, each metric is its expectation."""

    test: int
    answers: Mapping[Answer, float]
    cluster: int  # the independent unit
    run: int
    order: int
    chance_rate: float
    is_in_norms: bool = False  # one of the answers that the row's human data consists of
    constituent_rate: float = 0.0
    nonconstituent_rate: float = 0.0
    invalid_rate: float = 0.0
    structure_gain: float | None = None
    analogy_gain: float | None = None
    hit_rate: float | None = None
    valid_mass: float | None = None
    human_agreement: float | None = None
    target_rate: float | None = None
    node_rule: float = 0.0
    parent_rule: float = 0.0
    rule_weight: float = 0.0  # a constituent that does not fit both rules


@lru_cache(maxsize=1024)
def _span_numbers(units: Answer) -> dict[Answer, int]:
    """Of the spans that leave one answer the last stands for it, which keeps the sentence's capital."""
    return {answer: number for number, answer in enumerate(span_answers(units))}


class DeletionTest:
    def __init__(self, row: DeletionRow) -> None:
        self.row = row
        self.language = load_language(row["language"])
        self.cluster = row.get("pair", row["sentence_id"])
        self.shown_type = row["demonstration_label"], row["demonstration_parent_label"]
        self.span_number = _span_numbers(tuple(row["units"]))
        self.phrases: dict[Answer, list[tuple[str, str]]] = defaultdict(list)
        for span, label, parent in zip(row["constituents"], row["labels"], row["parent_labels"], strict=True):
            self.phrases[delete(row["units"], span)].append((label, parent))

    @cached_property
    def right_span(self) -> list[int] | None:
        """In an analogy test, the phrase of the demonstrated type."""
        row = self.row
        if not row["analogy_gains"]:
            return None
        return row["constituents"][list(zip(row["labels"], row["parent_labels"], strict=True)).index(self.shown_type)]

    @cached_property
    def chance_rate(self) -> float:
        answers = span_answers(self.row["units"])
        return sum(answer in self.phrases for answer in answers) / len(answers)

    @cached_property
    def candidates(self) -> dict[Answer, str]:
        """Every distinct answer that deleting one span leaves, and how it is written."""
        written = self.language.split(self.row["sentence"])
        spans = all_spans(len(written))
        return {answer: self.language.join(delete(written, spans[n])) for answer, n in self.span_number.items()}

    @cached_property
    def human_answers(self) -> Counter[Answer]:
        """The empty answer stands for the invalid ones, which agree with nothing."""
        given = zip(self.row.get("human_answers", []), self.row.get("human_counts", []), strict=True)
        return Counter({self.language.units(text): count for text, count in given})

    @cached_property
    def agreement_ceiling(self) -> float | None:
        """How often a participant gives the most common answer of the others."""
        valid = Counter({answer: count for answer, count in self.human_answers.items() if answer})
        hits = 0.0
        for answer, count in valid.items():
            others = valid - Counter([answer])
            modes = [other for other in others if others[other] == max(others.values())]
            if answer in modes:
                hits += count / len(modes)
        return hits / self.human_answers.total() if self.human_answers else None

    def score(self, answer: Answer | None, is_in_norms: bool = False) -> ItemRecord:
        return self.score_distribution({answer or (): 1.0}, is_in_norms)

    def score_likelihoods(self, loglikelihoods: Sequence[float]) -> ItemRecord:
        """Takes one log-likelihood for each of the candidates."""
        total = float(np.logaddexp.reduce(loglikelihoods))
        shares = (math.exp(loglikelihood - total) for loglikelihood in loglikelihoods)
        record = self.score_distribution(dict(zip(self.span_number, shares, strict=True)))
        record.valid_mass = math.exp(total)
        return record

    def score_distribution(self, answers: Mapping[Answer, float], is_in_norms: bool = False) -> ItemRecord:
        row = self.row
        record = ItemRecord(row["id"], answers, self.cluster, row["run"], row["id"], self.chance_rate, is_in_norms)
        record.structure_gain = self._gain(answers, row["structure_gains"])
        record.analogy_gain = self._gain(answers, row["analogy_gains"])
        if self.right_span:
            record.hit_rate = math.fsum(
                answers.get(a, 0) for a, types in self.phrases.items() if self.shown_type in types
            )
        if "target" in row:
            record.target_rate = answers.get(delete(row["units"], row["target"]), 0.0)
        # A participant is compared with the others alone.
        if (people := self.human_answers.total() - is_in_norms) > 0:
            agreeing = (share * max(self.human_answers[a] - is_in_norms, 0) for a, share in answers.items() if a)
            record.human_agreement = math.fsum(agreeing) / people
        for answer, share in answers.items():
            if answer in self.phrases:
                record.constituent_rate += share
                node = any(label == row["demonstration_label"] for label, _ in self.phrases[answer])
                parent = any(label == row["demonstration_parent_label"] for _, label in self.phrases[answer])
                if not (node and parent):
                    record.rule_weight += share
                    record.node_rule += share if node else 0
                    record.parent_rule += share if parent else 0
            elif answer in self.span_number or is_deletion(answer, row["units"]):
                record.nonconstituent_rate += share
            else:
                record.invalid_rate += share
        return record

    def _gain(self, answers: Mapping[Answer, float], gains: Sequence[float]) -> float | None:
        spans = self.span_number
        return math.fsum(share * gains[spans[a]] for a, share in answers.items() if a in spans) if gains else None
