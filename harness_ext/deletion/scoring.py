"""From a row and an answer to an item record. Models, shortcuts and people are all scored here."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from scipy.special import logsumexp

from datasets_builder.deletion.rows import DeletionRow
from datasets_builder.deletion.spans import Answer, all_spans, delete, is_deletion, span_answers
from datasets_builder.errors import PsylingError
from datasets_builder.language import load_language


@dataclass
class ItemRecord:
    """One test's outcome. For a distribution over answers, each field is its expectation."""

    sentence_id: int
    run: int
    chance_rate: float
    constituent_rate: float = 0.0
    nonconstituent_rate: float = 0.0
    invalid_rate: float = 0.0
    structure_gain: float = 0.0
    analogy_gain: float | None = None
    valid_mass: float | None = None
    node_rule: float = 0.0
    parent_rule: float = 0.0
    rule_weight: float = 0.0  # a constituent that does not fit both rules


class DeletionTest:
    def __init__(self, row: DeletionRow) -> None:
        self.row = row
        self.language = load_language(row["language"])
        answers = span_answers(row["units"])
        # Of the spans that leave one answer the last stands for it, which keeps the sentence's capital.
        self.span_number = {answer: number for number, answer in enumerate(answers)}
        self.phrases: dict[Answer, list[tuple[str, str]]] = defaultdict(list)
        for span, label, parent in zip(row["constituents"], row["labels"], row["parent_labels"], strict=True):
            self.phrases[delete(row["units"], span)].append((label, parent))
        self.chance_rate = sum(answer in self.phrases for answer in answers) / len(answers)

    @cached_property
    def candidates(self) -> dict[Answer, str]:
        """Every distinct answer that deleting one span leaves, and how it is written."""
        written = self.language.split(self.row["sentence"])
        spans = all_spans(len(written))
        return {answer: self.language.join(delete(written, spans[n])) for answer, n in self.span_number.items()}

    def score(self, answer: Answer | None) -> ItemRecord:
        return self.score_distribution({answer or (): 1.0})

    def score_likelihoods(self, loglikelihoods: Sequence[float]) -> ItemRecord:
        """Takes one log-likelihood for each of the candidates."""
        total = float(logsumexp(loglikelihoods))
        if not math.isfinite(total):
            raise PsylingError(
                f"the model gave a log-likelihood of {total} on test {self.row['id']}; try dtype=float32"
            )
        shares = (math.exp(loglikelihood - total) for loglikelihood in loglikelihoods)
        record = self.score_distribution(dict(zip(self.span_number, shares, strict=True)))
        record.valid_mass = math.exp(total)
        return record

    def score_distribution(self, distribution: Mapping[Answer, float]) -> ItemRecord:
        row = self.row
        record = ItemRecord(row["sentence_id"], row["run"], self.chance_rate)
        spans = [(self.span_number[a], share) for a, share in distribution.items() if a in self.span_number]
        record.structure_gain = math.fsum(share * row["structure_gains"][span] for span, share in spans)
        if row["analogy_gains"]:
            record.analogy_gain = math.fsum(share * row["analogy_gains"][span] for span, share in spans)
        for answer, share in distribution.items():
            if answer in self.phrases:
                record.constituent_rate += share
                node = any(label == row["demonstration_label"] for label, _ in self.phrases[answer])
                parent = any(label == row["demonstration_parent_label"] for _, label in self.phrases[answer])
                if not (node and parent):
                    record.rule_weight += share
                    record.node_rule += share * node
                    record.parent_rule += share * parent
            elif answer in self.span_number or is_deletion(answer, row["units"]):
                record.nonconstituent_rate += share
            else:
                record.invalid_rate += share
        return record
