"""Experiment 3: the trees that a sentence's deletions imply."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property
from statistics import fmean

import numpy as np

from psyling.stats.estimates import Measure, Observation
from psyling.stats.significance import SEED, SIMULATIONS, monte_carlo_p
from psyling.studies.deletion.chart import Chart, inner_spans
from psyling.studies.deletion.items import DeletionTest, ItemRecord
from psyling.studies.deletion.pieces import Pieces, deleted_pieces, gold_spans
from psyling.studies.deletion.scoring import DeletionScorer
from psyling_data.arrays import Array
from psyling_data.metric import Metrics, by_name
from psyling_data.studies.deletion import metrics as declared

PLAIN_TREES = ("random", "left_branching", "right_branching")


@cache
def baseline_tree(kind: str, length: int) -> Chart:
    """With no weights every tree is optimal, which makes the average that of a random tree."""
    weights = np.zeros((length + 1, length + 1))
    weights[0, :] += kind == "left_branching"
    weights[:, -1] += kind == "right_branching"
    return Chart(weights)


def tree_f1(first: Array, second: Array) -> Array:
    """2O / (L + D), from the share of trees that have each span. A binary tree over n units has n - 2 inner spans."""
    return np.asarray((first * second).sum(axis=(-2, -1)) / (first.shape[-1] - 3))


def random_pieces(length: int, count: int, random: np.random.Generator, simulations: int = SIMULATIONS) -> Pieces:
    """`count` random pieces for each simulation."""
    spans = inner_spans(length)
    weights = np.zeros((simulations, *spans.shape))
    weights[:, spans] = random.multinomial(count, np.full(spans.sum(), 1 / spans.sum()), simulations)
    return Pieces(weights, count)


class SentenceTrees:
    """One sentence's answers, pooled."""

    def __init__(self, test: DeletionTest, records: Sequence[ItemRecord]) -> None:
        self.test, self.units = test, test.row["units"]
        ordered = sorted(records, key=lambda record: record.order)
        self.halves = even, odd = [
            deleted_pieces((answer for record in ordered[parity::2] for answer in record.answers.items()), self.units)
            for parity in (0, 1)
        ]
        self.pieces = Pieces(even.weights + odd.weights, even.total + odd.total)
        self.tree = Chart(self.pieces.weights) if self.pieces.total else None
        self.is_in_norms = any(record.is_in_norms for record in records)

    @property
    def held_out_ratio(self) -> float | None:
        even, odd = self.halves
        if not (even.total and odd.total):
            return None
        return float(odd.explained_by(Chart(even.weights)) + even.explained_by(Chart(odd.weights))) / 2

    def f1(self, standard: Array | None) -> float | None:
        if self.is_in_norms and not self.test.row["tree"]:
            # These people's own trees are the standard, so one half of their answers is compared with the other.
            return float(tree_f1(*(Chart(half.weights).span_shares for half in self.halves)))
        return None if self.tree is None or standard is None else float(tree_f1(self.tree.span_shares, standard))


