"""The garden-path study's tasks."""

from collections.abc import Iterator
from dataclasses import replace

from psyling_data.catalog import Material, StudyDescription, TaskSpec, built_in
from psyling_data.readout import CHOICE, GENERATION, SURPRISAL, Readout
from psyling_data.studies.garden_path import metrics
from psyling_data.studies.pp_attachment.tasks import DESCRIPTION as SAME_PAPER

_COMMAS = "Stray spaces are removed, and commas have no space before them."
ITEMS = built_in("Model-written items that cross a structural cue with a lexical one.")
FUTRELL = Material(
    "published",
    "Futrell et al. (2019), as released by Zhou, Verberne and Wijnholds",
    "none stated",
    "The paper's three sets, cut at the disambiguator.",
    corrections=_COMMAS,
    cites=("futrell2019", "zhou"),
)
SYNTAXGYM = Material(
    "published",
    "SyntaxGym, from cpllab/syntactic-generalization",
    "MIT",
    "Six suites, cut at the critical region.",
    may_republish=True,
    corrections=f"{_COMMAS} MV/RR item 5 has two identical conditions, and is kept.",
    cites=("hu2020",),
)
SAP = Material(
    "published",
    "The SAP benchmark, by Huang et al. (2024)",
    "MIT",
    "The classic garden-path items, with people's slowdown on the word after the disambiguator.",
    may_republish=True,
    cites=("huang2024",),
)
QUESTIONS = Material(
    "published",
    "Amouyal, Meltzer-Asscher and Berant (2025)",
    "MIT",
    "Yes-or-no questions about garden paths and their controls, each with the share of ten people who were right.",
    may_republish=True,
    cites=("amouyal2025comparing",),
)
NPZ_QUESTIONS = replace(QUESTIONS, licence="none stated", may_republish=False, cites=("amouyal2025npz",))


def _question_tasks(readout: Readout) -> Iterator[TaskSpec]:
    how = "a generated reply" if readout.generates else "the likelihoods of Yes and No"
    for design, size in {"npz": 456, "nps": 160, "npvp": 160, "mvrr": 160}.items():
        yield TaskSpec(
            name=f"garden_path_questions_{design}{'_generate' if readout.generates else ''}",
            study="garden_path",
            language="en",
            readout=readout,
            design=design,
            sentences="questions",
            material=NPZ_QUESTIONS if design == "npz" else QUESTIONS,
            description=f"comprehension questions, by {how}",
            version=1,
            size=size,
            headline=metrics.TRAP_CORRELATION,
        )


def tasks() -> Iterator[TaskSpec]:
    suites = {"mvrr": 28, "npz_ambig": 24, "npz_obj": 24}
    for sentences, infix, material, sizes in [
        ("built-in", "", ITEMS, dict.fromkeys(["mvrr", "npz_transitivity", "npz_object", "nps"], 100)),
        ("futrell", "futrell_", FUTRELL, {"mvrr": 27, "npz_transitivity": 24, "npz_object": 24}),
        ("syntaxgym", "syntaxgym_", SYNTAXGYM, suites | {f"{name}_mod": size for name, size in suites.items()}),
        ("sap", "", SAP, {"sap": 72}),
    ]:
        for design, size in sizes.items():
            yield TaskSpec(
                name=f"garden_path_{infix}{design}",
                study="garden_path",
                language="en",
                readout=SURPRISAL,
                design=design,
                sentences=sentences,
                material=material,
                description="against human reading times" if material is SAP else "surprise at the critical word",
                version=1,
                size=size,
                headline=metrics.HUMAN_CORRELATION if material is SAP else metrics.ACC,
            )
    yield from _question_tasks(CHOICE)
    yield from _question_tasks(GENERATION)


_BURNS = "the tomato sauce [began] to burn."
DESCRIPTION = StudyDescription(
    position=3,
    title="Garden paths",
    cites=["zhou"],
    question="Is a model misled where readers are?",
    explanation=(
        "A garden-path sentence leads a reader toward one reading until a critical word, the disambiguator, rules it "
        "out. One test asks questions: people often keep the first reading, and say yes to a trap question about it, "
        "though the sentence does not say so. Models are ranked by whether the same questions trap them, which is not "
        "the same as being right. The other test measures surprisal, which is how unexpected a model finds a word: "
        "minus the base-2 logarithm of its probability, in bits. A cue earlier in the sentence, such as a comma, "
        "should make the critical word less surprising. A larger effect is not a better one, so models are ranked by "
        "the share of items with the right pattern. That test is for small models and training checkpoints: "
        "distilgpt2 already passes nine in ten of the built-in items, and a classifier that ignores word order more."
    ),
    example={
        "No cue: 'the tomato sauce' seems to be what was stirred": f"While the chef stirred {_BURNS}",
        "A structural cue: the comma": f"While the chef stirred, {_BURNS}",
        "A lexical cue: a verb that takes no object": f"While the chef daydreamed {_BURNS}",
        "Both cues": f"While the chef daydreamed, {_BURNS}",
    },
    other_examples={
        "questions": {
            "A garden path": f"While the chef stirred {_BURNS}",
            "Its control, in another order": "The tomato sauce began to burn while the chef stirred.",
            "A trap question: No, the sentence does not say so": "Did the chef stir the tomato sauce?",
            "A simple question: Yes": "Did the tomato sauce begin to burn?",
        },
        "sap": {
            "A garden path": f"While the chef stirred {_BURNS}",
            "Its control, with a comma": f"While the chef stirred, {_BURNS}",
        },
    },
    terms={
        "npz": "A subject is taken for the object of the verb before it, as in the example. In npz_transitivity and "
        "npz_ambig the lexical cue is a verb that takes no object; in npz_object and npz_obj the verb has one already.",
        "nps": "The subject of a reported clause is taken for an object: The guide heard the avalanche was over.",
        "npvp": "A verb is taken for a noun: The weary camp by the lake.",
        "mvrr": "A passive is taken for the main verb: The clerk handed the keys locked up.",
        "_mod": "The same sentences, with more words before the critical one.",
    },
    citation=SAME_PAPER.citation,
    boards={
        "psyling_human": ["garden_path_questions"],
        "psyling_human_generate": ["garden_path_questions_generate"],
        "psyling": ["garden_path"],
        "psyling_published": ["garden_path_futrell", "garden_path_sap"],
    },
    pools_groups=True,
    groups={
        name: [task.name for task in tasks() if task.material is material]
        for name, material in [
            ("garden_path", ITEMS),
            ("garden_path_futrell", FUTRELL),
            ("garden_path_syntaxgym", SYNTAXGYM),
        ]
    }
    | {
        "garden_path_questions": [task.name for task in _question_tasks(CHOICE)],
        "garden_path_questions_generate": [task.name for task in _question_tasks(GENERATION)],
    },
)
