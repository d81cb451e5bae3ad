"""A shortcut that learns: two averaged perceptrons over the words and letters around a span's edges.

One names the type of phrase that the demonstration deletes, and the other finds that type's span in the test sentence.
Neither builds a tree. All their arithmetic is in whole numbers, so every machine agrees.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from psyling.studies.deletion.items import DeletionTest
from psyling_data.build import STANDARD_SEED
from psyling_data.studies.deletion.builder import grammar_pool, twin_pool
from psyling_data.studies.deletion.design import PhraseType
from psyling_data.studies.deletion.twins import sole_phrases
from psyling_data.text.language import Language, load_language
from psyling_data.text.spans import Span, all_spans

FOLDS = 10
EPOCHS = 3
LESSON_SEED = STANDARD_SEED + 1

Units = tuple[str, ...]
Numbers = NDArray[np.int64]
_SIDES = np.array([[0], [1]])  # a span's start and its end


class _Lesson(NamedTuple):
    units: Units
    span: Span
    type: PhraseType


class _Question(NamedTuple):
    """All that the classifier sees of a test."""

    demonstration: Units
    deleted: Span
    units: Units


def _question(test: DeletionTest) -> _Question:
    start, end = test.row["demonstration_span"]
    return _Question(test.language.units(test.row["demonstration"]), (start, end), tuple(test.row["units"]))


def _edge_features(units: Units, language: Language) -> Iterator[list[Hashable]]:
    """For each place where a span can start or end: the place, and the two units on either side of it."""
    padded, outline = (["", "", *own, "", ""] for own in (units, language.outline(units)))
    spellings = [(len(unit), unit[:1], unit[-1:], unit[-2:]) for unit in padded]
    for place in range(len(units) + 1):
        shapes, near = outline[place : place + 4], [*spellings[place + 1], *spellings[place + 2]]
        yield ["bias", place, len(units) - place, *padded[place : place + 4], *shapes, (shapes[1], shapes[2]), *near]


@cache
def _long_spans(length: int) -> Numbers:
    return np.array([(start, end) for start, end in all_spans(length) if end - start > 1])


class _Classifier:
    """Numbers the features of all the sentences that it will meet. Weights go by type, side and feature."""

    def __init__(self, lessons: Iterable[_Lesson], questions: Iterable[_Question], language: Language) -> None:
        self.lessons = list(dict.fromkeys(lessons))
        self.types = {kind: number for number, kind in enumerate(sorted({lesson.type for lesson in self.lessons}))}
        numbers: dict[Hashable, int] = {}
        self.features = {
            units: np.array(
                [[numbers.setdefault(f, len(numbers)) for f in enumerate(e)] for e in _edge_features(units, language)]
            )
            for units in _sentences(questions) | {lesson.units for lesson in self.lessons}
        }
        self.shape = len(self.types), len(_SIDES), len(numbers)

    def _type(self, weights: Numbers, units: Units, span: Span) -> int:
        return int(weights[:, _SIDES, self.features[units][list(span)]].sum(axis=(1, 2)).argmax())

    def _span(self, weights: Numbers, units: Units, kind: int) -> Span:
        (starts, ends), spans = weights[kind][:, self.features[units]].sum(axis=2), _long_spans(len(units))
        start, end = spans[(starts[spans[:, 0]] + ends[spans[:, 1]]).argmax()].tolist()
        return start, end

    def answers(self, questions: Sequence[_Question]) -> list[Span]:
        """It learns afresh, and from no sentence that is in the questions, even as a demonstration."""
        asked = _sentences(questions)
        lessons = [lesson for lesson in self.lessons if lesson.units not in asked] * EPOCHS
        Random(0).shuffle(lessons)
        weights, totals = np.zeros((2, 2, *self.shape), dtype=np.int64)
        naming, finding = weights
        for step, (units, span, name) in enumerate(lessons):
            right = self.types[name], span
            guesses = (self._type(naming, units, span), span), (right[0], self._span(finding, units, right[0]))
            for perceptron, guess in enumerate(guesses):
                if guess != right:
                    for (kind, edges), sign in ((right, 1), (guess, -1)):
                        active = perceptron, kind, _SIDES, self.features[units][list(edges)]
                        weights[active] += sign
                        totals[active] += sign * (len(lessons) - step)
        naming, finding = totals
        return [self._span(finding, q.units, self._type(naming, q.demonstration, q.deleted)) for q in questions]


def _sentences(questions: Iterable[_Question]) -> set[Units]:
    return {units for question in questions for units in (question.demonstration, question.units)}


def taught_other_sets(tests: Sequence[DeletionTest]) -> list[Span]:
    """Each tenth of the sets is answered after lessons on the other tests' demonstrations and right answers."""
    questions, lessons = list(map(_question, tests)), []
    for test, (demonstration, deleted, units) in zip(tests, questions, strict=True):
        lessons.append(_Lesson(demonstration, deleted, test.shown_type))
        if span := test.right_span:
            lessons.append(_Lesson(units, (span[0], span[1]), test.shown_type))
    classifier = _Classifier(lessons, questions, tests[0].language)
    found: dict[int, Span] = {}
    for fold in range(FOLDS):
        own = [number for number, test in enumerate(tests) if test.cluster % FOLDS == fold]
        found |= dict(zip(own, classifier.answers([questions[number] for number in own]), strict=True))
    return [found[number] for number in range(len(tests))]


@lru_cache(maxsize=4)  # a task and its _choice task ask the same
def _taught_the_grammar(code: str, questions: tuple[_Question, ...]) -> list[Span]:
    language = load_language(code)
    lessons = (
        _Lesson(sentence.units, phrase.span, kind)
        for sentence in [*twin_pool(code, LESSON_SEED), *grammar_pool(code, LESSON_SEED)]
        for kind, phrase in sole_phrases(sentence, language).items()
    )
    return _Classifier(lessons, questions, language).answers(questions)


def taught_the_grammar(tests: Sequence[DeletionTest]) -> list[Span]:
    """The lessons are the phrases of other sentences from the built-in grammar."""
    return _taught_the_grammar(tests[0].row["language"], tuple(map(_question, tests)))
