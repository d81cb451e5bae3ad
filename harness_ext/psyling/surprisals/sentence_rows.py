"""Tables with a row for each sentence: whole, in a column for each region, or in a column for each condition."""

import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from psyling.surprisals.alignment import split_words
from psyling.surprisals.joining import are_labels, doubt_about, is_finished
from psyling.surprisals.sheet import Sheet, cell, list_option, whole_number
from psyling.surprisals.stimuli import MISSING_MARKS, WHOLE, GivenWord, Stimuli, Stimulus, regions_of
from psyling_data.errors import PsylingError
from psyling_data.io.columns import column_option
from psyling_data.io.table import Line, heading_key
from psyling_data.text.language import letters
from psyling_data.text.regions import join_regions

BLIMP = ("sentence_good", "sentence_bad")
CRITICAL = ("target", "target+1", "target+2")
REGION_HEADING = re.compile(r"region_?\w+|r_?\d+")
_FROM_ZERO = re.compile(r"(?<!\d)(?:0|zero)_?(?:idx|ind|based)")
_JUDGED_ROWS = 200  # enough to tell a column's kind
MOST_UNNAMED = 200  # columns


def from_conditions(sheet: Sheet) -> Stimuli:
    """Minimal pairs. Where the items recur under a condition column, the two kinds of condition are crossed."""
    names = sheet.naming.conditions or BLIMP
    columns = sheet.take_as("conditions", list(map(sheet.at, names)))
    item, context = sheet.take("item", "pairid", "pair_id"), sheet.take_context(columns[0])
    positions = _position_columns(sheet, len(columns))
    recur = item is not None and len(set(sheet.cells(item))) < len(sheet.lines)
    group = sheet.take("condition", "uid") if recur or sheet.is_named("condition") else None
    region, sentences, groups = WHOLE if context is None else "target", [], defaultdict[str, dict[str, None]](dict)
    for number, line in enumerate(sheet.lines, 1):
        if not (prefix := cell(line, group)) and group is not None:
            raise PsylingError(f"{sheet.where(line)}: its condition is empty")
        for name, column, position in zip(names, columns, positions, strict=True):
            if line.cells[column] in ("", *MISSING_MARKS):
                raise PsylingError(f"{sheet.where(line)}: it has no text in '{name}'")
            condition = f"{prefix}/{name}" if prefix else name
            groups[prefix][condition] = None
            found = _stimulus(sheet, line, cell(line, item, str(number)), condition, {region: column}, context)
            sentences.append(_around_target(found, sheet, line, position))
    stimuli = _with_targets(sheet.stimuli(sentences))
    stimuli.groups, stimuli.are_minimal_pairs = list(map(list, groups.values())), not stimuli.critical
    return stimuli


def from_sentence_rows(sheet: Sheet) -> Stimuli:
    named = sheet.take_as("regions", list(map(sheet.at, sheet.naming.regions))) if sheet.naming.regions else []
    item, condition = sheet.take("item"), sheet.take("condition")
    columns = named or _numbered_regions(sheet) or _unnamed_regions(sheet)
    if columns:
        sheet.taken["regions"] = columns
        regions, position = dict(zip(sheet.naming.regions or _names(sheet, columns), columns, strict=True)), None
        if len(regions) < len(columns):
            raise PsylingError(f"{sheet.header_place}: two columns are named alike; give each region its own heading")
    else:
        role = _text_role(sheet)
        regions, [position] = {role: sheet.require(role)}, _position_columns(sheet, 1)
    context = sheet.take_context(next(iter(regions.values())))
    sentences = []
    for number, line in enumerate(sheet.lines, 1):
        found = _stimulus(sheet, line, cell(line, item, str(number)), cell(line, condition), regions, context)
        sentences.append(_around_target(found, sheet, line, position))
    if columns:
        _question_ditto_gaps(sentences, are_named=bool(named))
    if "sentence" in sheet.taken and not sheet.is_named("sentence"):
        _refuse_other_kinds_of_row(sheet, sentences)
    stimuli = _with_targets(sheet.stimuli(sentences))
    is_plain = sheet.naming.regions or sheet.naming.columns or WHOLE in regions or stimuli.critical
    if context is not None and not is_plain and not REGION_HEADING.fullmatch(heading_key(next(iter(regions)))):
        # A formula counts the columns as they stand, and the context is the first.
        stimuli.region_numbers = {str(number): name for number, name in enumerate(regions, 2)}
    return stimuli


