"""Finds the label in a reply."""

import re

from harness_ext.thinking import both_ends, without_thinking

_LABEL = r"\b(noun|verb)\b"
_REJECTED = re.compile(
    rf"(?:\bnot\b|n't\b|rather than|instead of)[^.,;:\n]{{0,40}}?{_LABEL}"
    rf"|\b(?:noun|verb)(?: or (?:the |a )?|/)(?:noun|verb)\b"
)
# From the plainest statement of an answer to the least plain.
_STATEMENTS = [
    re.compile(rf"(?:attachment|answer)(?: is)?[\W_]{{1,9}}(?:the )?{_LABEL}"),
    re.compile(rf"\A[\W_]*{_LABEL}(?: attachment)?[^\w\n]*(?:[\n.,;(—–-]|because|\Z)"),
    re.compile(
        rf"(?:attach(?:es|ed)? to|modif(?:ies|ying)|describ(?:es|ing))\W{{1,5}}(?:\w+\W{{1,5}}){{0,2}}?{_LABEL}"
    ),
]


def read_label(reply: str, chat: bool = True) -> str | None:
    """N or V, or None if the reply gives neither or both. A completion ends with its first line."""
    text = without_thinking(reply).strip().lower() if chat else reply.lstrip(" ").partition("\n")[0].lower()
    if text.strip(" .*'\"") in ("n", "v"):
        return text.strip(" .*'\"").upper()
    text = _REJECTED.sub("", both_ends(text))
    if stated := _STATEMENTS[0].findall(text):
        return str(stated[-1][0].upper())  # earlier ones may be the prompt's examples
    # A passing mention is an answer only in a short reply.
    mentions = re.findall(_LABEL, text) if len(text.split()) < 8 else []
    for found in (*(set(statement.findall(text)) for statement in _STATEMENTS[1:]), set(mentions)):
        if found:
            return str(found.pop()[0].upper()) if len(found) == 1 else None
    return None
