"""The rated pairs, and the built-in crossed quadruples."""

from functools import cache
from pathlib import Path
from random import Random
from statistics import stdev
from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from psyling_data.io.sources import load_source
from psyling_data.io.table import read_columns

RATINGS = "notebooks/cleaned_data/composlang-beh_no-dupes_exclude-loo_agg-by-item.csv"
FEWEST_RATERS = 8
SCALE_SHIFT = 4  # the file counts from -3 to 3, and the paper from 1 to 7
AGREEMENT = ("high", "middle", "low")


class RatedRow(TypedDict):
    id: Annotated[int, "The row's number."]
    adjective: Annotated[str, "The pair's first word."]
    noun: Annotated[str, "Its second."]
    adjective_id: Annotated[int, "Equal for equal adjectives."]
    rating: Annotated[float, "People's mean rating, from 1 to 7."]
    ratings: Annotated[list[int], "Each rater's answer."]
    agreement: Annotated[str, "Its third by the raters' agreement: high, middle or low."]
    adjective_zipf: Annotated[float, "The adjective's Zipf frequency in wordfreq."]
    noun_zipf: Annotated[float, "The noun's."]


class CrossedRow(TypedDict):
    id: Annotated[int, "The row's number."]
    adjectives: Annotated[list[str], "Two adjectives."]
    nouns: Annotated[list[str], "Two nouns. Each makes sense with the adjective at its own index only."]
    condition: Annotated[str, "What the two nouns differ in."]
    cosines: NotRequired[
        Annotated[list[float], "Each noun's cosine with each adjective in turn, in GPT-2's centred input embeddings."]
    ]


def crossed_pairs(row: CrossedRow) -> list[tuple[str, str]]:
    """The first and the last make sense. A row's cosines, requests and answers all come in this order."""
    return [(adjective, noun) for noun in row["nouns"] for adjective in row["adjectives"]]


@cache
def rated_rows() -> list[RatedRow]:
    from wordfreq import zipf_frequency

    table = read_columns(load_source("adjective_noun").fetch(RATINGS), "item", "responses")
    answers = (
        (cells["item"], [int(r) + SCALE_SHIFT for r in cells["responses"].strip("[]").split()]) for cells in table
    )
    items = [(item, ratings) for item, ratings in answers if len(ratings) >= FEWEST_RATERS]
    Random(0).shuffle(items)
    # Thirds by the spread of the answers. Rounded, or equal spreads could fall either side of a cut.
    spreads = [round(stdev(ratings), 9) for _, ratings in items]
    cuts = [sorted(spreads)[len(items) * third // 3] for third in (1, 2)]
    adjective_ids: dict[str, int] = {}
    rows = []
    for index, ((item, ratings), spread) in enumerate(zip(items, spreads, strict=True)):
        adjective, noun = item.split()
        rows.append(
            RatedRow(
                id=index,
                adjective=adjective,
                noun=noun,
                adjective_id=adjective_ids.setdefault(adjective, len(adjective_ids)),
                rating=sum(ratings) / len(ratings),
                ratings=ratings,
                agreement=AGREEMENT[sum(spread >= cut for cut in cuts)],
                adjective_zipf=zipf_frequency(adjective, "en"),
                noun_zipf=zipf_frequency(noun, "en"),
            )
        )
    return rows


def crossed_rows() -> list[CrossedRow]:
    headings = "adjective1", "noun1", "adjective2", "noun2", "contrast", "cosines"
    table = read_columns(Path(__file__).parent / "quadruples.tsv", *headings)
    Random(0).shuffle(table)
    return [
        CrossedRow(
            id=index,
            adjectives=[c["adjective1"], c["adjective2"]],
            nouns=[c["noun1"], c["noun2"]],
            condition=c["contrast"],
            cosines=[float(cosine) for cosine in c["cosines"].split()],
        )
        for index, c in enumerate(table)
    ]