def _question_ditto_gaps(sentences: list[Stimulus], are_named: bool) -> None:
    """Saving as CSV empties all but the first of merged cells, and people leave out what the row above says."""
    for above, own in pairwise(sentences):
        starts_late = not own.parts[0] and "".join(own.parts)[:1].islower()
        if own.item == above.item and above.parts[0][:1].isupper() and starts_late:
            doubt = f"{own.where}: it reads {join_regions(own.parts)!r:.60}, since an empty cell is an empty region"
            if not are_named:
                option = list_option("--regions", own.regions)
                raise PsylingError(f"{doubt}; fill in what it shares with the row above, or confirm with {option}")
            print(doubt, file=sys.stderr)
            return


def _refuse_other_kinds_of_row(sheet: Sheet, sentences: list[Stimulus]) -> None:
    """A corpus may number its sentences in a column of that name, or repeat the sentence beside each word."""
    [column] = sheet.taken["sentence"]
    are_repeated = len({(own.item, own.condition) for own in sentences}) < len(sentences)
    are_numbers = all(whole_number(text) is not None for text in sheet.cells(column))
    if "word" in sheet.roles and (are_repeated or are_numbers):
        raise PsylingError(
            f"{sheet.header_place}: is each row a word, or a sentence? "
            f"Add {column_option('position')}, or {column_option('sentence', sheet.headings[column])}"
        )
    if are_numbers:
        raise PsylingError(
            f"{sheet.header_place}: '{sheet.headings[column]}' holds only numbers; "
            f"name the text with {column_option('sentence')} or --regions A,B,C"
        )


def _stimulus(
    sheet: Sheet, line: Line, item: str, condition: str, regions: dict[str, int], context: int | None
) -> Stimulus:
    texts = {name: line.cells[column] for name, column in regions.items()}
    return Stimulus(sheet.where(line), item, condition, texts, cell(line, context), rows=[line.cells])


def _text_role(sheet: Sheet) -> str:
    if sheet.is_named("sentence") and sheet.is_named("target"):
        raise PsylingError(
            f"a target is text after a context; for a word within the sentence, give {column_option('target_position')}"
        )
    if sheet.is_named("sentence", "target"):
        return "sentence" if sheet.is_named("sentence") else "target"
    if {"context", "target", "sentence"} <= sheet.roles:
        raise PsylingError(
            f"{sheet.header_place}: is the target or the sentence to be scored? "
            f"Add {column_option('target', 'target')}, or {column_option('sentence', 'sentence')}"
        )
    return "target" if {"context", "target"} <= sheet.roles else "sentence"


def _has_design(sheet: Sheet) -> bool:
    return {"item", "condition"} <= sheet.taken.keys()


def _numbered_regions(sheet: Sheet) -> list[int]:
    """The columns that are headed like region1 or r1."""
    if sheet.is_named("sentence", "target"):
        return []
    free, whole = _unnamed(sheet), sheet.find("sentence")
    found = [column for column in free if REGION_HEADING.fullmatch(heading_key(sheet.headings[column]))]
    if not found or (whole is not None and not (found[1:] and _has_design(sheet))):
        return []  # one alone may be the region of interest
    aside = [*found, whole, sheet.find("context")]
    if between := [column for column in free if found[0] < column < found[-1] and column not in aside]:
        without, with_it = (list_option("--regions", _names(sheet, own)) for own in (found, sorted(found + between)))
        name = sheet.headings[between[0]]
        raise PsylingError(f"{sheet.header_place}: is the column '{name}' a region? Add {with_it}, or {without}")
    numbers = [re.fullmatch(r"\D+(\d{1,9})", sheet.headings[column]) for column in found]
    if all(numbers):
        found = [column for _, column in sorted(zip((int(n[1]) for n in numbers if n), found, strict=True))]
    for line in sheet.lines:
        if (text := cell(line, whole)) and letters(text) != letters("".join(line.cells[column] for column in found)):
            raise PsylingError(
                f"{sheet.where(line)}: its regions do not make up its sentence; mend it, or add "
                f"{list_option('--regions', _names(sheet, found))} or {column_option('sentence', 'sentence')}"
            )
    return found


def _names(sheet: Sheet, columns: Sequence[int]) -> list[str]:
    return [sheet.headings[column] for column in columns]


def _unnamed(sheet: Sheet) -> list[int]:
    """Without the row names that R and pandas write first."""
    named = set(map(sheet.at, sheet.naming.headings))
    return [at for at in sheet.free if at not in named and not sheet.unheaded.issuperset(range(at + 1))]


