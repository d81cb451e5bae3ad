"""Correlations with people's ratings, and accuracy on crossed pairs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy.special import softmax
from scipy.stats import rankdata

from psyling.scoring.scorer import Scorer
from psyling.stats.estimates import Correlation, Measure
from psyling.stats.reliability import noise_ceiling, split_halves
from psyling.studies.adjective_noun.prompts import SCALE
from psyling.studies.adjective_noun.replies import read_rating
from psyling.studies.adjective_noun.shortcuts import crossed_shortcuts
from psyling_data.arrays import Array
from psyling_data.errors import PsylingError
from psyling_data.metric import Metrics, by_name
from psyling_data.studies.adjective_noun import metrics as declared
from psyling_data.studies.adjective_noun.rows import AGREEMENT, CrossedRow, RatedRow
from psyling_data.studies.adjective_noun.vecchi import vecchi_scores

SPLITS = 5  # each has thousands of items, so a few suffice
SHORTCUTS: dict[str, Callable[[RatedRow], float]] = {
    "noun_frequency": lambda row: row["noun_zipf"],
    "noun_length": lambda row: len(row["noun"]),
    "adjective_frequency": lambda row: row["adjective_zipf"],
    "adjective_length": lambda row: len(row["adjective"]),
}


@dataclass
class RatedRecord:
    test: int
    cluster: int
    score: float | None
    pmi: float | None = None

    @property
    def invalid_rate(self) -> float:
        return float(self.score is None)


def _residuals(values: Array, predictors: Array) -> Array:
    design = np.column_stack([np.ones(len(values)), predictors])
    left: Array = values - design @ np.linalg.lstsq(design, values)[0]
    is_rounding_noise = np.abs(left).max() <= 1e-9 * len(values)
    return np.zeros_like(left) if is_rounding_noise else left


def _shortcut_ranks(rows: Sequence[RatedRow]) -> dict[str, Array]:
    return {name: rankdata(list(map(shortcut, rows))) for name, shortcut in SHORTCUTS.items()}


def _partial_ceiling(rows: Sequence[RatedRow]) -> Measure:
    """As `noise_ceiling`, from what frequency and length leave of each half's ranks."""
    controls, clusters = np.column_stack(list(_shortcut_ranks(rows).values())), [row["adjective_id"] for row in rows]
    groups = [
        (_residuals(rankdata(first), controls), _residuals(rankdata(second), controls), clusters)
        for first, second in split_halves([row["ratings"] for row in rows], SPLITS)
    ]
    return Correlation(groups, noise_ceiling)


