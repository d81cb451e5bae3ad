"""Whether columns that nobody named make up one sentence. A doubt only ever refuses, and an option settles it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, takewhile
from typing import NamedTuple

from psyling.surprisals.stimuli import MISSING_MARKS
from psyling_data.io.table import heading_key
from psyling_data.text.language import letters
from psyling_data.text.regions import CHINESE

_FINISHED = re.compile(r"[.!?。！？]\W{0,3}$")
_TITLE = re.compile(r"\b(?:Mr|Mrs|Ms|Dr|Prof|St)\.$")
_NOTE_HEADING = re.compile(
    r"(?:notes?|remarks?|comments?|list|question|answer|group|label|factor|experiment|participant|id|rt|rating|cloze"
    r"|(?:un)?grammatical(?:ity)?|(?:im)?plausib(?:le|ility)|(?:un)?ambigu(?:ous|ity)|(?:un)?expected|(?:in)?correct"
    r"|good|bad|right|wrong|singular|plural|(?:mis)?match"
    r"|acceptability|frequency|length|category|structure|construction|\w+_(?:type|id|rating)|type)_?\d*"
)
_NUMBER = re.compile(r"[+-]?\d[\d.,]*(?:e[+-]?\d+)?%?", re.IGNORECASE)
_LABEL = re.compile(
    r"yes|no|y|n|true|false|sg|pl|singular|plural|(?:un)?gram(?:matical)?|(?:un)?amb(?:ig(?:uous)?)?|(?:mis)?match"
    r"|(?:im)?plaus(?:ible)?|filler|[b-hj-z]|[+-]\w+|\w+_\w+|[a-z]+\d+",
    re.IGNORECASE,
)
# With a capital, these begin an English sentence.
_OPENERS = re.compile(
    r"(?:The|An?|Th(?:is|at|ese|ose|ere|ey)|Wh(?:en|ile|o|at|ich|y|ere)|After|Before|Because|Although|Since|As|If|He"
    r"|She|It|We|You|My|His|Her|Our|Their|Some|Every|Each|Many|Most|No|Only|Yesterday|Today|Then|Did|Does|Do|Is|Was)\b"
)
_FUNCTION_WORD = re.compile(r"is|are|was|were|has|have|that|who|what|the|a|it|he|she|they|\w+sel(?:f|ves)", re.I)


class Doubt(NamedTuple):
    reason: str
    columns: list[str]  # those that seem to be no part of the sentence
    are_alternatives: bool = False  # whether each seems to be a sentence, or a target, of its own


def is_finished(text: str) -> bool:
    return bool(_FINISHED.search(text)) and not _TITLE.search(text)


def _mostly(truths: Iterable[bool]) -> bool:
    found = list(truths)
    return 2 * sum(found) > len(found)


def _filled(cells: Iterable[str]) -> list[str]:
    return [cell for cell in cells if cell and cell not in MISSING_MARKS]


def _all_match(pattern: re.Pattern[str], cells: Iterable[str]) -> bool:
    return bool(filled := set(_filled(cells))) and all(map(pattern.fullmatch, filled))


def are_labels(cells: Sequence[str]) -> bool:
    """Single words that recur, as a factor's levels do."""
    filled = _filled(cells)
    return len(set(filled)) < len(filled) and all(re.fullmatch(r"[\w+-]+", cell, re.ASCII) for cell in filled)


def _is_no_text(heading: str, cells: Sequence[str], conditions: Sequence[str]) -> bool:
    if _NOTE_HEADING.fullmatch(heading_key(heading)) or _all_match(_NUMBER, cells):
        return True
    if len(set(cells)) > 1 and all(cells) and not any(map(_FUNCTION_WORD.fullmatch, cells)):
        parts = ([name.casefold(), *heading_key(name).split("_")] for name in conditions)
        if all(cell.casefold() in own for cell, own in zip(cells, parts, strict=True)):
            return True
    levels = {cell.casefold() for cell in _filled(cells)}
    return _all_match(_LABEL, levels - {"a"}) and not levels <= {"a", "no"}


def _shared_start(first: str, second: str) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False))))


def _are_alike(first: str, second: str) -> bool:
    """As two versions of one sentence are."""
    shared = _shared_start(first, second) + _shared_start(first[::-1], second[::-1])
    return 3 * shared > 2 * min(len(first), len(second))


