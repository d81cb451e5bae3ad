"""Experiment 2: a demonstration deletes any phrase. Three quarters of the tests are sets of twins."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import cycle, islice
from random import Random

from psyling_data.errors import PsylingError
from psyling_data.studies.deletion.design import (
    RUNS,
    TESTS_PER_RUN,
    TOO_FEW,
    Deck,
    Demonstration,
    PhraseType,
    Trial,
    demonstrations_by_type,
)
from psyling_data.studies.deletion.twins import Look, Twins, find_twins, sole_phrases
from psyling_data.text.language import Language
from psyling_data.text.sentence import Sentence

# Two runs share their sets, and each gets both twins, under different demonstrations. Tests come in fours, so
# that a --limit that four divides cuts no set: True stands for a set, and False for four dissociation tests.
FOURS = (True, False, True, True) * (2 * TESTS_PER_RUN // 16)
SETS = sum(FOURS) * RUNS // 2
MOST_SEARCHED = 4000  # sentences; more would only slow the search for twins
FEWEST_DEMONSTRATIONS = 20  # of a type that twins contrast


def dissociates(sentence: Sentence, demonstrated: PhraseType) -> bool:
    """One phrase has the demonstration's label, another its parent's label, and none has both."""
    fits = {(phrase.label == demonstrated[0], phrase.parent == demonstrated[1]) for phrase in sentence.phrases}
    return (True, False) in fits and (False, True) in fits and (True, True) not in fits


class _Design:
    def __init__(
        self, twin_pool: list[Sentence], look: Look, pool: list[Sentence], language: Language, random: Random
    ) -> None:
        self.random = random
        if len(twin_pool) > MOST_SEARCHED:
            twin_pool = random.sample(twin_pool, MOST_SEARCHED)
        self.sole: dict[PhraseType, dict[Sentence, Demonstration]] = defaultdict(dict)
        for sentence in twin_pool:
            for kind, phrase in sole_phrases(sentence, language).items():
                self.sole[kind][sentence] = Demonstration(sentence, phrase)
        types = {kind for kind, shown in self.sole.items() if len(shown) >= FEWEST_DEMONSTRATIONS}
        # Half of a small pool is kept for the dissociation tests.
        self.twins = find_twins(twin_pool, types, language, look, min(SETS, len(twin_pool) // 4), random)
        if len(self.twins) < sum(FOURS):
            raise PsylingError(f"{TOO_FEW}: it takes {sum(FOURS)} pairs of twins, and there are {len(self.twins)}")
        twin_texts = {sentence.text for twins in self.twins for sentence in twins.sentences}
        others = [sentence for sentence in pool if sentence.text not in twin_texts]
        self.numbers = {sentence: number for number, sentence in enumerate(others, len(self.twins))}
        self.demonstrations = [shown for own in demonstrations_by_type(pool, language).values() for shown in own]
        self.tested: set[str] = set()
        self.showing = cache(lambda kind: Deck(self.sole[kind], random))
        self.dissociating = cache(lambda kind: Deck((s for s in others if dissociates(s, kind)), random))

    def two_runs(self, first_run: int, sets: list[tuple[int, Twins]]) -> list[Trial]:
        taken = {sentence.text for _, twins in sets for sentence in twins.sentences}
        trials, left = [], iter(sets)
        for is_set in FOURS:
            trials += self.set_of(*next(left), taken) if is_set else [self.dissociation(taken) for _ in range(4)]
        return [replace(trial, run=first_run + place % 2) for place, trial in enumerate(trials)]

    def set_of(self, number: int, twins: Twins, taken: set[str]) -> list[Trial]:
        shown = []
        for kind in twins.contrast:
            if not (sentence := self.showing(kind).deal(taken)):
                raise PsylingError(TOO_FEW)
            taken.add(sentence.text)
            shown.append(self.sole[kind][sentence])
        # Neighbours go to different runs. Drawn, so that neither run gets the shorter phrases more often.
        a, b = self.random.sample(range(2), 2)
        return [
            Trial(twins.sentences[twin], shown[kind], "analogy", pair=number, earnings=twins.earnings(twin, kind))
            for twin, kind in [(0, a), (0, b), (1, b), (1, a)]
        ]

    def dissociation(self, taken: set[str]) -> Trial:
        for avoided in (taken | self.tested, taken):  # a small pool has to repeat itself in later runs
            for shown in self.random.choices(self.demonstrations, k=100):
                text = shown.sentence.text
                if text not in taken and (sentence := self.dissociating(shown.deleted.type).deal(avoided)):
                    taken |= {text, sentence.text}
                    self.tested.add(sentence.text)
                    return Trial(sentence, shown, "dissociation", pair=self.numbers[sentence])
        raise PsylingError(TOO_FEW)


def any_constituent_trials(
    twin_pool: list[Sentence], look: Look, pool: list[Sentence], language: Language, random: Random
) -> list[Trial]:
    """The dissociation tests come from `pool`. If the twins run out, they come again with new demonstrations."""
    design = _Design(twin_pool, look, pool, language, random)
    sets = cycle(enumerate(design.twins))
    return [trial for run in range(0, RUNS, 2) for trial in design.two_runs(run, list(islice(sets, sum(FOURS))))]