class SensibilityScorer(Scorer):
    unit = "adjective"
    main_metrics = ("partial_spearman", "spearman", "pmi_spearman")

    @property
    def metrics(self) -> Metrics:
        own = [declared.PARTIAL_SPEARMAN, declared.SPEARMAN, declared.R_SQUARED]
        if self.task.design == "sensibility":
            own.append(
                declared.SPEARMAN.variant("pmi_spearman", "of how much the adjective raises the noun's likelihood")
            )
        if self.task.readout.generates:
            own.append(declared.INVALID_RATE)
        shortcuts = (
            declared.SPEARMAN.context(f"shortcut_noun_{cue}", f"of the noun's {cue}") for cue in ("frequency", "length")
        )
        by_agreement = (
            metric.context(f"{metric.name}_{band}_agreement", f"where raters' agreement is {band}")
            for metric in (declared.SPEARMAN, declared.PARTIAL_SPEARMAN, declared.NOISE_CEILING)
            for band in AGREEMENT
        )
        return by_name(*own, declared.NOISE_CEILING, *shortcuts, *by_agreement)

    def scored(self, row: RatedRow, score: float | None, pmi: float | None = None) -> RatedRecord:
        return RatedRecord(row["id"], row["adjective_id"], score, pmi)

    @property
    def chance(self) -> dict[str, float]:
        return dict.fromkeys(self.main, 0.0)

    def as_numbers(self, row: RatedRow, results: Sequence[Any], chat: bool) -> list[float]:
        if not self.task.readout.generates:
            return super().as_numbers(row, results, chat)
        rating = read_rating(results[0] or "", f"{row['adjective']} {row['noun']}", chat)
        return [] if rating is None else [rating]

    def from_numbers(self, row: RatedRow, numbers: Sequence[float]) -> RatedRecord:
        if self.task.readout.generates:
            return self.scored(row, numbers[0] if numbers else None)
        if self.task.design == "rating":
            return self.scored(row, float(softmax(numbers) @ SCALE))
        with_adjective, without = numbers
        if -np.inf in numbers:
            raise PsylingError(f"the model gave the noun of test {row['id']} no probability; try dtype=float32")
        return self.scored(row, with_adjective, with_adjective - without)

    def item(self, record: RatedRecord) -> dict[str, float | None]:
        return {"score": record.score, "pmi": record.pmi}

    def ceilings(self, measures: Mapping[str, Measure]) -> dict[str, dict[str, Measure]]:
        partial = _partial_ceiling(list(self.rows.values()))
        return {"other raters, as a ceiling": {"partial_spearman": partial, "spearman": measures["noise_ceiling"]}}

    def pooled(self, records: Sequence[RatedRecord]) -> dict[str, Measure]:
        answered = sorted((record for record in records if record.score is not None), key=lambda record: record.test)
        measures = self._correlations(answered)
        for band in AGREEMENT:
            own = [record for record in answered if self.rows[record.test]["agreement"] == band]
            measures |= {f"{name}_{band}_agreement": measure for name, measure in self._correlations(own).items()}
        return {name: measures.get(name, Measure([])) for name in self.metrics if name != "invalid_rate"}

    def _correlations(self, records: Sequence[RatedRecord]) -> dict[str, Measure]:
        if not records:
            return {}
        rows, clusters = [self.rows[record.test] for record in records], [record.cluster for record in records]
        rating, score = rankdata([row["rating"] for row in rows]), rankdata([record.score for record in records])
        shortcuts = _shortcut_ranks(rows)
        controls = np.column_stack(list(shortcuts.values()))
        pairs = {
            "spearman": (score, rating),
            "pmi_spearman": (rankdata([record.pmi or 0 for record in records]), rating),
            "partial_spearman": (_residuals(score, controls), _residuals(rating, controls)),
            **{f"shortcut_{name}": (ranks, rating) for name, ranks in shortcuts.items()},
        }
        measures: dict[str, Measure] = {name: Correlation([(*pair, clusters)]) for name, pair in pairs.items()}
        halves = split_halves([row["ratings"] for row in rows], SPLITS)
        return measures | {
            "r_squared": Correlation([(score, rating, clusters)], np.square),
            "noise_ceiling": Correlation([(*half, clusters) for half in halves], noise_ceiling),
        }

    @cached_property
    def shortcuts(self) -> dict[str, list[RatedRecord]]:
        both = {"the sum of the two frequencies": lambda row: row["noun_zipf"] + row["adjective_zipf"]}
        return {
            name.replace("_", " "): [self.scored(row, shortcut(row)) for row in self.rows.values()]
            for name, shortcut in (SHORTCUTS | both).items()
        }

    @property
    def released_people(self) -> dict[str, list[RatedRecord]]:
        scores = vecchi_scores()
        pairs = ((row, f"{row['adjective']} {row['noun']}") for row in self.rows.values())
        records = [self.scored(row, scores[pair]) for row, pair in pairs if pair in scores]
        who = f"Vecchi et al.'s participants (forced choices; {len(records):,} of {len(self.rows):,} pairs)"
        return {who: records} if records else {}


@dataclass
class CrossedRecord:
    test: int
    cluster: int
    acc: float
    noun_acc: float
    chance_acc: float = 0.25


class ContrastScorer(Scorer):
    unit = "item"
    main_metrics = ("acc", "noun_acc")

    @property
    def metrics(self) -> Metrics:
        return by_name(declared.ACC, declared.NOUN_ACC, declared.ACC.context("chance_acc", "for random likelihoods"))

    @property
    def chance(self) -> dict[str, float]:
        return {"acc": CrossedRecord.chance_acc, "noun_acc": 0.5}

    def stimulus(self, row: CrossedRow) -> dict[str, Any]:
        pairs = map(" ".join, zip(row["adjectives"], row["nouns"], strict=True))
        return super().stimulus(row) | {"sentence": ", ".join(pairs)}

    def from_numbers(self, row: CrossedRow, numbers: Sequence[float]) -> CrossedRecord:
        """Each noun is compared with itself, so its frequency cancels."""
        first_own, first_other, second_other, second_own = numbers
        wins = (first_own > first_other) + (second_own > second_other)
        return CrossedRecord(row["id"], row["id"], float(wins == 2), wins / 2)

    @property
    def shortcuts(self) -> dict[str, list[CrossedRecord]]:
        rows = list(self.rows.values())
        return {
            name: list(map(self.from_numbers, rows, scores.tolist()))
            for name, scores in crossed_shortcuts(rows).items()
        }