def _unnamed_regions(sheet: Sheet) -> list[int]:
    """In a table with an item and a condition but no sentence, all the other columns, if they make up one."""
    if "sentence" in sheet.roles or sheet.is_named("target") or not _has_design(sheet):
        return []
    columns, context = _unnamed(sheet), sheet.find("context")
    if columns[1:] and context == columns[0]:
        del columns[0]
    if not columns:
        return []
    if len(columns) > MOST_UNNAMED:
        raise PsylingError(f"{sheet.header_place}: over {MOST_UNNAMED} columns; name the sentence's with --regions")
    texts = {sheet.headings[at]: sheet.cells(at)[:_JUDGED_ROWS] for at in columns}
    if len(texts) < len(columns):
        twice = next(name for name in texts if _names(sheet, columns).count(name) > 1)
        raise PsylingError(f"{sheet.header_place}: two columns are named '{twice}'; give each its own heading")
    doubt = doubt_about(texts, sheet.cells(sheet.taken["condition"][0])[:_JUDGED_ROWS])
    suspects = doubt.columns if doubt else []
    likely = [at for at in columns if sheet.headings[at] not in suspects and at != context]
    if context is not None and (target := sheet.find("target")) is not None and _stands_alone(sheet, target, likely):
        return []
    if doubt and doubt.are_alternatives:
        parts = suspects if any(map(is_finished, texts[suspects[-1]])) else texts
        raise PsylingError(
            f"{sheet.header_place}: {doubt.reason} To compare them, add {list_option('--conditions', suspects)}; "
            f"to join them, add {list_option('--regions', parts)}"
        )
    reason = doubt.reason if doubt else None
    if unheaded := [at for at in columns if at in sheet.unheaded]:
        reason = f"is the column without a heading, {sheet.headings[unheaded[0]]}, part of the sentence?"
    if reason:
        remedy = list_option("--regions", _names(sheet, likely) or ["A", "B", "C"])
        if "word" in sheet.roles:
            remedy += f"; or for a row for each word, add {column_option('position')}"
        elif context is not None and context not in columns:
            remedy += f"; or to compare targets, add {list_option('--conditions', ['A', 'B'])}"
        raise PsylingError(f"{sheet.header_place}: {reason} Name the columns that are, as in {remedy}")
    return columns


def _stands_alone(sheet: Sheet, target: int, likely: list[int]) -> bool:
    """Whether a context's target is all of the text, or one region among others."""
    others = [sheet.cells(at) for at in likely if at != target]
    if any(at < target for at in likely):
        return False
    if all(map(is_finished, sheet.cells(target))):
        return True
    return all(are_labels(cells) or not any(cells) for cells in others)


def _position_columns(sheet: Sheet, count: int) -> Sequence[int | None]:
    headings = sheet.naming.headings_for("target_position")
    if not headings[1:]:
        return [sheet.take("target_position")] * count
    if len(headings) != count:
        raise PsylingError(f"--column target_position takes one heading, or one for each of the {count} conditions")
    return sheet.take_as("target_position", list(map(sheet.at, headings)))


def _around_target(sentence: Stimulus, sheet: Sheet, line: Line, column: int | None) -> Stimulus:
    """Sets the critical word and the two after it apart. A filler has no position, and stays whole."""
    if column is None or (text := line.cells[column]) in ("", *MISSING_MARKS) or not any(sentence.parts):
        return sentence
    heading, first, number = sheet.headings[column], sheet.naming.count_from, whole_number(text)
    if first is None and (number == 0 or _FROM_ZERO.search(heading_key(heading))):
        raise PsylingError(f"{sentence.where}: is the first word 0 or 1 in '{heading}'? Add --count-from 0, or 1")
    words, first = split_words(*sentence.regions.values()), 1 if first is None else first
    if number is None or not 0 <= (target := number - first) < len(words):
        unnamed = (
            "" if sheet.is_named("target_position") else f"; to pass it through, add --column {heading_key(heading)}="
        )
        raise PsylingError(
            f"{sentence.where}: '{heading}' must be a word's number from {first} to {len(words) - 1 + first}, "
            f"not {text!r:.40}{unnamed}"
        )
    names = ["before"] * target + list(CRITICAL) + ["after"] * len(words)
    sentence.words = [GivenWord(names[at], word, at + 1) for at, word in enumerate(words)]
    sentence.regions = regions_of(sentence.words)
    return sentence


def _with_targets(stimuli: Stimuli) -> Stimuli:
    if "target_position" not in stimuli.taken:
        return stimuli
    stimuli.critical = CRITICAL
    targets = defaultdict[str, dict[str, str]](dict)
    for sentence in stimuli.sentences:
        if sentence.words:
            targets[sentence.item].setdefault(letters(sentence.regions["target"]), sentence.regions["target"])
    if unlike := [(item, list(own.values())) for item, own in targets.items() if len(own) > 1]:
        item, words = unlike[0]
        print(
            f"In {len(unlike)} of {len(targets)} items the target is not the same word in all conditions, "
            f"as in item {item}: {', '.join(words[:6])}. Check the positions if it should be.",
            file=sys.stderr,
        )
    return stimuli
