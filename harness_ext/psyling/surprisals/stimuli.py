"""Reads stimuli: plain sentences, a table of items, conditions and regions, or a SyntaxGym suite."""

import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from psyling_data.errors import PsylingError
from psyling_data.io.syntaxgym import read_suite
from psyling_data.io.table import Columns, NoHeaderError, Row, heading_key, read_table, read_text
from psyling_data.text.language import letters

MAX_CHARACTERS = 100_000  # of one sentence
_DESIGN = {"item": ("item", "item_id", "item_number"), "condition": ("condition", "cond", "condition_name")}
_LONG = Columns(_DESIGN | {"region": ("region", "region_number", "region_name"), "text": ("text", "content", "words")})
_WHOLE = Columns({"sentence": ("sentence",)}, _DESIGN)
_WIDE = Columns(_DESIGN, others=True)
_REGION_HEADING = re.compile(r"region_?\w+|r_?\d+")
_NOTE_HEADING = re.compile(r"notes?|remarks?|comments?|list|question|answer")
_MISSING_MARKS = ("NA", "NaN", "nan", "#N/A")
_FINISHED = re.compile(r"[.!?。！？]\W{0,3}$")


@dataclass
class Stimulus:
    where: str
    item: str
    condition: str
    regions: dict[str, str]


@dataclass
class Stimuli:
    sentences: list[Stimulus]
    formulas: list[str] = field(default_factory=list)
    metric: str = "sum"
    region_numbers: dict[str, str] = field(default_factory=dict)  # a suite's own numbers for its regions

    @property
    def regions(self) -> list[str]:
        """In reading order, even where the first sentence lacks some."""
        names: list[str] = []
        for order in dict.fromkeys(tuple(sentence.regions) for sentence in self.sentences):
            for index, name in enumerate(order):
                if name not in names:
                    names.insert(names.index(order[index - 1]) + 1 if index else 0, name)
        return names

    @property
    def conditions(self) -> list[str]:
        return list(dict.fromkeys(sentence.condition for sentence in self.sentences))


def read_stimuli(path: Path) -> Stimuli:
    is_suite = path.suffix.lower() == ".json" and read_text(path).lstrip().startswith("{")
    return _checked(_from_suite(path) if is_suite else Stimuli(_from_table_or_lines(path)), str(path))


def plain_stimuli(sentences: Sequence[str]) -> Stimuli:
    for number, text in enumerate(sentences, 1):
        if not isinstance(text, str):
            raise PsylingError(f"sentence {number}: {text!r:.40} is no text")
    numbered = enumerate(sentences, 1)
    return _checked(
        Stimuli([Stimulus(f"sentence {n}", str(n), "", {"sentence": text}) for n, text in numbered]), "the list"
    )


def _checked(stimuli: Stimuli, where: str) -> Stimuli:
    seen, has_conditions = set(), len(stimuli.conditions) > 1
    for sentence in stimuli.sentences:
        # An accent's two encodings look the same to a reader, but not to a tokenizer.
        sentence.regions = {name: unicodedata.normalize("NFC", text) for name, text in sentence.regions.items()}
        text = "".join(sentence.regions.values())
        if not text.strip() or len(text) > MAX_CHARACTERS:
            raise PsylingError(f"{sentence.where}: the sentence is empty, or longer than {MAX_CHARACTERS:,} characters")
        if not sentence.item or (not sentence.condition and has_conditions):
            raise PsylingError(f"{sentence.where}: its item or its condition is empty")
        if (sentence.item, sentence.condition) in seen:
            raise PsylingError(f"{sentence.where}: item {sentence.item} has the condition '{sentence.condition}' twice")
        seen.add((sentence.item, sentence.condition))
    if not seen:
        raise PsylingError(f"{where}: no sentences")
    _refuse_missing_marks(stimuli.sentences)
    return stimuli


def _refuse_missing_marks(sentences: list[Stimulus]) -> None:
    """R writes NA for every empty cell. It is a word where other cells are empty, or where one item alone has it."""
    marked = [(s, region, text) for s in sentences for region, text in s.regions.items() if text in _MISSING_MARKS]
    if not marked:
        return
    none_is_empty = all(all(sentence.regions.values()) for sentence in sentences)
    items: dict[tuple[str, str], str] = {}
    for sentence, region, text in marked:
        may_be_empty = none_is_empty and len(sentence.regions) > 1
        if may_be_empty and items.setdefault((region, text), sentence.item) != sentence.item:
            raise PsylingError(
                f"{sentence.where}: is {text} in '{region}' a word, or an empty region? "
                'Leave the cell empty (in R, write with na = ""), or join the word to another region'
            )
    where = marked[0][0].where
    print(f"{where}: a region such as NA is read as a word; an empty one needs an empty cell", file=sys.stderr)


