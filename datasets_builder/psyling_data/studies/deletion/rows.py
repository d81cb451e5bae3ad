"""The rows of a deletion task. A row holds all that scoring needs."""

from collections.abc import Sequence
from typing import Annotated, NotRequired

from typing_extensions import TypedDict  # pydantic takes typing's only from Python 3.12

from psyling_data.arrays import Array
from psyling_data.studies.deletion.design import TESTS_PER_RUN, Trial
from psyling_data.studies.deletion.gains import structure_gains
from psyling_data.text.language import load_language
from psyling_data.text.spans import all_spans, delete


class DeletionRow(TypedDict):
    id: Annotated[int, "The row's number."]
    run: Annotated[int, "Equal for the 24 tests that one participant would get."]
    language: Annotated[str, "The language's code."]
    condition: Annotated[str, "The cell of the design."]
    sentence: Annotated[str, "The test sentence."]
    sentence_id: Annotated[int, "Equal for equal sentences."]
    construction: Annotated[str, "The grammar's name for a built-in sentence's pattern."]
    tree: Annotated[str, "Its bracketed tree, where it is known."]
    units: Annotated[list[str], "Its case-folded words, or its characters in Chinese."]
    constituents: Annotated[list[list[int]], "Half-open [start, end] pairs over units, without the whole sentence."]
    labels: Annotated[list[str], "Each constituent's label."]
    parent_labels: Annotated[list[str], "The label of each constituent's parent."]
    demonstration: Annotated[str, "The sentence that is shown first."]
    demonstration_result: Annotated[str, "What is left of it."]
    demonstration_span: Annotated[list[int], "The units that were deleted from it."]
    demonstration_label: Annotated[str, "The deleted phrase's label."]
    demonstration_parent_label: Annotated[str, "The label of its parent."]
    structure_gains: Annotated[list[float], "What deleting each span earns, by start and then end; or empty."]
    analogy_gains: Annotated[list[float], "The same for the analogy gain."]
    human_answers: NotRequired[
        Annotated[list[str], "People's answers to this sentence. An empty one stands for the invalid."]
    ]
    human_counts: NotRequired[Annotated[list[int], "How many people gave each."]]
    target: NotRequired[Annotated[list[int], "The span whose deletion the ambiguity task counts."]]
    pair: NotRequired[Annotated[int, "Equal for tests that belong together: of twins, or of an ambiguous pair."]]


def _stored(gains: Array) -> list[float]:
    # Rounding drops the last bits, which differ between linear algebra libraries; adding 0 drops the sign of -0.
    return list((gains.round(12) + 0.0).tolist())


def deletion_rows(trials: Sequence[Trial], code: str, with_gains: bool = True) -> list[DeletionRow]:
    language = load_language(code)
    structure = structure_gains([trial.sentence for trial in trials]) if with_gains else {}
    sentence_ids: dict[str, int] = {}
    rows = []
    for index, trial in enumerate(trials):
        sentence, shown, deleted = trial.sentence, trial.demonstration.sentence, trial.demonstration.deleted
        spans = all_spans(len(sentence.units))
        rows.append(
            DeletionRow(
                id=index,
                run=index // TESTS_PER_RUN if trial.run is None else trial.run,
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
                analogy_gains=[float(trial.earnings.get(span, 0)) for span in spans] if trial.earnings else [],
            )
        )
        if trial.pair is not None:
            rows[-1]["pair"] = trial.pair
    return rows
