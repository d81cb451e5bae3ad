"""What each span earns towards the two gains: its credit on this sentence, less its credit on comparable ones.

Only phrases of two or more words earn credit, or "delete the pronoun" would win. Spans that leave the same
answer are one answer, and earn the same.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

import numpy as np

from psyling_data.arrays import Array
from psyling_data.studies.deletion.design import PhraseType, Trial
from psyling_data.text.sentence import Sentence
from psyling_data.text.spans import delete, span_answers


class _Spans:
    """Vectors over `all_spans` of one sentence."""

    def __init__(self, sentence: Sentence) -> None:
        numbers = {answer: number for number, answer in enumerate(span_answers(sentence.units))}
        answer_of_span = np.array([numbers[answer] for answer in span_answers(sentence.units)])
        same_answer = answer_of_span[:, None] == answer_of_span
        self.averaging: Array = same_answer / same_answer.sum(axis=1)
        self.nothing: Array = np.zeros(len(answer_of_span))
        self.of_type: dict[PhraseType, Array] = {}
        for phrase in sentence.phrases:
            if phrase.words > 1:
                spans = same_answer[numbers[delete(sentence.units, (phrase.start, phrase.end))]]
                self.of_type[phrase.type] = np.maximum(self.of_type.get(phrase.type, self.nothing), spans)

    def structure_credit(self) -> Array:
        credit: Array = np.max([self.nothing, *self.of_type.values()], axis=0)
        return credit

    def analogy_credit(self, demonstrated: PhraseType, eligible: Sequence[PhraseType]) -> Array:
        credit: Array = self.of_type[demonstrated] - np.mean([self.of_type[kind] for kind in eligible], axis=0)
        return credit


def _by_length(trials: Iterable[tuple[int, Trial]]) -> Iterable[dict[int, Trial]]:
    groups: dict[int, dict[int, Trial]] = defaultdict(dict)
    for index, trial in trials:
        groups[len(trial.sentence.units)][index] = trial
    return groups.values()


def _less_what_position_earns(credits: dict[int, Array], spans: dict[int, _Spans]) -> dict[int, Array]:
    """Each test's credits less their mean on the other tests, so that a fixed span's gains sum to exactly zero."""
    total, others = np.sum(list(credits.values()), axis=0), len(credits) - 1
    if not others:
        return {index: credit * 0 for index, credit in credits.items()}
    gains = {index: credit - spans[index].averaging @ (total - credit) / others for index, credit in credits.items()}
    # Averaging over the spans of one answer leaves a little over. This is the smallest adjustment that removes
    # it, and is zero where no word repeats.
    excess = np.sum(list(gains.values()), axis=0)
    adjustment = np.linalg.lstsq(sum(spans[index].averaging for index in gains), excess, rcond=1e-9)[0]
    return {index: gain - spans[index].averaging @ adjustment for index, gain in gains.items()}


def structure_gains(trials: Sequence[Trial]) -> dict[int, Array]:
    """[The span is a constituent], less the share of the other tests of this length in which it is one."""
    gains: dict[int, Array] = {}
    for group in _by_length(enumerate(trials)):
        spans = {index: _Spans(trial.sentence) for index, trial in group.items()}
        gains |= _less_what_position_earns({index: spans[index].structure_credit() for index in group}, spans)
    return gains


def analogy_gains(trials: Sequence[Trial]) -> dict[int, Array]:
    """The credit for the demonstrated type, less its mean on the other sentences of this length that have the type."""
    gains: dict[int, Array] = {}
    for group in _by_length((index, trial) for index, trial in enumerate(trials) if trial.eligible_types):
        spans = {index: _Spans(trial.sentence) for index, trial in group.items()}
        table = _analogy_table({trial.sentence: (spans[i], trial.eligible_types) for i, trial in group.items()})
        drawn = {i: spans[i].averaging @ table[t.sentence, t.demonstration.deleted.type] for i, t in group.items()}
        gains |= _less_what_position_earns(drawn, spans)
    return gains


def _analogy_table(
    sentences: dict[Sentence, tuple[_Spans, Sequence[PhraseType]]],
) -> dict[tuple[Sentence, PhraseType], Array]:
    """The gains of each sentence under each type that might have been drawn for it."""
    cells = [(sentence, kind) for sentence, (_, eligible) in sentences.items() for kind in eligible]
    credits = np.array([s.analogy_credit(kind, eligible) for s, eligible in sentences.values() for kind in eligible])
    of_sentence, of_type = (_indicators(keys) for keys in zip(*cells, strict=True))
    others = of_type @ of_type.sum(axis=0)[:, None] - 1
    gains = (credits - (of_type @ (of_type.T @ credits) - credits) / np.maximum(others, 1)) * (others > 0)
    # That still pays or fines some shortcuts. Taking out what the sentence alone and the type alone predict, with
    # each cell weighted by its chance of being drawn, leaves them all an expected gain of zero.
    effects = np.hstack([of_sentence, of_type])
    scale = (of_sentence @ of_sentence.sum(axis=0)[:, None]) ** -0.5
    gains -= effects @ np.linalg.lstsq(effects * scale, gains * scale, rcond=1e-9)[0]
    return dict(zip(cells, gains, strict=True))


def _indicators(keys: Sequence[Hashable]) -> Array:
    """A row for each key and a column for each distinct key."""
    columns = {key: column for column, key in enumerate(dict.fromkeys(keys))}
    return np.eye(len(columns))[[columns[key] for key in keys]]
