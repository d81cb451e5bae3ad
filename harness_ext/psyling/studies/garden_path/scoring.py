"""Garden-path effects, from the surprisal at the disambiguator."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from statistics import fmean
from typing import Any

from psyling.scoring.scorer import Scorer, mean_of
from psyling.stats.estimates import Correlation, Measure, Observation
from psyling.studies.garden_path.shortcuts import RULES, bag_of_words
from psyling_data.errors import PsylingError
from psyling_data.metric import Metrics, by_name
from psyling_data.studies.garden_path import metrics as declared
from psyling_data.studies.garden_path.published import SAP_NOISE_CEILINGS
from psyling_data.studies.garden_path.rows import GardenPathRow

CONSTRUCTIONS = ("mvrr", "nps", "npz")


@dataclass
class ItemRecord:
    test: int
    cluster: int
    surprisal_bits: dict[str, float]
    effect_bits: float
    cued_effect_bits: float | None = None
    interaction_bits: float | None = None
    acc: float | None = None
    chance_acc: float | None = None


def word_steps(prefix: str, disambiguator: str) -> list[tuple[str, str]]:
    """A word at a time, so that a masked model never sees what comes later."""
    words = disambiguator.split()
    return [(" ".join([prefix, *words[:index]]), f" {word}") for index, word in enumerate(words)]


def distinct_steps(row: GardenPathRow) -> list[tuple[str, str]]:
    """Asked once each, so that conditions with the same words tie exactly."""
    return list(
        dict.fromkeys(step for steps in map(word_steps, row["prefixes"], row["disambiguators"]) for step in steps)
    )


def passes(none: float, structural: float, lexical: float, both: float) -> bool:
    """Each cue alone lowers the surprisal, and the structural cue does less where the lexical one is present."""
    return none > structural and none > lexical and none - structural > lexical - both


def _record(row: GardenPathRow, bits: Sequence[float]) -> ItemRecord:
    record = ItemRecord(row["id"], row["item"], dict(zip(row["conditions"], bits, strict=True)), bits[0] - bits[1])
    if len(bits) == 4:
        record.cued_effect_bits = bits[2] - bits[3]
        record.interaction_bits = record.effect_bits - record.cued_effect_bits
        record.acc = float(passes(*bits))
        record.chance_acc = sum(passes(*shuffled) for shuffled in permutations(bits)) / math.factorial(4)
    return record


class GardenPathScorer(Scorer):
    unit = "item"
    main_metrics = ("acc", "human_correlation", "effect_bits", "interaction_bits")

    @property
    def metrics(self) -> Metrics:
        chance = declared.ACC.context("chance_acc", "with the model's four surprisals shuffled")
        cued = declared.EFFECT_BITS.variant("cued_effect_bits", "where the lexical cue is present")
        return by_name(declared.ACC, chance, declared.EFFECT_BITS, cued, declared.INTERACTION_BITS)

    @property
    def chance(self) -> dict[str, float]:
        """For independent, symmetric surprisals. `chance_acc` shuffles the model's own."""
        return {"acc": 7 / 24, "effect_bits": 0.0, "interaction_bits": 0.0}

    def continuations(self, row: GardenPathRow) -> list[tuple[str, str]]:
        return distinct_steps(row)

    def from_numbers(self, row: GardenPathRow, numbers: Sequence[float]) -> ItemRecord:
        nats = dict(zip(distinct_steps(row), numbers, strict=True))
        bits = [
            -sum(nats[step] for step in steps) / math.log(2)
            for steps in map(word_steps, row["prefixes"], row["disambiguators"])
        ]
        if math.inf in bits:
            raise PsylingError(f"the model gave a disambiguator of test {row['id']} no probability; try dtype=float32")
        return _record(row, bits)

    def stimulus(self, row: GardenPathRow) -> dict[str, Any]:
        first = {"sentence": row["sentences"][0], "disambiguator": row["disambiguators"][0]}
        others = zip(row["conditions"][1:], row["sentences"][1:], strict=True)
        return super().stimulus(row) | first | {f"sentence_{condition}": text for condition, text in others}

    def item(self, record: ItemRecord) -> dict[str, float | None]:
        return super().item(record) | {f"surprisal_{name}": bits for name, bits in record.surprisal_bits.items()}

    @property
    def shortcuts(self) -> dict[str, list[ItemRecord]]:
        rows = list(self.rows.values())
        ruled = {
            name: [self.from_numbers(row, [-surprisal(*step) for step in distinct_steps(row)]) for row in rows]
            for name, surprisal in RULES.items()
        }
        return ruled | {"a classifier that ignores word order": list(map(_record, rows, bag_of_words(rows)))}


class ReadingTimeScorer(GardenPathScorer):
    """The SAP items have two conditions, and people's effects in milliseconds."""

    @property
    def chance(self) -> dict[str, float]:
        return {"human_correlation": 0.0, "effect_bits": 0.0}

    @property
    def metrics(self) -> Metrics:
        by_construction = (
            metric.context(f"{metric.name}_{name}", f"for {name} sentences")
            for metric in (declared.HUMAN_CORRELATION, declared.EFFECT_BITS)
            for name in CONSTRUCTIONS
        )
        return by_name(declared.HUMAN_CORRELATION, declared.EFFECT_BITS, *by_construction)

    def ceilings(self, measures: Mapping[str, Measure]) -> dict[str, dict[str, Measure]]:
        published = {f"human_correlation_{name}": ceiling for name, ceiling in SAP_NOISE_CEILINGS.items()}
        published["human_correlation"] = fmean(SAP_NOISE_CEILINGS.values())
        return {"other readers, as a ceiling": {name: Measure([Observation.of(r, 0)]) for name, r in published.items()}}

    def pooled(self, records: Sequence[ItemRecord]) -> dict[str, Measure]:
        measures, groups = {}, []
        for name in CONSTRUCTIONS:
            own = [record for record in records if self.rows[record.test]["construction"] == name]
            human = [self.rows[record.test]["human_effect_ms"] for record in own]
            groups.append(([record.effect_bits for record in own], human, [record.cluster for record in own]))
            measures[f"effect_bits_{name}"] = mean_of("effect_bits", own)
            measures[f"human_correlation_{name}"] = Correlation(groups[-1:])
        return measures | {"human_correlation": Correlation(groups)}
