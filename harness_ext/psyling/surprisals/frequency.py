"""How common each word is, from the wordfreq package."""

import math
import re
import sys
from collections.abc import Callable, Iterable
from functools import cache
from itertools import islice

from psyling_data.errors import PsylingError

_SAMPLE = 2000  # words
_NEEDS_SEGMENTER = ("zh", "ja", "ko")  # wordfreq would split their words again, with packages that we do without
_EDGES = re.compile(r"^\W+|\W+$")
_ENGLISH_ONLY = re.compile(r"the|and|that|this|with|from|were|she|they|you|his|who|it|while|when|which")


def check_language(language: str | None) -> None:
    if language is not None:
        from wordfreq import available_languages

        if language not in (known := sorted(available_languages())):
            raise PsylingError(f"--language: no word frequencies for {language!r:.20}; there are {', '.join(known)}")


def zipf_in(language: str | None) -> Callable[[str], float | None]:
    """The base-10 logarithm of a word's count in a billion words. None for a word that is not listed."""
    from wordfreq import get_frequency_dict, zipf_frequency

    @cache
    def zipf(word: str) -> float | None:
        if language is None:
            return None
        if language not in _NEEDS_SEGMENTER:
            return zipf_frequency(word, language) or None
        share = get_frequency_dict(language).get(_EDGES.sub("", word).casefold())
        return round(math.log10(share) + 9, 2) if share else None

    return zipf


def language_of(texts: Iterable[str], given: str | None) -> str | None:
    """Without a language, English frequencies are given only for a text that is evidently English."""
    if given:
        return given
    chunks = (word for text in texts for word in text[: 20 * _SAMPLE].split())
    words = [word for chunk in islice(chunks, _SAMPLE) if (word := _EDGES.sub("", chunk).casefold())]
    if 20 * sum(bool(_ENGLISH_ONLY.fullmatch(word)) for word in words) > len(words):
        return "en"
    zipf, distinct = zipf_in("en"), set(words)
    if sum((zipf(word) or 0) >= 3 for word in distinct) > 0.9 * len(distinct):
        return "en"
    print("No word frequencies: the text may not be English. Name its language, as in --language de.", file=sys.stderr)
    return None
