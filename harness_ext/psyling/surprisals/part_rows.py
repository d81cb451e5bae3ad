"""Tables with a row for each word, or for each region."""

import re
from collections import defaultdict
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from psyling.surprisals.joining import is_finished
from psyling.surprisals.sheet import Sheet, cell, list_option, whole_number
from psyling.surprisals.stimuli import WHOLE, GivenWord, Stimuli, Stimulus, regions_of
from psyling_data.errors import PsylingError
from psyling_data.io.columns import column_option
from psyling_data.io.table import Line
from psyling_data.text.language import letters

Key = tuple[str, str]  # an item and a condition


def _by_text(sheet: Sheet, item: int | None, condition: int | None) -> dict[Key, list[Line]]:
    texts = defaultdict(list)
    for line in sheet.lines:
        texts[cell(line, item, "1"), cell(line, condition)].append(line)
    return texts


def has_several_positions(sheet: Sheet) -> bool:
    """Otherwise `word` and `position` describe one word of a sentence that other columns hold."""
    position = sheet.find("position")
    texts = _by_text(sheet, sheet.find("item"), sheet.find("condition")).values()
    return any(len({cell(line, position) for line in lines}) > 1 for lines in texts)


def _position(sheet: Sheet, line: Line, column: int) -> int:
    if (number := whole_number(line.cells[column])) is None:
        raise PsylingError(f"{sheet.where(line)}: the position must be a whole number, not {line.cells[column]!r:.40}")
    return number


def _one_text(sheet: Sheet, lines: list[Line], columns: Iterable[int | None], what: str) -> None:
    """Several rows for one part, as one for each participant, must agree."""
    for line in lines[1:]:
        if any(cell(line, column) != cell(lines[0], column) for column in columns):
            raise PsylingError(
                f"{sheet.where(line)}: this text has {what} twice, and row {lines[0].number} differs; mend it, or name "
                f"the columns that tell texts apart with {column_option('item')} and {column_option('condition')}"
            )


def _in_numerical_order(key: Key) -> list[tuple[int, str]]:
    return [(len(part) if part.isdecimal() else 0, part) for name in key for part in re.split(r"(\d+)", name)]


def from_word_rows(sheet: Sheet) -> Stimuli:
    """The rows' order does not matter."""
    item, condition = sheet.take("item"), sheet.take("condition")
    word, position = sheet.require("word"), sheet.require("position")
    region, texts, sentences = sheet.take("region"), _by_text(sheet, item, condition), []
    context = sheet.find("context")
    if not sheet.is_named("context") and any(len({cell(line, context) for line in own}) > 1 for own in texts.values()):
        context = None  # it has each word's own, which the words before it give anyway
    elif context is not None:
        sheet.take_context(word)
    for key in sorted(texts, key=_in_numerical_order):
        by_position, words = defaultdict(list), []
        for line in texts[key]:
            by_position[_position(sheet, line, position)].append(line)
        for number, lines in sorted(by_position.items()):
            _one_text(sheet, lines, (word, region), f"the position {number}")
            if not lines[0].cells[word]:
                raise PsylingError(f"{sheet.where(lines[0])}: the word is empty")
            name = cell(lines[0], region, WHOLE) or "other"
            words.append(GivenWord(name, lines[0].cells[word], number, tuple(line.cells for line in lines)))
        _one_text(sheet, texts[key], [context], "a context")
        where = f"{sheet.path}, item {key[0]}" + (f", {key[1]}" if key[1] else "")
        where = where if key[0] else sheet.where(texts[key][0])
        sentences.append(Stimulus(where, *key, regions_of(words), cell(texts[key][0], context), words))
    _refuse_gaps(sentences)
    return sheet.stimuli(sentences)


def _refuse_gaps(texts: list[Stimulus]) -> None:
    """Reading times are often filtered, and the words after a lost one would be scored in the wrong context."""
    first = min((text.words[0].position for text in texts), default=1)
    starts = {min(first, 1)}
    if len({text.words[0].position for text in texts}) == len(texts):  # the count may run on from text to text
        starts |= {text.words[-1].position + 1 for text in texts}
    for text in texts:
        numbers = [word.position for word in text.words]
        lost = [before + 1 for before, after in pairwise(numbers) if after > before + 1]
        if lost := lost if numbers[0] in starts else [min(first, 1)]:
            raise PsylingError(
                f"{text.where}: no row has the position {lost[0]}; the model must read every word, so add it, "
                "with its other cells empty"
            )


