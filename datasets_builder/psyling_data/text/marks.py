"""Combining marks, such as Devanagari's vowel signs. They are part of a word, but Python takes them for no letters."""

import re
import unicodedata
from functools import cache

JOINERS = "[\u200c\u200d]"  # they shape the letters inside Persian and Indic words


@cache
def mark_pattern() -> str:
    """Variation selectors are left out: they only choose a glyph, as after an emoji."""
    marks = (sign for sign in map(chr, range(0x300, 0x1F000)) if unicodedata.category(sign) in ("Mn", "Mc"))
    listed = "".join(mark for mark in marks if "VARIATION SELECTOR" not in unicodedata.name(mark))
    return rf"(?:(?=[^\w\x00-\u02ff])[{listed}])"  # the look-ahead spares most characters the long list


@cache
def _mark() -> re.Pattern[str]:
    return re.compile(mark_pattern())


def is_mark(sign: str) -> bool:
    return not sign.isascii() and bool(_mark().match(sign))


def is_plain_word(word: str) -> bool:
    """Letters and their marks, without digits or punctuation."""
    return word.isalpha() or _mark().sub("", re.sub(JOINERS, "", word)).isalpha()
