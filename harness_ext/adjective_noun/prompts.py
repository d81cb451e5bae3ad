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
_SCALE = re.compile(r"\b1(?: \([^)\n]{0,40}\))? ?(?:to|-|–|and) ?7\b(?: \([^)\n]{0,40}\))?|(?:/|out of) ?7\b|\b7-point")
_LIST_NUMBER = re.compile(r"^\d\. (?=\S)", re.MULTILINE)
_RANGE = re.compile(r"\b\d ?(?:-|–|or|to) ?\d\b")
_RATED_PHRASE = re.compile(r"phrase\W{0,3}:\W{0,6}(\w[\w' -]{0,60}\w)\W{1,9}rating\W{1,9}\d+")
_IS = rf"(?: is| of| as| would be)?(?: an?)?(?:[^\w.!?]|_){{1,9}}{_NUMBER}"
# The last match of the first of these counts, since a model may change its mind, and explain itself with other numbers.
_STATEMENTS = [
    re.compile(
        rf"(?:(?:final|my) (?:rating|answer|score)|^[^a-z\n]{{0,9}}(?:rating|answer|score)(?! of)){_IS}", re.MULTILINE
    ),
    re.compile(rf"\A[\W_]*{_NUMBER}"),
    re.compile(rf"(?:rate|give) (?:it|this(?: phrase)?){_IS}"),
    re.compile(rf"(?:rating|answer|score){_IS}(?! would)"),
]


def read_rating(reply: str, phrase: str, chat: bool = True) -> float | None:
    """None unless the reply gives the phrase one number on the scale. A completion ends with its first line."""
    text = without_thinking(reply).strip().lower() if chat else reply.lstrip(" ").partition("\n")[0]
    text = _RANGE.sub("0", _SCALE.sub("", both_ends(text)))
    # A model may repeat the prompt's examples, or make up more. Their ratings are not this phrase's.
    text = _RATED_PHRASE.sub(lambda rated: rated[0] if rated[1] == phrase.lower() else "", text)
    if len(_LIST_NUMBER.findall(text)) > 1:
        text = _LIST_NUMBER.sub("", text)
    stated = next(filter(None, (statement.findall(text)[-1:] for statement in _STATEMENTS)), None)
    found = set(stated or re.findall(_NUMBER, text))
    return value if len(found) == 1 and SCALE[0] <= (value := float(found.pop())) <= SCALE[-1] else None
