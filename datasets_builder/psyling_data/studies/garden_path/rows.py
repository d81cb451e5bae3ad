"""The rows of a garden-path task, and the built-in items."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from random import Random
from typing import Annotated, NamedTuple, NotRequired

from typing_extensions import TypedDict

from psyling_data.io.table import read_columns
from psyling_data.text.regions import join_regions

# Which cues against the garden path a sentence has.
CONDITIONS = ("none", "structural", "lexical", "both")

# The columns that make up the text before the disambiguator. "a|b" is a without the lexical cue and b with it;
# "[a]" stands only with the structural cue; a quoted part is itself.
_FRAMES = {
    "mvrr": "subject [relative] ambiguous_verb|unambiguous_verb modifier",
    "npz_transitivity": "start transitive_verb|intransitive_verb [','] noun_phrase",
    "npz_object": "start verb |object [','] noun_phrase",
    "nps": "subject ambiguous_verb|unambiguous_verb ['that'] noun_phrase",
}


class Version(NamedTuple):
    """One condition's sentence."""

    prefix: str
    disambiguator: str
    end: str


class GardenPathRow(TypedDict):
    id: Annotated[int, "The row's number."]
    item: Annotated[int, "The item's number in its source."]
    construction: Annotated[str, "The kind of garden path."]
    conditions: Annotated[list[str], "The cues in each version: none, structural, lexical or both."]
    sentences: Annotated[list[str], "Each version's sentence."]
    prefixes: Annotated[list[str], "Each version's text before the disambiguator."]
    disambiguators: Annotated[list[str], "The words that rule the garden path out."]
    human_effect_ms: NotRequired[Annotated[float, "People's slowdown on the word after the disambiguator."]]


def garden_path_rows(items: Iterable[tuple[int, str, Mapping[str, Version]]]) -> list[GardenPathRow]:
    rows = []
    for index, (item, construction, versions) in enumerate(items):
        conditions = [name for name in CONDITIONS if name in versions]
        rows.append(
            GardenPathRow(
                id=index,
                item=item,
                construction=construction,
                conditions=conditions,
                sentences=[join_regions(versions[name]) for name in conditions],
                prefixes=[join_regions([versions[name].prefix]) for name in conditions],
                disambiguators=[join_regions([versions[name].disambiguator]) for name in conditions],
            )
        )
    return rows


def _version(frame: str, cells: dict[str, str], condition: str) -> Version:
    structural, lexical = condition in ("structural", "both"), condition in ("lexical", "both")
    parts = [part.strip("[]").split("|")[-lexical] for part in frame.split() if structural or part[0] != "["]
    prefix = " ".join(part.strip("'") if part.startswith("'") else cells[part] for part in parts if part)
    return Version(prefix, cells["disambiguator"], f"{cells['end']}.")


def built_in_rows(construction: str) -> list[GardenPathRow]:
    path = Path(__file__).parent / "stimuli" / f"{construction}.tsv"
    items = list(enumerate(read_columns(path, "disambiguator", "end", others=True), 1))
    Random(construction).shuffle(items)  # the files keep like items together
    return garden_path_rows(
        (item, construction, {name: _version(_FRAMES[construction], cells, name) for name in CONDITIONS})
        for item, cells in items
    )
