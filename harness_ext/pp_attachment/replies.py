"""Finds the label in a reply."""

import re

from datasets_builder.language import letters
from harness_ext.pp_attachment.prompts import PROMPTS
from harness_ext.thinking import both_ends, without_thinking

_LABEL = r"\b(noun|verb)\b"
_REJECTED = re.compile(
    rf"(?:\bnot\b|n't\b|rather than|instead of)[^.,;:\n]{{0,40}}?{_LABEL}"
    rf"|\b(?:noun|verb)(?: or (?:the |a )?|/)(?:noun|verb)\b"
)
_LABELLED_SENTENCE = re.compile(
    rf"sentence\W{{0,3}}:([^\n]{{1,2000}})\n\W{{0,9}}(?:phrase\W{{0,3}}:[^\n]{{1,500}}\n\W{{0,9}})?attachment\W{{1,9}}{_LABEL}"
)
_INSTRUCTION = re.compile("|".join(re.escape(t.partition("\n")[0].lower()) for own in PROMPTS.values() for t in own))
_IS = rf"(?: is|[*_ ]{{0,3}}[:=→–—-])[^a-z.!?]{{0,9}}(?:to )?(?:the )?{_LABEL}"
_ANSWER = re.compile(
    rf"(?:answer|^[^a-z\n]{{0,9}}attachment)(?:{_IS}|[*_ ]{{0,3}}\n[\W_]{{0,9}}{_LABEL})", re.MULTILINE
)
# From the plainest of the other ways to state it to the least plain.
_STATEMENTS = [
    re.compile(rf"\A[\W_]*{_LABEL}(?: attachment)?[^\w\n]*(?:[\n.,;:(—–-]|because|\Z)"),
    re.compile(rf"(?<!noun )(?<!verb )attachment{_IS}"),
    re.compile(
        rf"(?:attach(?:es|ed)? to|modif(?:ies|ying)|describ(?:es|ing))\W{{1,5}}(?:\w+\W{{1,5}}){{0,2}}?{_LABEL}"
    ),
    re.compile(rf"{_LABEL}[ -]attach"),
]


def read_label(reply: str, sentence: str, chat: bool = True) -> str | None:
    """N or V, or None if the reply gives neither or both. A completion ends with its first line."""
    text = without_thinking(reply).strip().lower() if chat else reply.lstrip(" ").partition("\n")[0].lower()
    if text.strip(" .*'\"") in ("n", "v"):
        return text.strip(" .*'\"").upper()
    # A model may repeat the prompt's examples, or make up more. Their labels are not this sentence's.
    text = _LABELLED_SENTENCE.sub(lambda shown: shown[0] * (letters(shown[1]) == letters(sentence)), both_ends(text))
    text = _REJECTED.sub("", _INSTRUCTION.sub("", text))
    if stated := _ANSWER.findall(text):
        return "".join(stated[-1])[0].upper()  # a model may change its mind
    # A passing mention is an answer only in a short reply.
    mentions = re.findall(_LABEL, text) if len(text.split()) < 8 else []
    for found in (*(set(statement.findall(text)) for statement in _STATEMENTS), set(mentions)):
        if found:
            return str(found.pop()[0].upper()) if len(found) == 1 else None
    return None
