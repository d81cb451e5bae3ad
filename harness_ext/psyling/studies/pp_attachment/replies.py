"""Finds the label in a reply."""

import re

from psyling.scoring.short_answers import AnswerReader, plain_reply
from psyling.studies.pp_attachment.prompts import PROMPTS
from psyling_data.text.language import letters

_LABEL = r"\b(noun|verb)\b"
_REJECTED = re.compile(
    rf"(?:\bnot\b|n't\b|rather than|instead of)[^.,;:\n]{{0,40}}?{_LABEL}"
    rf"|\b(?:noun|verb)(?: or (?:the |a )?|/)(?:noun|verb)\b"
)
_LABELLED_SENTENCE = re.compile(
    rf"sentence\W{{0,3}}:([^\n]{{1,2000}})\n\W{{0,9}}(?:phrase\W{{0,3}}:[^\n]{{1,500}}\n\W{{0,9}})?attachment\W{{1,9}}{_LABEL}"
)
_INSTRUCTION = re.compile("|".join(re.escape(t.partition("\n")[0].lower()) for own in PROMPTS.values() for t in own))
# A reply that weighs both readings heads a line with each.
_OPTION = re.compile(rf"^[^a-z\n]{{0,9}}{_LABEL}(?: attachment| reading)?[*_ ]{{0,3}}[:(—–-].*", re.MULTILINE)
_READER = AnswerReader(
    _LABEL,
    name=r"(?<!noun )(?<!verb )attachment",
    opening=r"(?: attachment| phrase)?[^\w\n]*(?:[\n.,;:(—–-]|because|\Z)",
    verdicts=[rf"\b(?:is|it's)(?: \w+ly)?(?: an?| a case of| an example of)?\W{{1,4}}{_LABEL}\W{{1,3}}attach"],
    hints=[
        r"(?:attach(?:es|ed)? to|modif(?:ies|ying|ier of)|describ(?:es|ing)|goes with)"
        rf"\W{{1,5}}(?:\w+\W{{1,5}}){{0,2}}?{_LABEL}"
    ],
)


def read_label(reply: str, sentence: str, chat: bool = True) -> str | None:
    """N or V, or None if the reply gives neither or both."""
    text = plain_reply(reply, chat)
    if text.strip(" .*'\"") in ("n", "v"):
        return text.strip(" .*'\"").upper()
    # A model may repeat the prompt's examples, or make up more. Their labels are not this sentence's.
    text = _LABELLED_SENTENCE.sub(lambda shown: shown[0] if letters(shown[1]) == letters(sentence) else "", text)
    text = _REJECTED.sub("", _INSTRUCTION.sub("", text))
    if len(set(_OPTION.findall(text))) > 1:
        text = _OPTION.sub("", text)
    # A passing mention is an answer only in a short reply.
    mentions = set(re.findall(_LABEL, text)) if len(text.split()) < 8 else set()
    label = _READER.read(text) or (mentions.pop() if len(mentions) == 1 else None)
    return label and label[0].upper()
