"""The word deletion study's tasks."""

from collections.abc import Iterator
from dataclasses import replace

from psyling_data.catalog import OWN_TREEBANK, TREEBANK_FILTER, Material, Quoted, StudyDescription, TaskSpec, built_in
from psyling_data.readout import CHOICE, GENERATION, Readout
from psyling_data.studies.deletion import metrics
from psyling_data.text.language_files import LANGUAGES, built_in_languages, own_profiles

DESCRIPTION = StudyDescription(
    position=1,
    title="Word deletion",
    cites=["liu2024"],
    question="Shown one sentence with a phrase left out, does a model leave out whole phrases too?",
    explanation=(
        "A constituent is a whole phrase: words that act as one unit, such as 'the heavy door'. The model sees one "
        "demonstration, in which a speaker drops a constituent from a sentence, and guesses what the speaker would "
        "say for another. Nobody mentions grammar. The model either writes its answer, or every answer that deleting "
        "one stretch of words leaves is weighed by how likely the model finds it. Deleting the last few words often "
        "removes a constituent too, so the ranked scores subtract what position alone earns."
    ),
    example={
        "The demonstration": "For 'The baker sold [fresh bread]', he would say 'The baker sold'.",
        "The test": "For 'A nurse opened [the heavy door]', he would say …",
        "An answer that deletes a whole phrase, of the same kind": "A nurse opened",
        "An answer that deletes no whole phrase": "A nurse heavy door",
    },
    terms={
        "NP, VP, PP": "A noun phrase (the heavy door), a verb phrase (opened the heavy door) and a prepositional "
        "phrase (with a key). A phrase's label says which it is, and its parent is the phrase around it.",
        "span": "Any stretch of neighbouring words.",
        "tree": "A sentence's phrases, drawn inside each other. A gold tree is the right one, and a treebank is a "
        "collection of real sentences with theirs. A model's implied tree is the one that best fits its deletions.",
        "F1": "The share of their phrases that two trees have in common.",
        "Exp": "An experiment in the paper.",
    },
    citation=(
        "Liu, Xiang and Ding (2024). Active Use of Latent Constituency Representation in both Humans and Large "
        "Language Models."
    ),
    boards={
        "psyling_human": ["constituency_deletion_paper_en_choice"],
        "psyling_human_generate": ["constituency_deletion_paper_en"],
        "psyling": ["constituency_deletion_en_choice"],
        "psyling_published": ["constituency_deletion_treebank_en_choice"],
    },
    quoted=[
        Quoted(who, "constituent_rate", rate, items)
        for who, rate, items in [
            ("native speakers, by the authors' scoring", 0.659, "constituency_deletion_paper_en"),
            ("ChatGPT", 0.618, "Penn Treebank sentences, deleting an NP"),
            ("native speakers", 0.702, "Penn Treebank sentences, deleting any constituent"),
            ("ChatGPT", 0.550, "Penn Treebank sentences, deleting any constituent"),
            ("native speakers, by the authors' scoring", 0.658, "constituency_deletion_paper_zh"),
            ("ChatGPT", 0.473, "Chinese Treebank sentences, deleting an NP"),
            ("native speakers", 0.716, "Chinese Treebank sentences, deleting any constituent"),
            ("ChatGPT", 0.479, "Chinese Treebank sentences, deleting any constituent"),
        ]
    ],
    groups={
        "constituency_deletion": ["constituency_deletion_en", "constituency_deletion_zh"],
        "constituency_deletion_choice": ["constituency_deletion_en_choice", "constituency_deletion_zh_choice"],
    },
)

