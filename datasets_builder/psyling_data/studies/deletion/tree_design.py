"""Experiment 3: a few sentences, each with many demonstrations."""

from itertools import zip_longest
from random import Random

from psyling_data.errors import PsylingError
from psyling_data.studies.deletion.design import Demonstration, Trial, phrases_by_type
from psyling_data.text.sentence import DEPTHS, Sentence

SENTENCES_PER_DEPTH = 10
DEMONSTRATIONS_PER_TYPE = 10


def sentences_by_depth(pool: list[Sentence], random: Random) -> list[Sentence]:
    """The depths take turns, so that a --limit keeps them all. A depth that runs short borrows from the nearest."""
    if len(pool) < SENTENCES_PER_DEPTH * len(DEPTHS):
        raise PsylingError(f"too few sentences for {SENTENCES_PER_DEPTH} of each depth: there are {len(pool)}")
    left, columns = random.sample(pool, len(pool)), []
    for depth in DEPTHS:
        nearest = sorted(range(len(left)), key=[abs(sentence.depth - depth) for sentence in left].__getitem__)
        columns.append([left[index] for index in nearest[:SENTENCES_PER_DEPTH]])
        left = [sentence for sentence in left if sentence not in columns[-1]]
    return [sentence for row in zip(*columns, strict=True) for sentence in row]


def demonstration_groups(pool: list[Sentence]) -> list[list[Demonstration]]:
    """Every phrase by its type, the commonest type first."""
    return sorted(phrases_by_type(pool, lambda phrase: True).values(), key=len, reverse=True)


def tree_trials(
    sentences: list[Sentence],
    groups: list[list[Demonstration]],
    count: int | None,
    seed: str,
    per_group: int = DEMONSTRATIONS_PER_TYPE,
) -> list[Trial]:
    """The groups take turns, up to `count` demonstrations for a sentence; None takes all.

    A sentence's tests stand together, so that a --limit gives few whole trees and not many bare ones. Each sentence
    draws its own demonstrations, so that the sentences are independent, and a smaller count is a prefix of a larger.
    """
    trials = []
    for number, sentence in enumerate(sentences):
        random = Random(f"{seed} {number}")
        drawn = [random.sample(group, min(per_group, len(group))) for group in groups]
        in_turn = [shown for turn in zip_longest(*drawn) for shown in turn if shown]
        others = [shown for shown in in_turn if shown.sentence.units != sentence.units]
        trials += [Trial(sentence, shown, "tree") for shown in others[:count]]
    return trials
