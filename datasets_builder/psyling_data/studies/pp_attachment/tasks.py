"""The PP attachment study's tasks."""

from collections.abc import Iterator

from psyling_data.catalog import Material, Quoted, StudyDescription, TaskSpec, built_in
from psyling_data.readout import CHOICE, GENERATION
from psyling_data.studies.pp_attachment import metrics

DESCRIPTION = StudyDescription(
    position=2,
    title="PP attachment",
    cites=["zhou"],
    question="Does a phrase such as 'with a knife' go with the verb or with the noun?",
    explanation=(
        "A prepositional phrase (PP) starts with a word such as 'with' or 'on'. After a verb and a noun it can go "
        "with, or attach to, either: one cuts a cake with a knife, or cuts a cake with a cherry. The model chooses "
        "between two paraphrases with the same words, by how likely it finds them, or it names the attachment when "
        "asked. In natural text the preposition alone decides most cases, so the built-in sentences are crossed: each "
        "phrase, and each start of a sentence, occurs once with either attachment."
    ),
    example={
        "The sentence": "The girl cut the cake [with a knife].",
        "The phrase goes with the verb, which is right": "What the girl cut [with a knife] was the cake.",
        "The phrase goes with the noun": "What the girl cut was the cake [with a knife].",
    },
    citation=(
        "Zhou, Verberne and Wijnholds. Tree Transformer's Disambiguation Ability of Prepositional Phrase Attachment "
        "and Garden Path Effects."
    ),
    quoted=[
        Quoted(who, "acc", accuracy, "pp_attachment_ratnaparkhi")
        for who, accuracy in [("BiLSTM parser", 0.794), ("Zephyr-7B, prompted", 0.625), ("Tree Transformer", 0.472)]
    ],
    boards={
        "psyling_human": ["pp_attachment_ratnaparkhi"],
        "psyling_human_generate": ["pp_attachment_ratnaparkhi_generate"],
        "psyling": ["pp_attachment"],
        "psyling_published": ["pp_attachment_ratnaparkhi"],
    },
)

CROSSED = built_in(
    "Model-written sets of two sentence starts and two phrases, each of which occurs once with either attachment. "
    "A second, blind model-labelling agreed on every sentence."
)
RATNAPARKHI = Material(
    "published",
    "Ratnaparkhi et al. (1994), made sentences by Zhou, Verberne and Wijnholds",
    "none stated",
    "The paper's sentences, with the labels of the quadruples that they were made from.",
    cites=("ratnaparkhi1994", "zhou"),
)
EWT = Material(
    "published",
    "The English Web Treebank of Universal Dependencies",
    "CC BY-SA 4.0",
    "Each verb with an object noun and directly after it a prepositional phrase, labelled by the gold dependencies.",
    may_republish=True,
    corrections="The e-mail genre, sentences with an address, and repeated sentences are left out.",
    cites=("ewt",),
)


def tasks() -> Iterator[TaskSpec]:
    twins = [(CHOICE, "", metrics.CENTRED_BALANCED_ACC), (GENERATION, "_generate", metrics.BALANCED_ACC)]
    for infix, sentences, material, description, size, versions in [
        ("", "built-in", CROSSED, "crossed sentences", 672, (2, 4)),
        ("_ratnaparkhi", "ratnaparkhi", RATNAPARKHI, "the paper's sentences", 1424, (1, 3)),
        ("_ewt", "ewt", EWT, "natural sentences", 1889, (1, 3)),
    ]:
        for (readout, suffix, headline), version in zip(twins, versions, strict=True):
            yield TaskSpec(
                name=f"pp_attachment{infix}{suffix}",
                study="pp_attachment",
                language="en",
                readout=readout,
                design="attachment",
                sentences=sentences,
                material=material,
                description=description,
                version=version,
                size=size,
                headline=headline,
            )
