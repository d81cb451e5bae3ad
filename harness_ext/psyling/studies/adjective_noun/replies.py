"""Finds the rating in a reply."""

import re

from psyling.scoring.short_answers import AnswerReader, plain_reply
from psyling.studies.adjective_noun.prompts import SCALE

_NUMBER = r"(?<![\w.])(\d{1,3}(?:\.\d{1,3})?)(?!\w|\.\d)"
_SCALE = re.compile(r"\b1(?: \([^)\n]{0,40}\))? ?(?:to|-|–|and) ?7\b(?: \([^)\n]{0,40}\))?|(?:/|out of) ?7\b|\b7-point")
_LIST_NUMBER = re.compile(r"^\d\. (?=\S)", re.MULTILINE)
_RANGE = re.compile(r"\b\d ?(?:-|–|or|to) ?\d\b")
_RATED_PHRASE = re.compile(r"phrase\W{0,3}:\W{0,6}(\w[\w' -]{0,60}\w)\W{1,9}rating\W{1,9}\d+")
_WORDS = ("one", "two", "three", "four", "five", "six", "seven")
_SPELT = re.compile(rf"(?:\A|(?<=\bit a )|(?<=rating: ))({'|'.join(_WORDS)})(?=[.,!]|$)", re.MULTILINE)
_LEGEND = re.compile(r"(?:rating )?\b[17](?: ?=| means| being)|rating [17]:")
_READER = AnswerReader(
    _NUMBER,
    name="rating|score",
    opening=r"(?<!1)|(?!\. \S)",  # "1. " may start a list
    verdicts=[
        r"\b(?:rate|give|gets|deserves|earns)"
        rf"(?: (?:it|this|that|the)(?: phrase| one)?| \W{{1,3}}[a-z -]{{1,60}}\W{{1,3}})?"
        rf"(?: as| at)?(?: an?)?(?: (?:rating|score) of)?\W{{1,4}}{_NUMBER}"
    ],
    hints=[rf"(?:rating|score)(?: of)?\W{{1,4}}{_NUMBER}", _NUMBER],
)


def read_rating(reply: str, phrase: str, chat: bool = True) -> float | None:
    """None unless the reply gives the phrase one number on the scale."""
    text = _SPELT.sub(lambda word: str(_WORDS.index(word[1]) + 1), plain_reply(reply, chat))
    text = _RANGE.sub("0", _LEGEND.sub("", _SCALE.sub("", text)))
    # A model may repeat the prompt's examples, or make up more. Their ratings are not this phrase's.
    text = _RATED_PHRASE.sub(lambda rated: rated[0] if rated[1] == phrase.lower() else "", text)
    if len(_LIST_NUMBER.findall(text)) > 1:
        text = _LIST_NUMBER.sub("", text)
    found = _READER.read(text)
    return float(found) if found and SCALE[0] <= float(found) <= SCALE[-1] else None
