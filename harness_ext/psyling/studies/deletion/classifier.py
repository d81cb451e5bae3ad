"""A shortcut that learns: an averaged perceptron over the letters around a span's edges. It never sees a tree.

It is taught the right answers of other sets. All its arithmetic is in whole numbers, so every machine agrees.
"""

from collections.abc import Hashable, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from psyling.studies.deletion.items import DeletionTest
from psyling_data.text.language import Language
from psyling_data.text.spans import Answer, all_spans, delete

FOLDS = 10
EPOCHS = 10


def _views(units: Sequence[str], language: Language) -> list[tuple[Hashable, ...]]:
    """Each unit's outline, length, letters and self, with a blank before the first unit and after the last."""
    padded = ["", *units, ""]
    outline = ["", *language.outline(units), ""]
    return [(shape, len(u), u[:1], u[-1:], u[-2:], u) for shape, u in zip(outline, padded, strict=True)]


def _edge_features(test: DeletionTest) -> list[list[list[Hashable]]]:
    """For a deletion's start and for its end, the features of each place between units."""
    own = _views(test.row["units"], test.language)
    shown = _views(test.language.units(test.row["demonstration"]), test.language)
    start, end = test.row["demonstration_span"]
    kind = start == 0, end == len(shown) - 2
    first, before, last = shown[start + 1][0], shown[start][0], shown[end][0]

    def features(side: int, place: int) -> list[Hashable]:
        edge = (start, end)[side]
        around = [*own[place], *own[place + 1]]
        seen = [place, len(own) - place, *around]
        cues = [kind[side], (kind, first), (kind, (before, last)[side])]
        alike = [ours == theirs for ours, theirs in zip(around, [*shown[edge], *shown[edge + 1]], strict=True)]
        return [
            *((side, c, cue, n, value) for c, cue in enumerate(cues) for n, value in enumerate(seen)),
            *((side, n, value) for n, value in enumerate(alike)),
        ]

    return [[features(side, place) for place in range(len(own) - 1)] for side in range(2)]


def classified(tests: Sequence[DeletionTest]) -> list[Answer]:
    """Each test's answer by a perceptron that was taught nine tenths of the sets, and never the test's own."""
    numbers: dict[Hashable, int] = {}
    edges = [
        np.array(
            [[[numbers.setdefault(f, len(numbers)) for f in own] for own in side] for side in _edge_features(test)]
        )
        for test in tests
    ]
    spans = [np.array([(a, b) for a, b in all_spans(len(test.row["units"])) if b - a > 1]) for test in tests]
    weights, totals = np.zeros((2, len(numbers), FOLDS), dtype=np.int64)  # a column for each fold that is left out

    def best(number: int, by: NDArray[np.int64]) -> list[list[int]]:
        (starts, ends), own = by[edges[number]].sum(axis=2), spans[number]
        return list(own[(starts[own[:, 0]] + ends[own[:, 1]]).argmax(axis=0)].tolist())

    lessons = [(number, test.right_span) for number, test in enumerate(tests) if test.right_span] * EPOCHS
    Random(0).shuffle(lessons)
    for step, (number, right) in enumerate(lessons):
        for fold, guess in enumerate(best(number, weights)):
            if fold != tests[number].cluster % FOLDS and guess != right:
                for span, sign in ((right, 1), (guess, -1)):
                    active = edges[number][(0, 1), span]
                    weights[active, fold] += sign
                    totals[active, fold] += sign * (len(lessons) - step)
    return [delete(t.row["units"], best(number, totals)[t.cluster % FOLDS]) for number, t in enumerate(tests)]
