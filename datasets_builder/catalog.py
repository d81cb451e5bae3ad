"""One record for each task. The listing, the lm-eval tasks and the docs all read these."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from datasets_builder.errors import PsylingError
from datasets_builder.language import LANGUAGES, language_codes

Readout = Literal["generation", "choice"]


@dataclass(frozen=True)
class Material:
    """Where a task's sentences come from."""

    tier: Literal["built in", "published"]
    credit: str
    licence: str


@dataclass(frozen=True)
class TaskRecord:
    name: str
    study: str
    language: str
    readout: Readout
    design: str
    sentences: str
    material: Material
    description: str
    citation: str
    version: int
    size: int
    headline: str | None


DELETION_PAPER = (
    "Liu, Xiang and Ding (2024). Active Use of Latent Constituency Representation in both Humans and Large "
    "Language Models."
)
BUILT_IN = Material("built in", "Model-written for psyling", "MIT")
TREEBANKS = {
    "en": Material("published", "MASC, by the American National Corpus project", "CC BY 3.0 US"),
    "zh": Material("published", "MCTB, from ringos/multi-domain-parsing-analysis", "MIT; text rights unstated"),
}

_DESIGNS = {
    "any": ("", "delete any constituent (Experiment 2)", "analogy_gain"),
    "np": ("_np", "delete an NP inside a VP (Experiment 1a)", "structure_gain"),
}


def _deletion_tasks() -> Iterator[TaskRecord]:
    with_grammar = [code for code in language_codes() if (LANGUAGES / code / "grammar.yaml").exists()]
    for sentences, prefix, materials in [
        ("grammar", "constituency_deletion", dict.fromkeys(with_grammar, BUILT_IN)),
        ("treebank", "constituency_deletion_treebank", TREEBANKS),
    ]:
        for design, (infix, description, headline) in _DESIGNS.items():
            for code, material in materials.items():
                twins: dict[str, Readout] = {"": "generation", "_choice": "choice"}
                for suffix, readout in twins.items():
                    yield TaskRecord(
                        name=f"{prefix}{infix}_{code}{suffix}",
                        study="deletion",
                        language=code,
                        readout=readout,
                        design=design,
                        sentences=sentences,
                        material=material,
                        description=description,
                        citation=DELETION_PAPER,
                        version=1,
                        size=720,
                        headline=headline,
                    )


@cache
def catalog() -> dict[str, TaskRecord]:
    return {record.name: record for record in _deletion_tasks()}


def task_record(name: str) -> TaskRecord:
    if name not in catalog():
        raise PsylingError(f"no task '{name}'; `psyling list` shows them all")
    return catalog()[name]
