"""The rows of a PP attachment task, the built-in sets and the paper's sentences."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import Annotated, NamedTuple, cast

from typing_extensions import TypedDict

from psyling_data.io.sources import load_source
from psyling_data.io.table import read_columns, read_text
from psyling_data.studies.pp_attachment.quadruples import Quadruple, baselines
from psyling_data.text.language import letters

FUNCTIONAL_VERBS = {
    *("be", "am", "is", "are", "was", "were", "been", "being", "'s", "'re", "'m"),
    *("have", "has", "had", "having", "'ve", "'d"),
}
_CLEFT_OPENINGS = {"thing": "What", "person": "The person"}  # by the kind of object
_FRAME_PARTS = ("subject", "verb", "object", "kind")


class Case(NamedTuple):
    """A sentence in its parts. The object ends at its noun, and the phrase follows at once."""

    before: str
    verb: str
    between: str
    object: str
    preposition: str
    complement: str
    after: str
    label: str
    unit: int  # cases of one unit are not independent
    noun2: str
    cleft_start: str  # "What they caught"
    cleft_verb: str = "was"


class Offsets(TypedDict):
    verb: int
    object: int
    preposition: int
    complement: int
    after: int
    noun: int


class AttachmentRow(TypedDict):
    id: Annotated[int, "The row's number."]
    unit: Annotated[int, "Equal for rows that are not independent, such as a crossed set's."]
    sentence: Annotated[str, "The whole sentence."]
    label: Annotated[str, "N if the phrase attaches to the noun, V if to the verb."]
    phrase: Annotated[str, "The prepositional phrase that is asked about."]
    verb: Annotated[str, "The verb before it."]
    noun1: Annotated[str, "The verb's object."]
    preposition: Annotated[str, "In lower case."]
    noun2: Annotated[str, "The phrase's own noun."]
    verb_class: Annotated[str, "functional for be and have, else notional."]
    noun_cleft: Annotated[str, "The paraphrase with noun attachment."]
    verb_cleft: Annotated[str, "The paraphrase with verb attachment."]
    preposition_guess: Annotated[str, "The label that the preposition alone suggests."]
    offsets: Annotated[Offsets, "Where each part starts, counting only the sentence's letters and digits."]


def quadruple_of(row: AttachmentRow) -> Quadruple:
    """In the sentence's own letter case, which the baselines go by."""
    return Quadruple(row["verb"], row["noun1"], row["phrase"].split()[0], row["noun2"])


def attachment_rows(cases: Iterable[tuple[str, Case]], with_baseline: bool) -> list[AttachmentRow]:
    rows = []
    for index, (sentence, case) in enumerate(cases):
        phrase, noun1 = f"{case.preposition} {case.complement}", case.object.split()[-1]
        starts = {
            name: len(letters("".join(map(str, case[: Case._fields.index(name)]))))
            for name in ("verb", "object", "preposition", "complement", "after")
        }
        quadruple = Quadruple(case.verb, noun1, case.preposition, case.noun2)
        rows.append(
            AttachmentRow(
                id=index,
                unit=case.unit,
                sentence=sentence,
                label=case.label,
                phrase=phrase,
                verb=quadruple.verb,
                noun1=noun1,
                preposition=quadruple.preposition.lower(),
                noun2=quadruple.noun2,
                verb_class="functional" if case.verb.lower().replace("’", "'") in FUNCTIONAL_VERBS else "notional",
                noun_cleft=f"{case.cleft_start} {case.cleft_verb} {case.object} {phrase}.",
                verb_cleft=f"{case.cleft_start} {phrase} {case.cleft_verb} {case.object}.",
                preposition_guess=baselines()["per preposition"](quadruple) if with_baseline else "N",
                offsets=cast(Offsets, starts | {"noun": starts["preposition"] - len(letters(noun1))}),
            )
        )
    return rows


def _simple(
    subject: str, verb: str, object_: str, preposition: str, complement: str, label: str, unit: int, kind: str = "thing"
) -> tuple[str, Case]:
    inside = "I" if subject.lower() == "i" else subject[0].lower() + subject[1:]
    case = Case(
        subject,
        verb,
        "",
        object_,
        preposition,
        complement,
        "",
        label,
        unit,
        complement.split()[-1],
        f"{_CLEFT_OPENINGS[kind]} {inside} {verb}",
    )
    return f"{subject[0].upper()}{subject[1:]} {verb} {object_} {preposition} {complement}.", case


def _crossed_set(cells: dict[str, str], unit: int) -> Iterator[tuple[str, Case]]:
    """Each frame's own complement describes its object, and the other frame's complement describes its verb."""
    for own, other in ("12", "21"):
        subject, verb, object_, kind = (cells[f"{part}_{own}"] for part in _FRAME_PARTS)
        for label, number in (("N", own), ("V", other)):
            yield _simple(
                subject, verb, object_, cells["preposition"], cells[f"complement_{number}"], label, unit, kind
            )


def built_in_rows() -> list[AttachmentRow]:
    """A set's four sentences stand together, with the labels in turn, so the first rows are a balanced sample."""
    headings = (f"{part}_{number}" for number in "12" for part in (*_FRAME_PARTS, "complement"))
    sets = list(enumerate(read_columns(Path(__file__).parent / "crossed.tsv", "preposition", *headings)))
    Random(0).shuffle(sets)
    return attachment_rows((case for unit, cells in sets for case in _crossed_set(cells, unit)), with_baseline=False)


def ratnaparkhi_rows() -> list[AttachmentRow]:
    """Each line is `subject verb modifier noun preposition modifier noun . label`."""
    lines = read_text(load_source("tree_transformer").fetch("data/PP_ambiguity/generated_PP_data.txt")).splitlines()
    cases = [
        _simple(w[0], w[1], " ".join(w[2:4]), w[4], " ".join(w[5:7]), w[8], unit)
        for unit, w in enumerate(map(str.split, lines))
    ]
    Random(0).shuffle(cases)
    return attachment_rows(cases, with_baseline=True)
