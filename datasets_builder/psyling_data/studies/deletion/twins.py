"""Twins: two sentences that look alike, and in which the same two types of phrase stand in different places."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, compress
from random import Random

import numpy as np

from psyling_data.count_matrix import count_matrix
from psyling_data.studies.deletion.design import PhraseType, is_demonstrable
from psyling_data.text.language import Language
from psyling_data.text.sentence import Phrase, Sentence
from psyling_data.text.spans import Span

Contrast = tuple[PhraseType, PhraseType]
Look = Callable[[tuple[str, ...]], Hashable]  # what twins have in common, given a sentence's units
Places = tuple[Span, Span]  # of a contrast's two phrases
Trait = tuple[str, Hashable]

DRAWS = 10
LONG_WORD = 8  # letters; longer words count as this long
LEAN_COST = 10**8  # a tenth of what a trait costs once it is crowded
# About how many of a task's 270 twins may share a trait. A frame is the places of the function words. An opening or
# a close is the length of a phrase there, which "delete the last three" would find.
CROWDED_AT = {"contrast": 30, "frame": 4, "construction": 40, "three words": 10, "opening": 70, "close": 60}


@dataclass(frozen=True)
class Twins:
    contrast: Contrast
    sentences: tuple[Sentence, Sentence]
    places: tuple[Places, Places]

    def earnings(self, twin: int, demonstrated: int) -> dict[Span, int]:
        """Over the four tests, an answer cancels if it stays when the twin changes, or when the demonstration does."""
        own, other = self.places[twin], self.places[1 - twin]
        return {own[demonstrated]: 1, own[1 - demonstrated]: -1, other[demonstrated]: -1, other[1 - demonstrated]: 1}


def sole_phrases(sentence: Sentence, language: Language) -> dict[PhraseType, Phrase]:
    """Of the phrases that a demonstration may delete, those that are the sentence's only one of their type."""
    counts = Counter(phrase.type for phrase in sentence.phrases)
    return {p.type: p for p in sentence.phrases if counts[p.type] == 1 and is_demonstrable(p, language)}


def _shows_its_place(sentence: Sentence, span: Span) -> bool:
    """No other deletion leaves the same answer, as one does if a neighbour of the span also occurs within it."""
    (start, end), units = span, sentence.units
    return {*units[max(start - 1, 0) : start], *units[end : end + 1]}.isdisjoint(units[start:end])


def _candidates(
    pool: list[Sentence], types: set[PhraseType], language: Language, look: Look, random: Random
) -> Iterator[Twins]:
    """For each sentence and each contrast that it has, a twin, if a few draws find one."""
    alike: dict[tuple[Contrast, Hashable], list[tuple[Sentence, Places]]] = defaultdict(list)
    for sentence in pool:
        phrases, seen = sole_phrases(sentence, language), look(sentence.units)
        for contrast in combinations(sorted(types & phrases.keys()), 2):
            alike[contrast, seen].append((sentence, (phrases[contrast[0]].span, phrases[contrast[1]].span)))
    for (contrast, _), members in alike.items():
        for sentence, places in members:
            for other, other_places in random.sample(members, min(DRAWS, len(members))):
                spans = {*places, *other_places}
                if len(spans) == 4 and all(_shows_its_place(s, span) for s in (sentence, other) for span in spans):
                    yield Twins(contrast, (sentence, other), (places, other_places))
                    break


def _traits(sentence: Sentence, language: Language) -> list[Trait]:
    words, length = sentence.words, len(sentence.units)
    return [
        ("frame", tuple(shape.startswith("_") for shape in language.outline(sentence.units))),
        ("construction", sentence.construction),
        *(("three words", three) for three in zip(words, words[1:], words[2:], strict=False)),
        *(("opening", phrase.end) for phrase in sentence.phrases if phrase.start == 0),
        *(("close", length - phrase.start) for phrase in sentence.phrases if phrase.end == length),
    ]


def _spellings(twins: Twins, swapped: bool) -> Iterator[Hashable]:
    """How long the words are on either side of each phrase's edges, or, if swapped, of the edges in the other twin."""
    for sentence, places in zip(twins.sentences, twins.places[::-1] if swapped else twins.places, strict=True):
        letters = [0, *(min(len(unit), LONG_WORD) for unit in sentence.units), 0]
        for kind, span in zip(twins.contrast, places, strict=True):
            yield from ((kind, side, step, letters[span[side] + step]) for side in range(2) for step in range(2))


def find_twins(
    pool: list[Sentence], types: set[PhraseType], language: Language, look: Look, count: int, random: Random
) -> list[Twins]:
    """Up to `count`, with no sentence in two. Each is the candidate that is least like those before it."""
    candidates = list(_candidates(pool, types, language, look, random))
    random.shuffle(candidates)
    traits_of = cache(lambda sentence: _traits(sentence, language))
    has, traits = count_matrix(
        [trait for sentence in twins.sentences for trait in [("contrast", twins.contrast), *traits_of(sentence)]]
        for twins in candidates
    )
    spelt, _ = count_matrix(_spellings(twins, swapped) for swapped in (False, True) for twins in candidates)
    leans = spelt[: len(candidates)] - spelt[len(candidates) :]  # what "the verb is the short word" would go by
    own_leans = (leans * leans).sum(axis=1)
    holds, _ = count_matrix(twins.sentences for twins in candidates)
    crowded_at = np.array([CROWDED_AT[kind] for kind, _ in traits], dtype=np.int64)
    chosen = np.zeros(len(candidates), dtype=np.int64)
    while chosen.sum() < count and len(free := np.flatnonzero(holds @ (chosen @ holds) == 0)):
        costs = has @ (1000 * (chosen @ has) // crowded_at) ** 3  # in whole numbers, which every machine rounds alike
        costs += LEAN_COST * (own_leans + 2 * (leans @ (chosen @ leans)))  # how much the total lean's square grows
        chosen[free[costs[free].argmin()]] = 1
    return _evenly_spread(list(compress(candidates, chosen)), random)


def _evenly_spread(found: list[Twins], random: Random) -> list[Twins]:
    """So that any prefix has the contrasts in their shares of the whole."""
    by_contrast = defaultdict(list)
    for twins in random.sample(found, len(found)):
        by_contrast[twins.contrast].append(twins)
    places = {t: (rank + random.random()) / len(own) for own in by_contrast.values() for rank, t in enumerate(own)}
    return sorted(found, key=places.__getitem__)
