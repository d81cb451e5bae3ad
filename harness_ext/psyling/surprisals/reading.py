"""Reads a file of stimuli in whichever layout its headings, or the user's names for them, say."""

from collections.abc import Iterable
from pathlib import Path

from psyling.surprisals.joining import is_finished
from psyling.surprisals.linger import from_linger, is_linger
from psyling.surprisals.part_rows import from_region_rows, from_word_rows, has_several_positions
from psyling.surprisals.sentence_rows import BLIMP, REGION_HEADING, from_conditions, from_sentence_rows
from psyling.surprisals.sheet import Naming, Sheet
from psyling.surprisals.stimuli import WHOLE, Stimuli, Stimulus, checked
from psyling_data.errors import PsylingError
from psyling_data.io.columns import column_option, listed, matching
from psyling_data.io.syntaxgym import is_suite, read_suite
from psyling_data.io.table import TABLE_SUFFIXES, NoHeaderError, heading_key, read_text, read_whole

_ENOUGH = [{"sentence"}, {"context", "target"}, {"word", "position"}, {"region", "text"}, {"item", "condition"}]
_PLAIN_SUFFIXES = ("", ".txt")


class _StimulusHeader:
    """Remembers the row that is most like a header, for the message."""

    def __init__(self, naming: Naming) -> None:
        self.naming = naming
        self.nearest: list[str] = []
        self.nearness = (-1, 0)

    def _absent(self, cells: list[str]) -> list[str]:
        are_rows = {"region", "text"} <= self.naming.roles_among(cells)  # and then --regions names no columns
        wanted = [*self.naming.headings, *self.naming.conditions, *(() if are_rows else self.naming.regions)]
        return [heading for heading in wanted if not matching(heading, cells)]

    def are_in(self, cells: Iterable[str]) -> bool:
        headings = [cell.strip() or f"column_{at}" for at, cell in enumerate(cells, 1)]
        roles, absent, keys = self.naming.roles_among(headings), self._absent(headings), set(map(heading_key, headings))
        known = len(roles - self.naming.columns.keys()) - len(absent)
        nearness = (known + len(self._absent([])), sum(len(heading.split()) < 4 for heading in headings))
        if nearness > self.nearness:
            self.nearest, self.nearness = headings, nearness
        has_text = self.naming.regions or self.naming.conditions or self.naming.columns.get("target")
        is_numbered = "item" in roles and any(map(REGION_HEADING.fullmatch, keys - {"region_name", "region_number"}))
        return not absent and bool(has_text or is_numbered or keys >= set(BLIMP) or any(map(roles.issuperset, _ENOUGH)))

    def missing(self, where: str) -> PsylingError:
        has = f"; the headings are {listed(self.nearest)}" if self.nearest else ""
        if absent := self._absent(self.nearest):
            return NoHeaderError(f"{where}: no column is headed {absent[0]!r:.60}{has}")
        roles = self.naming.roles_among(self.nearest)
        pairs = [("word", "position"), ("position", "word"), ("region", "text"), ("context", "target")]
        options = [column_option(wanted) for role, wanted in pairs if role in roles][:1]
        options += [column_option("sentence"), "--regions A,B,C for its parts", "or --conditions A,B for minimal pairs"]
        return NoHeaderError(f"{where}: found no header that says where the text is; add {', '.join(options)}{has}")


def read_stimuli(path: Path, naming: Naming | None = None) -> Stimuli:
    return checked(_read(path, naming or Naming()), str(path))


def _read(path: Path, naming: Naming) -> Stimuli:
    suffix, is_named = path.suffix.lower(), naming != Naming()
    if suffix == ".json" and is_suite(path):
        if is_named:
            raise PsylingError(f"{path}: a SyntaxGym suite has no columns to name")
        return _from_suite(path)
    lines: list[tuple[str, str]] = []
    if not is_named and (suffix in _PLAIN_SUFFIXES or suffix not in TABLE_SUFFIXES):
        numbered = enumerate(map(str.strip, read_text(path).splitlines()), 1)
        if is_linger(lines := [(f"{path}, row {number}", text) for number, text in numbered if text]):
            return from_linger(lines)
    may_be_plain = suffix in _PLAIN_SUFFIXES and not is_named
    try:
        table = read_whole(path, _StimulusHeader(naming))
    except NoHeaderError as error:
        if not may_be_plain:
            raise
        if tabbed := [where for where, text in lines if "\t" in text]:
            raise PsylingError(f"{tabbed[0]}: it has tabs, but {str(error).removeprefix(f'{path}: ')}") from None
        return _from_lines(lines)
    if may_be_plain and not table.headings[1:] and is_finished(table.headings[0]):
        return _from_lines(lines)  # "Sentence." is one
    if not table.lines:
        raise PsylingError(f"{path}: no sentences")
    return _from_sheet(Sheet(table, naming))


def _from_sheet(sheet: Sheet) -> Stimuli:
    naming, is_whole = sheet.naming, sheet.is_named("sentence", "target")
    if naming.conditions or (set(map(heading_key, sheet.headings)) >= set(BLIMP) and not (is_whole or naming.regions)):
        return from_conditions(sheet)
    if not is_whole:
        if {"region", "text"} <= sheet.roles and not sheet.is_named("word"):
            return from_region_rows(sheet)
        has_words = {"word", "position"} <= sheet.roles and not naming.regions
        if sheet.is_named("word", "position") or (has_words and has_several_positions(sheet)):
            return from_word_rows(sheet)
    return from_sentence_rows(sheet)


def _from_lines(lines: list[tuple[str, str]]) -> Stimuli:
    return Stimuli([Stimulus(where, str(number), "", {WHOLE: text}) for number, (where, text) in enumerate(lines, 1)])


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
