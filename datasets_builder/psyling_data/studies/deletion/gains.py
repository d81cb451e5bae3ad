"""What each span earns towards the structure gain: its credit on this sentence, less its credit on others as long.

Only phrases of two or more words earn credit, or "delete the pronoun" would win. Spans that leave the same
answer are one answer, and earn the same.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from psyling_data.arrays import Array
from psyling_data.text.sentence import Sentence
from psyling_data.text.spans import delete, span_answers


class _Spans:
    """Vectors over `all_spans` of one sentence."""

    def __init__(self, sentence: Sentence) -> None:
        answers = span_answers(sentence.units)
        numbers = {answer: number for number, answer in enumerate(answers)}
        answer_of_span = np.array([numbers[answer] for answer in answers])
        same_answer = answer_of_span[:, None] == answer_of_span
        self.averaging: Array = same_answer / same_answer.sum(axis=1)
        credited = {delete(sentence.units, phrase.span) for phrase in sentence.phrases if phrase.words > 1}
        self.credit: Array = np.array([answer in credited for answer in answers], dtype=float)


def _less_what_position_earns(tests: dict[int, _Spans]) -> dict[int, Array]:
    """Each test's credits less their mean on the other tests, so that a fixed span's gains sum to exactly zero."""
    total, others = np.sum([spans.credit for spans in tests.values()], axis=0), len(tests) - 1
    if not others:
        return {index: np.zeros_like(total) for index in tests}
    gains = {index: own.credit - own.averaging @ (total - own.credit) / others for index, own in tests.items()}
    # Averaging over the spans of one answer leaves a little over. This is the smallest adjustment that removes
    # it, and is zero where no word repeats.
    excess = np.sum(list(gains.values()), axis=0)
    adjustment = np.linalg.lstsq(sum(spans.averaging for spans in tests.values()), excess, rcond=1e-9)[0]
    return {index: gain - tests[index].averaging @ adjustment for index, gain in gains.items()}


def structure_gains(sentences: Sequence[Sentence]) -> dict[int, Array]:
    """[The span is a constituent], less the share of the other tests of this length in which it is one."""
    by_length: dict[int, dict[int, _Spans]] = defaultdict(dict)
    for index, sentence in enumerate(sentences):
        by_length[len(sentence.units)][index] = _Spans(sentence)
    return {index: gain for tests in by_length.values() for index, gain in _less_what_position_earns(tests).items()}
