"""The adjective-noun study's tasks."""

from collections.abc import Iterator

from psyling_data.catalog import Material, Quoted, StudyDescription, TaskSpec, built_in
from psyling_data.readout import CHOICE, GENERATION, SURPRISAL, Readout
from psyling_data.studies.adjective_noun import metrics

DESCRIPTION = StudyDescription(
    position=4,
    title="Adjective-noun sensibility",
    cites=["sathe2024"],
    question="Does a model know which new pairs of an adjective and a noun make sense?",
    explanation=(
        "A pair's score is how likely the model finds the noun after the adjective, or a rating that it is asked for. "
        "Likelihood mostly reflects how common and how long the noun is. So the built-in test crosses two pairs, and "
        "compares each noun with itself after both adjectives. The other tests compare the model with people's "
        "ratings by a rank correlation, which is 1 where both put the pairs in the same order and 0 where their "
        "orders are unrelated; word frequency and length are taken out of it."
    ),
    example={
        "Two pairs that make sense": "frayed [kilt], rusty [colander]",
        "The same, crossed": "rusty [kilt], frayed [colander]",
    },
    other_examples={
        "rated": {
            "People rate each pair from 1, no sense, to 7. One that makes sense": "rusty [colander]",
            "One that makes none": "frayed [colander]",
        }
    },
    citation=(
        "Sathe, Fedorenko and Zaslavsky (2024). Language use is only sparsely compositional: The case of English "
        "adjective-noun phrases in humans and large language models."
    ),
    quoted=[Quoted("MPT-30B", "spearman", 0.258, "adj_noun_sensibility")],
    boards={
        "psyling_human": ["adj_noun_sensibility"],
        "psyling_human_generate": ["adj_noun_sensibility_generate"],
        "psyling": ["adj_noun_contrast"],
        "psyling_published": ["adj_noun_sensibility"],
    },
)

CROSSED = built_in("Two rare, model-written pairs that make sense, and that make none with their adjectives swapped.")
RATINGS = Material(
    "published",
    "Sathe, Fedorenko and Zaslavsky's ratings",
    "none stated",
    "The pairs that eight or more people rated. They were combined at random, and some are offensive.",
    corrections="Ratings are shifted from -3 to 3 onto the paper's scale of 1 to 7.",
    cites=("sathe2024", "speer2022"),
)


def tasks() -> Iterator[TaskSpec]:
    variants: list[tuple[str, str, Readout, str]] = [
        ("contrast", "contrast", SURPRISAL, "crossed pairs"),
        ("sensibility", "sensibility", SURPRISAL, "rated pairs, by the noun's likelihood"),
        ("sensibility_rating", "rating", CHOICE, "rated pairs, by the expected rating"),
        ("sensibility_generate", "rating", GENERATION, "rated pairs, by a generated rating"),
    ]
    for name, design, readout, description in variants:
        is_built_in = design == "contrast"
        yield TaskSpec(
            name=f"adj_noun_{name}",
            study="adjective_noun",
            language="en",
            readout=readout,
            design=design,
            sentences="built-in" if is_built_in else "rated",
            material=CROSSED if is_built_in else RATINGS,
            description=description,
            version=2 if is_built_in or readout.generates else 1,
            size=400 if is_built_in else 9907,
            headline=metrics.ACC if is_built_in else metrics.PARTIAL_SPEARMAN,
        )
