"""Ratnaparkhi's quadruples, and the baselines that are fitted on them."""

import zipfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations
from typing import NamedTuple

from psyling_data.io.sources import load_source


class Quadruple(NamedTuple):
    verb: str
    noun1: str
    preposition: str
    noun2: str


Guess = Callable[[Quadruple], str]

# Which of the verb and the two nouns each stage looks at, beside the preposition.
_BACKING_OFF = [list(combinations((0, 1, 3), size)) for size in (3, 2, 1, 0)]


def ratnaparkhi(part: str) -> list[tuple[Quadruple, str]]:
    """`part` is training, devset or test."""
    with zipfile.ZipFile(load_source("ratnaparkhi").fetch("packages/corpora/ppattach.zip")) as archive:
        lines = map(str.split, archive.read(f"ppattach/{part}").decode("latin-1").splitlines())
    return [(Quadruple(*fields[1:5]), fields[5]) for fields in lines]


def _fit(
    examples: Iterable[tuple[Quadruple, str]], stages: list[list[tuple[int, ...]]], spelling: Callable[[str], str] = str
) -> Guess:
    """The first stage that has seen the words decides (Collins and Brooks 1995).

    A tie among three or four words backs off further, and a tie among fewer goes to the noun.
    """
    counts: dict[object, Counter[str]] = defaultdict(Counter)

    def key(quadruple: Quadruple, kept: tuple[int, ...]) -> object:
        return kept, spelling(quadruple.preposition), *(quadruple[index] for index in kept)

    for quadruple, label in examples:
        for kept in (kept for stage in stages for kept in stage):
            counts[key(quadruple, kept)][label] += 1

    def guess(quadruple: Quadruple) -> str:
        for stage in stages:
            votes = sum((counts[key(quadruple, kept)] for kept in stage), Counter[str]())
            if votes["V"] != votes["N"] or (votes and len(stage[0]) < 2):
                return "V" if votes["V"] > votes["N"] else "N"
        return "N"

    return guess


@cache
def baselines() -> dict[str, Guess]:
    training = ratnaparkhi("training")
    [(majority, _)] = Counter(label for _, label in training).most_common(1)
    return {
        "majority": lambda _: majority,
        "per preposition": _fit(training, _BACKING_OFF[-1:], str.lower),
        "backed-off": _fit(training, _BACKING_OFF),
    }