GRAMMAR = built_in(
    "A model-written grammar generates sentences with their trees, and a seeded draw pairs each with a demonstration."
)
_EXCLUDED = "Function tags are removed. Sentences model-labelled as offensive, fragments or ungrammatical are left out."
TREEBANKS = {
    "en": Material(
        "published",
        "MASC, by the American National Corpus project",
        "CC BY 3.0 US",
        TREEBANK_FILTER,
        may_republish=True,
        corrections=_EXCLUDED,
        cites=("masc",),
    ),
    "zh": Material(
        "published",
        "MCTB, from ringos/multi-domain-parsing-analysis",
        "MIT; text rights unstated",
        f"{TREEBANK_FILTER} Clauses between commas count too.",
        corrections=_EXCLUDED,
        cites=("mctb",),
    ),
}
AMBIGUOUS = Material(
    "published",
    "Liu, Xiang and Ding's released stimuli",
    "MIT",
    "The paper's test sentences, each paired with one of its demonstrations by a seeded draw.",
    may_republish=True,
    corrections="In the adjunct demonstrations a typo on line 16 is mended, and line 27, which deleted nothing, "
    "deletes its second NP.",
    cites=("liu2024",),
)
PAPER = replace(
    AMBIGUOUS,
    licence="MIT; has Penn and Chinese Treebank sentences",
    may_republish=False,
    corrections="Five trees take their sentence's word where a leaf differed. Two demonstrations delete the NP and not "
    "the whole VP. No sentence is its own demonstration.",
)
TRIALS = replace(
    PAPER,
    made="The trials that the paper's 28 native speakers took, in their order. The trees are model-labelled.",
    corrections="Two English demonstrations, whose deletion is not released, delete the NP that the authors give for "
    "the same sentence as a test.",
)

# The cue rule raised their shortcut_structure_gain.
_WITH_CUE_RULE_BEST = ("deletion_np_en", "deletion_nonsense_en")

TESTS = 720
PAPER_TRIALS = 672
TREE_SENTENCES = 60
TREE_DEMONSTRATIONS: dict[Readout, int] = {GENERATION: 48, CHOICE: 24}
_SUFFIXES: dict[Readout, str] = {GENERATION: "", CHOICE: "_choice"}


def tasks() -> Iterator[TaskSpec]:
    grammars = {code: GRAMMAR for code in built_in_languages() if (LANGUAGES / code / "grammar.yaml").exists()}
    treebanks = dict.fromkeys([*TREEBANKS, *own_profiles()], OWN_TREEBANK) | TREEBANKS
    paper, trials = (dict.fromkeys(["en", "zh"], material) for material in (PAPER, TRIALS))
    any_phrase, np, trees = (
        "delete any kind of phrase (Exp 2)",
        "delete a noun phrase in a verb phrase (Exp 1a)",
        "reconstruct trees (Exp 3)",
    )
    for name, design, sentences, materials, description, headline in [
        ("deletion_{}", "any", "grammar", grammars, any_phrase, metrics.ANALOGY_GAIN),
        ("deletion_np_{}", "np", "grammar", grammars, np, metrics.STRUCTURE_GAIN),
        ("deletion_nonsense_{}", "np", "nonsense", grammars, "grammatical nonsense", metrics.STRUCTURE_GAIN),
        ("trees_{}", "trees", "grammar", grammars, trees, metrics.TREE_F1_GAIN),
        ("deletion_treebank_{}", "any", "treebank", treebanks, any_phrase, metrics.ANALOGY_GAIN),
        ("deletion_treebank_np_{}", "np", "treebank", treebanks, np, metrics.STRUCTURE_GAIN),
        ("trees_treebank_{}", "trees", "treebank", treebanks, trees, metrics.TREE_F1_GAIN),
        ("deletion_paper_{}", "np", "trials", trials, "the trials that people took (Exp 1a)", metrics.STRUCTURE_GAIN),
        ("deletion_parallel_{}", "np", "parallel", paper, "the paper's parallel sentences (Exp 1b)", None),
        ("deletion_meaningless_{}", "np", "meaningless", paper, "the paper's nonsense sentences", None),
        ("trees_paper_{}", "trees", "paper", paper, "trees of the paper's sentences (Exp 3)", metrics.HUMAN_TREE_F1),
        (
            "deletion_ambiguity",
            "ambiguity",
            "ambiguous",
            {"en": AMBIGUOUS},
            "plausibility and attachment (Exp 4)",
            None,
        ),
    ]:
        tests = PAPER_TRIALS if sentences == "trials" else TESTS
        for code, material in materials.items():
            for readout, suffix in _SUFFIXES.items():
                demonstrations = TREE_DEMONSTRATIONS[readout] if design == "trees" else None
                yield TaskSpec(
                    name=f"constituency_{name.format(code)}{suffix}",
                    study="deletion",
                    language=code,
                    readout=readout,
                    design=design,
                    sentences=sentences,
                    material=material,
                    description=description,
                    version=2 if design == "any" or name.format(code) in _WITH_CUE_RULE_BEST else 1,
                    size=TREE_SENTENCES * demonstrations if demonstrations else tests,
                    headline=headline,
                    demonstrations=demonstrations,
                )