def _from_suite(path: Path) -> Stimuli:
    suite = read_suite(path)
    numbers = sorted({r.region_number for item in suite.items for c in item.conditions for r in c.regions})
    titles = [suite.region_meta.get(number, str(number)) for number in numbers]
    names = {n: title if titles.count(title) == 1 else f"{n} {title}" for n, title in zip(numbers, titles, strict=True)}
    sentences = []
    for item in suite.items:
        for condition in item.conditions:
            where = f"{path}, item {item.item_number}, {condition.condition_name}"
            regions = {
                names[r.region_number]: r.content for r in sorted(condition.regions, key=lambda r: r.region_number)
            }
            if len(regions) < len(condition.regions):
                raise PsylingError(f"{where}: a region's number comes twice")
            sentences.append(Stimulus(where, str(item.item_number), condition.condition_name, regions))
    return Stimuli(sentences, suite.formulas, suite.meta.metric, {str(number): name for number, name in names.items()})


def _from_table_or_lines(path: Path) -> list[Stimulus]:
    for columns, convert in [(_LONG, _from_long), (_WIDE, _from_wide), (_WHOLE, _from_whole)]:
        try:
            return convert(read_table(path, columns))
        except NoHeaderError:
            continue
    if path.suffix.lower() not in ("", ".txt"):
        raise PsylingError(
            f"{path}: found no header with a sentence column, or with item and condition before the regions"
        )
    lines = [(number, line) for number, line in enumerate(read_text(path).splitlines(), 1) if line.strip()]
    if tabbed := [number for number, line in lines if "\t" in line.strip()]:
        raise PsylingError(f"{path}, row {tabbed[0]}: it has tabs, but there is no header with item and condition")
    return _from_whole([Row(f"{path}, row {number}", {"sentence": line}) for number, line in lines])


def _from_whole(rows: list[Row]) -> list[Stimulus]:
    return [
        Stimulus(where, cells.get("item", str(number)), cells.get("condition", ""), {"sentence": cells["sentence"]})
        for number, (where, cells) in enumerate(rows, 1)
    ]


def _without_notes(names: list[str], rows: list[Row]) -> list[str]:
    """Refuses a column that is headed like a note, or that trails after every sentence has ended."""
    filled = [[(name, row.cells[name]) for name in names if row.cells.get(name)] for row in rows]
    ends = [max((i for i, (_, text) in enumerate(own) if _FINISHED.search(text)), default=None) for own in filled]
    suspects = [name for name in names if _NOTE_HEADING.fullmatch(heading_key(name))]
    if None not in ends:
        suspects += [name for own, end in zip(filled, ends, strict=True) for name, _ in own[(end or 0) + 1 :]]
    if suspects:
        raise PsylingError(
            f"{rows[0].where}: is the column '{suspects[0]}' part of the sentence? "
            "Remove it, or head the regions region1, region2 and so on"
        )
    return names


def _region_columns(others: list[str], rows: list[Row]) -> list[str]:
    """Those named as regions. Without any, a sentence column, and otherwise all of them."""
    named = [name for name in others if _REGION_HEADING.fullmatch(heading_key(name))]
    whole = [name for name in others if heading_key(name) == "sentence"]
    if not named or (whole and len(named) == 1):  # one alone may be the region of interest
        return whole or _without_notes(others, rows)
    between = others[others.index(named[0]) : others.index(named[-1])]
    if unnamed := [name for name in between if name not in named + whole]:
        raise PsylingError(
            f"{rows[0].where}: is the column '{unnamed[0]}' a region? Move it, or head it region_{unnamed[0]}"
        )
    for where, cells in rows:
        if whole and cells[whole[0]] and letters(cells[whole[0]]) != letters("".join(cells.get(n, "") for n in named)):
            raise PsylingError(f"{where}: its regions do not make up its sentence; mend it, or remove one of the two")
    if unread := [name for name in others if name not in named + whole]:
        print(f"Not part of the sentence: the column(s) {', '.join(unread)}", file=sys.stderr)
    return named


def _from_wide(rows: list[Row]) -> list[Stimulus]:
    others = [name for name in dict.fromkeys(name for row in rows for name in row.cells) if name not in _DESIGN]
    regions = _region_columns(others, rows)
    return [
        Stimulus(where, cells["item"], cells["condition"], {name: cells.get(name, "") for name in regions})
        for where, cells in rows
    ]


def _from_long(rows: list[Row]) -> list[Stimulus]:
    """A row for each region. Numbered regions go by their numbers, and others by their order in the file."""
    if all(row.cells["region"].isdecimal() for row in rows):
        ordered = sorted(rows, key=lambda row: (len(row.cells["region"]), row.cells["region"]))
    else:
        ordered = rows
    regions: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for where, cells in ordered:
        own = regions[cells["item"], cells["condition"]]
        if cells["region"] in own:
            raise PsylingError(f"{where}: this sentence has the region '{cells['region']}' twice")
        own[cells["region"]] = cells["text"]
    places = {(cells["item"], cells["condition"]): where for where, cells in rows}
    return [Stimulus(where, *key, regions[key]) for key, where in places.items()]
