"""The rows of a deletion task. A row holds all that scoring needs."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict  # pydantic takes typing's only from Python 3.12

from datasets_builder.deletion.design import TESTS_PER_RUN, Trial
from datasets_builder.deletion.gains import Vector, analogy_gains, structure_gains
from datasets_builder.deletion.spans import delete
from datasets_builder.language import load_language


class DeletionRow(TypedDict):
    id: int
    run: int
    language: str
    condition: str
    sentence: str
    sentence_id: int
    construction: str
    tree: str
    units: list[str]
    constituents: list[list[int]]
    labels: list[str]
    parent_labels: list[str]
    demonstration: str
    demonstration_result: str
    demonstration_span: list[int]
    demonstration_label: str
    demonstration_parent_label: str
    structure_gains: list[float]
    analogy_gains: list[float]
    human_answers: NotRequired[list[str]]  # "" stands for the invalid ones
    human_counts: NotRequired[list[int]]
    target: NotRequired[list[int]]
    pair: NotRequired[int]


def _stored(gains: Vector) -> list[float]:
    # Rounding drops the last bits, which differ between linear algebra libraries; adding 0 drops the sign of -0.
    return list((gains.round(12) + 0.0).tolist())


def deletion_rows(trials: Sequence[Trial], code: str, with_gains: bool = True) -> list[DeletionRow]:
    language = load_language(code)
    structure, analogy = (structure_gains(trials), analogy_gains(trials)) if with_gains else ({}, {})
    sentence_ids: dict[str, int] = {}
    rows = []
    for index, trial in enumerate(trials):
        sentence, shown, deleted = trial.sentence, trial.demonstration.sentence, trial.demonstration.deleted
        rows.append(
            DeletionRow(
                id=index,
                run=index // TESTS_PER_RUN,
                language=code,
                condition=trial.condition,
                sentence=sentence.text,
                sentence_id=sentence_ids.setdefault(sentence.text, len(sentence_ids)),
                construction=sentence.construction,
                tree=sentence.bracketed,
                units=list(sentence.units),
                constituents=[[phrase.start, phrase.end] for phrase in sentence.phrases],
                labels=[phrase.label for phrase in sentence.phrases],
                parent_labels=[phrase.parent for phrase in sentence.phrases],
                demonstration=shown.text,
                demonstration_result=language.join(delete(language.split(shown.text), (deleted.start, deleted.end))),
                demonstration_span=[deleted.start, deleted.end],
                demonstration_label=deleted.label,
                demonstration_parent_label=deleted.parent,
                structure_gains=_stored(structure[index]) if index in structure else [],
                analogy_gains=_stored(analogy[index]) if index in analogy else [],
            )
        )
    return rows
