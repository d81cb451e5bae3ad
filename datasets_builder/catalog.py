"""One record for each task. The listing, the lm-eval tasks and the docs all read these."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from datasets_builder.errors import PsylingError
from datasets_builder.language import LANGUAGES, language_codes

Readout = Literal["generation", "choice", "surprisal"]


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
    demonstrations: int | None = None  # for each sentence of a tree task; None there means all


DELETION_PAPER = (
    "Liu, Xiang and Ding (2024). Active Use of Latent Constituency Representation in both Humans and Large "
    "Language Models."
)
BUILT_IN = Material("built in", "Model-written for psyling", "MIT")
TREEBANKS = {
    "en": Material("published", "MASC, by the American National Corpus project", "CC BY 3.0 US"),
    "zh": Material("published", "MCTB, from ringos/multi-domain-parsing-analysis", "MIT; text rights unstated"),
}

PAPER = Material("published", "Liu, Xiang and Ding's released stimuli", "MIT")
PAPER_WITH_TREEBANKS = Material("published", PAPER.credit, "MIT; has Penn and Chinese Treebank sentences")

TESTS = 720
TREE_SENTENCES = 60
TREE_DEMONSTRATIONS: dict[Readout, int] = {"generation": 48, "choice": 24}
_SUFFIXES: dict[Readout, str] = {"generation": "", "choice": "_choice"}


def _deletion_tasks() -> Iterator[TaskRecord]:
    built_in = {code: BUILT_IN for code in language_codes() if (LANGUAGES / code / "grammar.yaml").exists()}
    paper = dict.fromkeys(["en", "zh"], PAPER_WITH_TREEBANKS)
    any_phrase, np, trees = (
        "delete any constituent (Exp 2)",
        "delete an NP inside a VP (Exp 1a)",
        "reconstruct trees (Exp 3)",
    )
    for name, design, sentences, materials, description, headline in [
        ("deletion_{}", "any", "grammar", built_in, any_phrase, "analogy_gain"),
        ("deletion_np_{}", "np", "grammar", built_in, np, "structure_gain"),
        ("deletion_nonsense_{}", "np", "nonsense", built_in, "grammatical nonsense", "structure_gain"),
        ("trees_{}", "trees", "grammar", built_in, trees, "tree_f1_gain"),
        ("deletion_treebank_{}", "any", "treebank", TREEBANKS, any_phrase, "analogy_gain"),
        ("deletion_treebank_np_{}", "np", "treebank", TREEBANKS, np, "structure_gain"),
        ("trees_treebank_{}", "trees", "treebank", TREEBANKS, trees, "tree_f1_gain"),
        ("deletion_parallel_{}", "np", "parallel", paper, "the paper's parallel sentences (Exp 1b)", None),
        ("deletion_meaningless_{}", "np", "meaningless", paper, "the paper's nonsense sentences", None),
        ("trees_paper_{}", "trees", "paper", paper, "trees of the paper's sentences (Exp 3)", "human_tree_f1"),
        ("deletion_ambiguity", "ambiguity", "ambiguous", {"en": PAPER}, "plausibility and attachment (Exp 4)", None),
    ]:
        for code, material in materials.items():
            for readout, suffix in _SUFFIXES.items():
                demonstrations = TREE_DEMONSTRATIONS[readout] if design == "trees" else None
                yield TaskRecord(
                    name=f"constituency_{name.format(code)}{suffix}",
                    study="deletion",
                    language=code,
                    readout=readout,
                    design=design,
                    sentences=sentences,
                    material=material,
                    description=description,
                    citation=DELETION_PAPER,
                    version=1,
                    size=TREE_SENTENCES * demonstrations if demonstrations else TESTS,
                    headline=headline,
                    demonstrations=demonstrations,
                )


GARDEN_PATH_PAPER = (
    "Zhou, Verberne and Wijnholds. Tree Transformer's Disambiguation Ability of Prepositional Phrase Attachment and "
    "Garden Path Effects."
)
FUTRELL = Material("published", "Futrell et al. (2019), as released by Zhou, Verberne and Wijnholds", "none stated")
SYNTAXGYM = Material("published", "SyntaxGym, from cpllab/syntactic-generalization", "MIT")
SAP = Material("published", "The SAP benchmark, by Huang et al. (2024)", "MIT")
RATNAPARKHI = Material(
    "published", "Ratnaparkhi et al. (1994), made sentences by Zhou, Verberne and Wijnholds", "none stated"
)
EWT = Material("published", "The English Web Treebank of Universal Dependencies", "CC BY-SA 4.0")


def _garden_path_tasks() -> Iterator[TaskRecord]:
    suites = {"mvrr": 28, "npz_ambig": 24, "npz_obj": 24}
    for sentences, infix, material, sizes in [
        ("built-in", "", BUILT_IN, dict.fromkeys(["mvrr", "npz_transitivity", "npz_object", "nps"], 100)),
        ("futrell", "futrell_", FUTRELL, {"mvrr": 27, "npz_transitivity": 24, "npz_object": 24}),
        ("syntaxgym", "syntaxgym_", SYNTAXGYM, suites | {f"{name}_mod": size for name, size in suites.items()}),
        ("sap", "", SAP, {"sap": 72}),
    ]:
        for design, size in sizes.items():
            yield TaskRecord(
                name=f"garden_path_{infix}{design}",
                study="garden_path",
                language="en",
                readout="surprisal",
                design=design,
                sentences=sentences,
                material=material,
                description="against human reading times" if material is SAP else "surprisal at the disambiguator",
                citation=GARDEN_PATH_PAPER,
                version=1,
                size=size,
                headline="human_correlation" if material is SAP else "acc",
            )


def _attachment_tasks() -> Iterator[TaskRecord]:
    twins: dict[Readout, str] = {"choice": "", "generation": "_generate"}
    for infix, sentences, material, description, size in [
        ("", "built-in", BUILT_IN, "minimal pairs", 640),
        ("_ratnaparkhi", "ratnaparkhi", RATNAPARKHI, "the paper's sentences", 1424),
        ("_ewt", "ewt", EWT, "natural sentences", 1889),
    ]:
        for readout, suffix in twins.items():
            yield TaskRecord(
                name=f"pp_attachment{infix}{suffix}",
                study="pp_attachment",
                language="en",
                readout=readout,
                design="attachment",
                sentences=sentences,
                material=material,
                description=description,
                citation=GARDEN_PATH_PAPER,
                version=1,
                size=size,
                headline="balanced_acc",
            )


ADJECTIVE_NOUN_PAPER = (
    "Sathe, Fedorenko and Zaslavsky (2024). Language use is only sparsely compositional: The case of English "
    "adjective-noun phrases in humans and large language models."
)
RATINGS = Material("published", "Sathe, Fedorenko and Zaslavsky's ratings", "none stated")


def _adjective_noun_tasks() -> Iterator[TaskRecord]:
    variants: list[tuple[str, str, Readout, str]] = [
        ("contrast", "contrast", "surprisal", "crossed pairs"),
        ("sensibility", "sensibility", "surprisal", "rated pairs, by the noun's likelihood"),
        ("sensibility_rating", "rating", "choice", "rated pairs, by the expected rating"),
        ("sensibility_generate", "rating", "generation", "rated pairs, by a generated rating"),
    ]
    for name, design, readout, description in variants:
        is_built_in = design == "contrast"
        yield TaskRecord(
            name=f"adj_noun_{name}",
            study="adjective_noun",
            language="en",
            readout=readout,
            design=design,
            sentences="built-in" if is_built_in else "rated",
            material=BUILT_IN if is_built_in else RATINGS,
            description=description,
            citation=ADJECTIVE_NOUN_PAPER,
            version=1,
            size=400 if is_built_in else 9907,
            headline="acc" if is_built_in else "partial_spearman",
        )


def groups() -> dict[str, list[str]]:
    def garden_paths(sentences: str) -> list[str]:
        return [record.name for record in _garden_path_tasks() if record.sentences == sentences]

    return {
        "constituency_deletion": ["constituency_deletion_en", "constituency_deletion_zh"],
        "constituency_deletion_choice": ["constituency_deletion_en_choice", "constituency_deletion_zh_choice"],
        "garden_path": garden_paths("built-in"),
        "garden_path_futrell": garden_paths("futrell"),
        "garden_path_syntaxgym": garden_paths("syntaxgym"),
        "psyling": ["constituency_deletion_en_choice", "pp_attachment", "garden_path", "adj_noun_contrast"],
        "psyling_published": [
            "constituency_deletion_treebank_en_choice",
            "pp_attachment_ratnaparkhi",
            "garden_path_futrell",
            "garden_path_sap",
            "adj_noun_sensibility",
        ],
    }


@cache
def catalog() -> dict[str, TaskRecord]:
    return {
        record.name: record
        for study in (_deletion_tasks, _garden_path_tasks, _attachment_tasks, _adjective_noun_tasks)
        for record in study()
    }


def task_record(name: str) -> TaskRecord:
    if name in groups():
        raise PsylingError(f"{name} is a group; name one of its tasks: {', '.join(groups()[name])}")
    if name not in catalog():
        raise PsylingError(f"no task '{name}'; `psyling list` shows them all")
    return catalog()[name]