class TreeScorer(DeletionScorer):
    main_metrics = ("tree_f1", "human_tree_f1", "explained_ratio", "explained_ratio_held_out")

    @property
    def f1_name(self) -> str:
        return "human_tree_f1" if self.task.sentences == "paper" else "tree_f1"

    @property
    def metrics(self) -> Metrics:
        ranked = (
            [declared.HUMAN_TREE_F1]
            if self.task.sentences == "paper"
            else [declared.TREE_F1_GAIN, declared.CONSTITUENT_RATE, declared.TREE_F1]
        )
        held_out = declared.EXPLAINED_RATIO.variant(
            "explained_ratio_held_out", "with the tree from the other half of the answers"
        )
        beside = (
            metric.context(f"{kind}_{metric.name}", f"for {kind.replace('_', '-')} trees")
            for metric in (ranked[-1], declared.EXPLAINED_RATIO, declared.BALANCE)
            for kind in PLAIN_TREES
        )
        return (
            by_name(*ranked, declared.TREE_COVERAGE)
            | super().metrics
            | by_name(declared.EXPLAINED_RATIO, held_out, declared.BALANCE, *beside)
        )

    @cached_property
    def standards(self) -> dict[int, Array]:
        """For each sentence that has one: the gold tree, or else people's optimal trees."""
        standards = {}
        for sentence, test in {test.row["sentence_id"]: test for test in self.tests.values()}.items():
            if test.row["tree"]:
                standards[sentence] = gold_spans(test.row["tree"], test.language)
            elif (pieces := deleted_pieces(test.human_answers.items(), test.row["units"])).total:
                standards[sentence] = Chart(pieces.weights).span_shares
        return standards

    def baseline_f1(self, kind: str, sentence: int) -> float | None:
        standard = self.standards.get(sentence)
        return (
            None if standard is None else float(tree_f1(baseline_tree(kind, len(standard) - 1).span_shares, standard))
        )

    @cached_property
    def better_direction(self) -> str:
        """Over the whole task, so that the tree that always branches this way gains exactly 0."""
        return max(PLAIN_TREES[1:], key=lambda kind: sum(self.baseline_f1(kind, s) or 0 for s in self.standards))

    @property
    def chance(self) -> dict[str, float]:
        """A random tree."""
        random, to_beat = (
            fmean(self.baseline_f1(kind, s) or 0 for s in self.standards) for kind in ("random", self.better_direction)
        )
        return {self.f1_name: random} | ({"tree_f1_gain": random - to_beat} if self.f1_name == "tree_f1" else {})

    def sentence_trees(self, records: Sequence[ItemRecord]) -> dict[int, SentenceTrees]:
        grouped = defaultdict(list)
        for record in records:
            grouped[self.tests[record.test].row["sentence_id"]].append(record)
        return {sentence: SentenceTrees(self.tests[own[0].test], own) for sentence, own in sorted(grouped.items())}

    def sentence_scores(self, sentence: int, pooled: SentenceTrees) -> dict[str, float | None]:
        baselines = {kind: baseline_tree(kind, len(pooled.units)) for kind in PLAIN_TREES}
        f1, to_beat = pooled.f1(self.standards.get(sentence)), self.baseline_f1(self.better_direction, sentence)
        scores = {
            self.f1_name: f1,
            "tree_f1_gain": 0.0 if f1 is None or to_beat is None else f1 - to_beat,
            "tree_coverage": float(pooled.tree is not None),
            "explained_ratio_held_out": pooled.held_out_ratio,
        }
        scores |= {f"{kind}_{self.f1_name}": self.baseline_f1(kind, sentence) for kind in PLAIN_TREES}
        for prefix, tree in {"": pooled.tree, **{f"{kind}_": tree for kind, tree in baselines.items()}}.items():
            scores[f"{prefix}explained_ratio"] = (
                float(pooled.pieces.explained_by(tree)) if tree and pooled.tree else None
            )
            scores[f"{prefix}balance"] = tree.log_balance if tree else None
        return scores

    def pooled(self, records: Sequence[ItemRecord]) -> dict[str, Measure]:
        observations = defaultdict(list)
        for sentence, pooled in self.sentence_trees(records).items():
            for metric, value in self.sentence_scores(sentence, pooled).items():
                observations[metric].append(Observation.of(value, sentence))
        return {metric: Measure(found, logarithms=metric.endswith("balance")) for metric, found in observations.items()}

    def chance_tests(self, records: Sequence[ItemRecord]) -> dict[str, float]:
        """As many random pieces as each sentence got, and the tree that they imply."""
        random, pairs = np.random.default_rng(SEED), defaultdict(list)
        for sentence, pooled in self.sentence_trees(records).items():
            if pooled.tree:
                pieces = random_pieces(len(pooled.units), math.ceil(pooled.pieces.total - 1e-9), random)
                trees = Chart(pieces.weights)
                pairs["explained_ratio"].append((pooled.pieces.explained_by(pooled.tree), pieces.explained_by(trees)))
                if (standard := self.standards.get(sentence)) is not None:
                    pairs[self.f1_name].append((np.asarray(pooled.f1(standard)), tree_f1(trees.span_shares, standard)))
        return {
            metric: monte_carlo_p(
                float(np.mean([seen for seen, _ in found])), np.mean([drawn for _, drawn in found], axis=0)
            )
            for metric, found in pairs.items()
        }
