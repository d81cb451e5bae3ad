"""The paper's prompt, and the question that its participants were asked."""

import re

from harness_ext.thinking import both_ends, without_thinking

LIKELY = "How likely is this:"
SCALE = range(1, 8)
ANSWER_START = "Rating:"
# The question, the scale's ends and the two examples are those of Sathe, Fedorenko and Zaslavsky (2024).
QUESTION = """How much sense does this make? \
Answer with one number from 1 (doesn't make any sense) to 7 (makes perfect sense).

Phrase: nice family
Rating: 7

Phrase: educated hairbrush
Rating: 1

Phrase: {adjective} {noun}
"""

_NUMBER = r"(?<![\w.])(\d{1,3}(?:\.\d{1,3})?)(?!\w|\.\d)"
_SCALE = re.compile(
    r"\b1(?: \([^)\n]{0,40}\))? ?(?:to|-|–|and) ?7\b(?: \([^)\n]{0,40}\))?|(?:/|out of) ?7\b|^\d\. (?=\S)|\b7-point",
    re.MULTILINE,
)
_RANGE = re.compile(r"\b\d ?(?:-|–|or|to) ?\d\b")
_RATED_PHRASE = re.compile(r"phrase\W{0,3}:\W{0,6}(\w[\w' -]{0,60}\w)\W{1,9}rating\W{1,9}\d+")
_STATED = re.compile(
    rf"(?:rating|answer|score|rate (?:it|this))(?: is| of| as| would be)?(?: an?)?[\W_]{{1,9}}{_NUMBER}"
)


def read_rating(reply: str, phrase: str, chat: bool = True) -> float | None:
    """None unless the reply gives the phrase one number on the scale. A completion ends with its first line."""
    text = without_thinking(reply).strip().lower() if chat else reply.lstrip(" ").partition("\n")[0]
    text = _RANGE.sub("0", _SCALE.sub("", both_ends(text)))
    # A model may repeat the prompt's examples, or make up more. Their ratings are not this phrase's.
    text = _RATED_PHRASE.sub(lambda rated: rated[0] if rated[1] == phrase.lower() else "", text)
    opening = re.match(rf"\W*{_NUMBER}", text)
    # The last stated rating, since a model may change its mind.
    found = set(_STATED.findall(text)[-1:] or (opening.groups() if opening else re.findall(_NUMBER, text)))
    return value if len(found) == 1 and SCALE[0] <= (value := float(found.pop())) <= SCALE[-1] else None
