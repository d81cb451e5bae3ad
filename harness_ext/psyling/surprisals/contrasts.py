"""Surprisal by region, and tests of contrasts over items."""

import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, product
from typing import NamedTuple

from psyling.stats.estimates import Measure, Observation, difference
from psyling.surprisals.formulas import Formula, RegionTerm
from psyling.surprisals.measure import ScoredText
from psyling.surprisals.stimuli import Stimuli
from psyling_data.errors import PsylingError
from psyling_data.metric import SHARE

MOST_CONDITIONS_IN_PAIRS = 6  # beyond it, each is compared with the first alone
NOISE = 1e-3  # bits: conditions that have not yet diverged differ by less

_METRICS: dict[str, Callable[[list[float]], float]] = {
    "sum": sum,
    "mean": statistics.fmean,
    "median": statistics.median,
    "max": max,
    "min": min,
    "range": lambda bits: max(bits) - min(bits),
}


class Contrast(NamedTuple):
    name: str
    kind: str  # "bits" for a difference, or "accuracy" for a prediction
    items: int
    value: float | None
    interval: tuple[float, float] | None
    p: float | None


def _check_formula(formula: Formula, stimuli: Stimuli) -> None:
    regions, conditions = {"*", *region_names(stimuli)}, stimuli.conditions
    for region, condition in formula.terms:
        if region not in regions or condition not in conditions:
            known = f"the regions are {', '.join(stimuli.regions)} and the conditions {', '.join(conditions)}"
            raise PsylingError(f"the formula {formula.text!r:.200} names ({region};%{condition}%), but {known}")


def checked_formulas(stimuli: Stimuli, contrasts: Sequence[str]) -> list[Formula]:
    formulas = [Formula(text) for text in [*stimuli.formulas, *contrasts]]
    for formula in formulas:
        _check_formula(formula, stimuli)
    return formulas


def region_names(stimuli: Stimuli) -> dict[str, str]:
    """What a formula may call each region: its name, or else its number."""
    regions = stimuli.regions
    numbered = stimuli.region_numbers or {str(number): name for number, name in enumerate(regions, 1)}
    named = {name: name for name in regions}
    return named | numbered if stimuli.region_numbers else numbered | named


class RegionTable:
    def __init__(self, stimuli: Stimuli, scored: Sequence[ScoredText]) -> None:
        self.stimuli, self.names = stimuli, region_names(stimuli)
        self.items = list(dict.fromkeys(sentence.item for sentence in stimuli.sentences))
        self.token_bits: dict[tuple[str, str], dict[str, list[float]]] = {}
        for sentence, words in zip(stimuli.sentences, scored, strict=True):
            own = self.token_bits[sentence.item, sentence.condition] = defaultdict(list)
            for word in words:
                own[word.region] += word.token_bits

    def bits(self, item: str, condition: str, region: str) -> float:
        """NaN where the sentence or its region is missing."""
        bits = self.token_bits.get((item, condition), {}).get(region)
        return sum(bits) if bits else math.nan

    def _formula_value(self, item: str, term: RegionTerm) -> float:
        """As in SyntaxGym, an empty region sums to 0."""
        regions = self.token_bits.get((item, term.condition))
        if regions is None:
            return math.nan
        wanted = list(regions) if term.region == "*" else [self.names[term.region]]
        parts = [bits for region in wanted if (bits := regions.get(region))]
        if any(math.isnan(sum(bits)) for bits in parts) or not (parts or self.stimuli.metric == "sum"):
            return math.nan
        return float(sum(map(_METRICS[self.stimuli.metric], parts)))

    def by_item(self, formula: Formula) -> list[float]:
        return [formula.evaluate(partial(self._formula_value, item)) for item in self.items]

    def contrasts(self, formulas: Sequence[Formula]) -> list[Contrast]:
        """The formulas, or without any, the layout's own comparisons."""
        if not formulas:
            return self._minimal_pairs() if self.stimuli.are_minimal_pairs else self._pairwise()
        values = {formula: self.by_item(formula) for formula in formulas}
        found = [_contrast(formula.text, values[formula], formula.is_prediction) for formula in formulas]
        if len(predictions := [values[formula] for formula in formulas if formula.is_prediction]) > 1:
            found.append(_contrast("all predictions", list(map(math.prod, zip(*predictions, strict=True))), True))
        return found

    def _pairs(self, most_in_pairs: int) -> list[tuple[str, str]]:
        return [
            pair
            for group in self.stimuli.groups or [self.stimuli.conditions]
            for pair in (combinations(group, 2) if len(group) <= most_in_pairs else product(group[:1], group[1:]))
        ]

    def _differences(self, region: str, first: str, second: str) -> list[float]:
        return [self.bits(item, first, region) - self.bits(item, second, region) for item in self.items]

    def _minimal_pairs(self) -> list[Contrast]:
        """The first condition should be the least surprising. A tie is not correct."""
        found, [region] = [], self.stimuli.regions
        for good, bad in self._pairs(0):
            differences = self._differences(region, bad, good)
            right = [value if math.isnan(value) else float(value > 0) for value in differences]
            found.append(_contrast(f"(*;%{good}%) < (*;%{bad}%)", right, True))
            found.append(_contrast(f"(*;%{bad}%) - (*;%{good}%)", differences, False))
        return found

    def _pairwise(self) -> list[Contrast]:
        """In the critical regions, or in all, wherever the conditions differ."""
        found = []
        for region, (first, second) in product(
            self.stimuli.critical or self.stimuli.regions, self._pairs(MOST_CONDITIONS_IN_PAIRS)
        ):
            if any(abs(value) > NOISE for value in self._differences(region, first, second)):
                name = f"({region};%{first}%) - ({region};%{second}%)"
                found.append(_contrast(name, self._differences(region, first, second), False))
        return found


def _contrast(name: str, by_item: Sequence[float], is_prediction: bool) -> Contrast:
    known = {item: value for item, value in enumerate(by_item) if not math.isnan(value)}
    measure = Measure(Observation.of(value, item) for item, value in known.items())
    tested = (
        None
        if is_prediction
        else difference(measure, Measure(Observation.of(0.0, item) for item in known), paired=True)
    )
    interval = tested.interval if tested else measure.within(SHARE if is_prediction else None).interval()
    return Contrast(
        name,
        "accuracy" if is_prediction else "bits",
        len(known),
        measure.estimate.value,
        interval,
        tested.p if tested else None,
    )