def _is_long(text: str) -> bool:
    return len(text.split()) > 2 or len(re.findall(CHINESE, text)) > 4


def _is_sentence(text: str) -> bool:
    return is_finished(text) and not text[0].islower() and (" " in text or bool(re.search(CHINESE, text)))


def _for_most(test: Callable[[str, str], bool], first: Sequence[str], second: Sequence[str]) -> bool:
    return _mostly(test(a, b) for a, b in zip(first, second, strict=True) if a and b)


def _repeats_the_others(columns: Mapping[str, Sequence[str]]) -> list[str]:
    rows = [list(map(letters, row)) for row in zip(*columns.values(), strict=True)]
    return [
        name
        for at, name in enumerate(columns)
        if len(columns) > 2 and _mostly(row[at] == "".join(row[:at] + row[at + 1 :]) != "" for row in rows)
    ]


def _alternatives(columns: Mapping[str, Sequence[str]]) -> list[str]:
    whole = [name for name, cells in columns.items() if _mostly(map(_is_sentence, _filled(cells)))]
    if whole[1:] and whole[0] == next(iter(columns)):
        return whole
    long = [name for name, cells in columns.items() if _mostly(map(_is_long, _filled(cells)))]
    alike = [pair for pair in combinations(long, 2) if _for_most(_are_alike, *map(columns.__getitem__, pair))]
    return list(dict.fromkeys(name for pair in alike for name in pair))


def _after_the_end(columns: Mapping[str, Sequence[str]]) -> list[str]:
    """Columns that trail after most sentences have ended, or that hold a sentence of their own there."""
    trailing: list[list[str]] = []
    for row in zip(*columns.values(), strict=True):
        filled = [(name, text) for name, text in zip(columns, row, strict=True) if _filled([text])]
        ends = [at for at, (_, text) in enumerate(filled) if is_finished(text)]
        while ends[1:] and ends[-2] == ends[-1] - 1 and letters(filled[ends[-1]][1]):
            ends.pop()
        if ends:
            trailing.append([name for name, text in filled[ends[-1] + 1 :] if letters(text)])
    is_usual = 2 * len(trailing) > len(next(iter(columns.values())))
    return list(dict.fromkeys(name for names in trailing for name in names)) if is_usual else []


def _before_the_start(columns: Mapping[str, Sequence[str]]) -> list[str]:
    """Columns that stand before the one where the sentence evidently starts."""
    names = list(columns)
    for at in range(1, len(names)):
        before, cells = columns[names[at - 1]], columns[names[at]]
        if not _mostly(cell[:1].isupper() and cell.split()[0] != "I" for cell in cells):
            continue
        if not _mostly(cell[-1].isalnum() for cell in before if cell):
            return []
        opens = _mostly(bool(_OPENERS.match(cell)) for cell in cells)
        lead = [columns[name] for name in names[:at]]
        are_factors = all(are_labels(own) and not all(map(_OPENERS.fullmatch, _filled(own))) for own in lead)
        is_name = _mostly(cell.istitle() for cell in lead[0]) and (at > 1 or len(set(lead[0])) > 4)
        if opens or (are_factors and not is_name):
            return names[:at]
    return []


def doubt_about(columns: Mapping[str, Sequence[str]], conditions: Sequence[str]) -> Doubt | None:
    """Takes each column's cells, in the file's order, and each row's condition."""
    suspects = [name for name, cells in columns.items() if _is_no_text(name, cells, conditions)]
    texts = {name: cells for name, cells in columns.items() if not _all_match(_NUMBER, cells)}
    suspects += _repeats_the_others({name: cells for name, cells in texts.items() if name not in suspects})
    sentences = _alternatives({name: cells for name, cells in texts.items() if not are_labels(cells)})
    versions = [name for name in sentences if not _mostly(cell.endswith("?") for cell in columns[name])]
    versions = versions if versions[1:] else sentences
    are_notes = set(suspects) & set(versions) == set(versions[1:])  # as a sentence's question is
    if versions and not are_notes:
        return Doubt(f"are '{versions[0]}' and '{versions[1]}' one text, or two to compare?", versions, True)
    for find in (_after_the_end, _before_the_start):
        if rest := {name: cells for name, cells in columns.items() if name not in suspects}:
            suspects += find(rest)
    ordered = [name for name in columns if name in suspects]
    return Doubt(f"is the column '{ordered[0]}' part of the sentence?", ordered) if ordered else None
