"""Experiments 1 and 2: how often a constituent is deleted, and which."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from psyling.scoring.scorer import mean_of
from psyling.stats.estimates import Measure, Observation, difference
from psyling.stats.significance import SEED, SIMULATIONS, Difference, monte_carlo_p
from psyling.studies.deletion.items import ItemRecord
from psyling.studies.deletion.scoring import DeletionScorer
from psyling_data.metric import SHARE, Metrics, by_name
from psyling_data.studies.deletion import metrics as declared

RULES = ("node_rule", "parent_rule")


def random_constituent_rates(draws: Sequence[tuple[float, int]], simulations: int = SIMULATIONS) -> list[float]:
    """Takes each random span's chance of being a constituent, and its number of tests. Equal ones are one binomial."""
    kinds, counts = zip(*sorted(Counter(draws).items()), strict=True)
    rates, tests = np.array(kinds).T
    hits = np.random.default_rng(SEED).binomial(counts, rates, (simulations, len(rates))) @ tests
    return list((hits / (tests @ counts)).tolist())


def _rule(rule: str, records: Sequence[ItemRecord]) -> Measure:
    """Its share in each run, averaged over the runs."""
    return Measure(Observation(getattr(r, rule), r.rule_weight, r.cluster, r.run) for r in records).within(SHARE)


class RateScorer(DeletionScorer):
    main_metrics = ("constituent_rate", "structure_gain", "analogy_gain", "hit_rate", "invalid_rate")
    drawn_metrics = RULES

    def item(self, record: ItemRecord) -> dict[str, float | None]:
        return super().item(record) | {"rule_weight": record.rule_weight}

    @property
    def compared(self) -> Metrics:
        """The metrics that have the best shortcut beside them."""
        with_people = [declared.HUMAN_AGREEMENT] if self.task.sentences == "parallel" else []
        with_twins = [declared.ANALOGY_GAIN] if self.task.design == "any" else []
        return by_name(*with_twins, declared.CONSTITUENT_RATE, declared.STRUCTURE_GAIN, *with_people)

    @property
    def metrics(self) -> Metrics:
        metrics = by_name(declared.ANALOGY_GAIN, declared.HIT_RATE) if self.task.design == "any" else {}
        metrics |= self.compared | by_name(declared.NONCONSTITUENT_RATE) | super().metrics
        shortcuts = (one.context(f"shortcut_{name}", "for the best shortcut") for name, one in self.compared.items())
        metrics |= by_name(declared.CHANCE_RATE, declared.NODE_RULE, declared.PARENT_RULE, *shortcuts)
        if declared.HUMAN_AGREEMENT.name in metrics:
            metrics |= by_name(
                declared.HUMAN_AGREEMENT.context("human_agreement_ceiling", "for the others' commonest answer")
            )
        return metrics

    @cached_property
    def best_shortcuts(self) -> dict[str, dict[int, ItemRecord]]:
        shortcuts = self.with_classifier(self.pinned_answers or self.taught_answers)

        def best(metric: str) -> list[ItemRecord]:
            # Rounded, or noise would break ties.
            return max(shortcuts.values(), key=lambda own: round(sum(getattr(r, metric) or 0 for r in own), 6))

        return {metric: {record.test: record for record in best(metric)} for metric in self.compared}

    def pooled(self, records: Sequence[ItemRecord]) -> dict[str, Measure]:
        measures = {rule: _rule(rule, records) for rule in RULES}
        for metric, shortcut in self.best_shortcuts.items():
            alike = [replace(shortcut[r.test], cluster=r.cluster) for r in records if getattr(r, metric) is not None]
            measures[f"shortcut_{metric}"] = mean_of(metric, alike)
        measures["human_agreement_ceiling"] = Measure(
            Observation.of(self.tests[r.test].agreement_ceiling, r.cluster) for r in records
        )
        return measures

    def contrasts(self, records: Sequence[ItemRecord]) -> dict[str, Difference | None]:
        return {
            "node_minus_parent": difference(_rule("node_rule", records), _rule("parent_rule", records), paired=True)
        }

    def chance_tests(self, records: Sequence[ItemRecord]) -> dict[str, float]:
        """A unit draws one span for a sentence, since a model may well answer its repeats alike."""
        observed = sum(record.constituent_rate for record in records) / len(records)
        repeats = Counter((r.cluster, self.rows[r.test]["sentence_id"], r.chance_rate) for r in records)
        simulated = random_constituent_rates([(rate, tests) for (_, _, rate), tests in repeats.items()])
        return {"constituent_rate": monte_carlo_p(observed, simulated)}