def from_region_rows(sheet: Sheet) -> Stimuli:
    item, condition = sheet.require("item"), sheet.take("condition")
    region, text = sheet.require("region"), sheet.require("text")
    context = sheet.take_context(text)
    is_placed = sheet.is_named("position") or ("position" in sheet.roles and has_several_positions(sheet))
    position = sheet.take("position") if is_placed else None
    given = _given_order(sheet, region)
    sentences = []
    for key, lines in _by_text(sheet, item, condition).items():
        if position is not None:
            lines.sort(key=lambda line: _position(sheet, line, position))
        elif given:
            lines.sort(key=lambda line: given[line.cells[region]])
        by_region = defaultdict(list)
        for line in lines:
            by_region[line.cells[region]].append(line)
        for name, own in by_region.items():
            if not name:
                raise PsylingError(f"{sheet.where(own[0])}: its region is empty")
            _one_text(sheet, own, (text, position), f"the region '{name}'")
        _one_text(sheet, lines, [context], "a context")
        regions = {name: own[0].cells[text] for name, own in by_region.items()}
        rows = {name: [line.cells for line in own] for name, own in by_region.items()}
        sentences.append(Stimulus(sheet.where(lines[0]), *key, regions, cell(lines[0], context), region_rows=rows))
    if position is None and not given:
        _refuse_shuffled(sentences)
    return sheet.stimuli(sentences)


def _given_order(sheet: Sheet, region: int) -> dict[str, float]:
    """From --regions, or from names that differ only in their numbers."""
    names = dict.fromkeys(sheet.cells(region))
    if listed := [name.strip() for name in sheet.naming.regions]:
        if odd := [*(name for name in names if name not in listed), *(name for name in listed if name not in names)]:
            raise PsylingError(f"{sheet.path}: --regions must list the file's regions, and they differ in '{odd[0]}'")
        return {name: index for index, name in enumerate(listed)}
    found = [re.fullmatch(r"(\D*|(?i:r|region)[ _]?)(\d{1,9}(?:\.0+)?)([ _:-]\D*)?", name, re.ASCII) for name in names]
    numbered = [match for match in found if match]
    if len(numbered) < len(names) or len({letters(match[1]) for match in numbered}) > 1:
        return {}
    return {match[0]: float(match[2]) for match in numbered}


def _seems_shuffled(sentence: Stimulus) -> bool:
    names = [name for name, text in sentence.regions.items() if letters(text)]
    texts = [sentence.regions[name] for name in names]
    if not texts[1:]:
        return False
    goes_on = any(is_finished(before) and after[0].islower() for before, after in pairwise(texts))
    ends_early = not is_finished(" ".join(sentence.parts).strip())
    starts_late = texts[0][0].islower() and any(text[0].isupper() for text in texts[1:])
    is_sorted = names == sorted(names, key=str.casefold)
    return (starts_late and (is_sorted or any(map(is_finished, texts)))) or (goes_on and (ends_early or is_sorted))


def _refuse_shuffled(sentences: list[Stimulus]) -> None:
    """Named regions go by the file's order. Conditions may differ in it, as in a study of word order."""
    orders = defaultdict[str, dict[tuple[str, ...], Stimulus]](dict)
    for sentence in sentences:
        orders[sentence.condition].setdefault(tuple(sentence.regions), sentence)
    doubtful = [sentence for sentence in sentences if _seems_shuffled(sentence)]
    for own in orders.values():
        graph = TopologicalSorter[str]()
        for before, after in (pair for order in own for pair in pairwise(order)):
            graph.add(after, before)
        try:
            graph.prepare()
        except CycleError:
            doubtful.append(list(own.values())[-1])
    if doubtful:
        sound = next((sentence for sentence in sentences if not _seems_shuffled(sentence)), None)
        names = dict.fromkeys(name for sentence in [sound or doubtful[0], *sentences] for name in sentence.regions)
        raise PsylingError(
            f"{doubtful[0].where}: is {' '.join(doubtful[0].parts)!r:.80} in order? List the regions in reading order, "
            + (f"as in {list_option('--regions', names)}" if sound else f"with --regions (they are {', '.join(names)})")
            + f", or number them and add {column_option('position')}"
        )
