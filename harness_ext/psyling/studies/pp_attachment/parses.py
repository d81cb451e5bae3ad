"""Reads an attachment off any parser's bracketed tree. Only its spans count, so it needs no labels."""

import re
from typing import NamedTuple

from psyling_data.studies.pp_attachment.rows import AttachmentRow
from psyling_data.text.language import letters

_TOKEN = re.compile(r"[()]|[^\s()]+")
_ESCAPED_BRACKET = re.compile(r"-[LR][RSC]B-")


class Bracketing(NamedTuple):
    text: str  # its `letters`
    spans: set[tuple[int, int]]  # over those letters; each word has one


def read_bracketing(tree: str, labelled: bool) -> Bracketing:
    """With `labelled`, a token right after an opening bracket is no word. Raises ValueError if it is not one tree."""
    text, spans, previous, label = "", set(), "", ""
    starts: list[int] = []
    for token in _TOKEN.findall(tree):
        if (previous and not starts) or (not previous and token != "("):
            raise ValueError
        if token == "(":
            starts.append(len(text))
        elif token == ")":
            spans.add((starts.pop(), len(text)))
        elif labelled and previous == "(":
            label = token
        elif label != "-NONE-" and not _ESCAPED_BRACKET.fullmatch(token):
            spans.add((len(text), len(text := text + letters(token))))
        if token == ")":
            label = ""
        previous = token
    if starts or not previous:
        raise ValueError
    return Bracketing(text, spans)


def classify(spans: set[tuple[int, int]], row: AttachmentRow) -> tuple[str, str | None]:
    """The parse's class, and its attachment if it has one."""
    at = row["offsets"]
    start = at["preposition"]
    ends = [end for first, end in spans if first == start and end >= at["after"]]
    if not ends:
        return "pp_not_found", None
    end = max(ends)
    # The smallest phrase that takes the PP together with something before it.
    first, last = min(
        ((a, b) for a, b in spans if a < start and b >= end), key=lambda span: span[1] - span[0], default=(start, end)
    )
    if at["object"] <= first <= at["noun"]:
        label, is_whole = "N", first == at["object"]
    elif first <= at["verb"]:
        label, is_whole = "V", first == at["verb"]
    else:
        return "other_parse", None
    has_verb_phrase = any(a == at["verb"] and b >= last for a, b in spans)
    has_complement = any(a == at["complement"] and b >= at["after"] for a, b in spans)
    is_correct = is_whole and has_verb_phrase and has_complement and (at["object"], start) in spans
    return "correct_parse" if is_correct else "partial_parse", label
