"""Finds the yes or the no in a reply."""

import re

from psyling.scoring.short_answers import AnswerReader, plain_reply
from psyling.studies.garden_path.prompts import TEMPLATES
from psyling_data.studies.garden_path.questions import NO, YES
from psyling_data.text.language import letters

# "No" also begins "no one" and "no comma", so before another word it is an answer only where a clause can start.
_CLAUSE = r"because|since|as|but|and|the|it|he|she|they|there|this|that|not|if|according|based"
_ANSWER = rf"\b(yes\b|no\b(?!-\w| (?!(?:{_CLAUSE})\b)\w))"
_NO_CHOICE = re.compile(
    r"\b(?:yes|no)\W{0,3}(?: n?or | and |/)\W{0,3}(?:yes|no)\b"
    r"|(?:\bnot|n't (?:say|answer)|cannot (?:say|answer)|rather than|instead of) (?:an? )?\W{0,3}(?:yes|no)\b"
)
_INSTRUCTION = re.compile("|".join(re.escape(template.partition("\n")[0].lower()) for template in TEMPLATES))
_ANSWERED_EXAMPLE = re.compile(
    r"(?:sentence\W{0,3}:[^\n]{1,500}\n\W{0,9})?question\W{0,3}:([^\n]{1,500})\n\W{0,9}answer\W{1,9}(?:yes|no)\b"
)
_SUPPOSED_ANSWER = re.compile(
    r"(?:^|(?<=[.!?] ))\W{0,4}if [^.!?\n]{1,300}\banswer\b[^.!?\n]{0,300}"
    r"|answer would be \W{0,3}(?:yes|no)\W{1,4}(?:if|only)\b",
    re.MULTILINE,
)
# The prompt defines No so.
_NOT_STATED = re.compile(r"\W*(?:not (?:necessarily|stated)|(?:the sentence|it) does(?: not|n't) say(?: so| that)?)\W*")
_READER = AnswerReader(
    _ANSWER,
    name="answer",
    opening="",
    verdicts=[rf"\b(?:so|therefore|thus|hence|speaking|the answer|must answer)\W{{1,5}}{_ANSWER}"],
    hints=[rf"(?:^|[.!?:—–] ?)[^\w\n]{{0,4}}{_ANSWER}", rf"(?:,|\bis|\bprobably|\blikely) \W{{0,3}}{_ANSWER}"],
)


def read_yes_or_no(reply: str, question: str, chat: bool = True) -> str | None:
    """None if the reply gives neither or both."""
    text = re.sub(r"\bwait[.!]+", "wait,", plain_reply(reply, chat))
    if short := {"y": YES, "n": NO, "nope": NO}.get(text.strip(" .*'\"")):
        return short
    if _NOT_STATED.fullmatch(text):
        return NO
    # A model may repeat the prompt's examples, or make up more. Their answers are not this question's.
    text = _ANSWERED_EXAMPLE.sub(lambda shown: shown[0] if letters(shown[1]) == letters(question) else "", text)
    found = _READER.read(_NO_CHOICE.sub("either", _SUPPOSED_ANSWER.sub("", _INSTRUCTION.sub("", text))))
    return found and found.capitalize()
