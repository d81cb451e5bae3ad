"""Joins a sentence's regions as people write them."""

import re
from collections.abc import Iterable

CHINESE = r"[\u3000-\u303f\u3400-\u9fff\uff00-\uffef]"
# No space comes before a closing mark or a clitic, after an opening mark, or between Chinese characters.
_NO_SPACE = re.compile(
    rf" (?=[,.;:!?)\]”…]+(?!\w)|(?:n['’]t|['’](?:s|re|ve|ll|d|m))(?!\w))|(?<=[(\[“]) |(?<={CHINESE}) (?={CHINESE})"
)
_NO_CHINESE_SPACE = re.compile(r"(?<![A-Za-z0-9]) | (?![A-Za-z0-9])")
_HAS_CHINESE, _HAS_LETTER = re.compile(CHINESE).search, re.compile(r"[^\W\d_]").search


def join_regions(regions: Iterable[str]) -> str:
    words = [word for region in regions for word in region.split()]
    is_chinese = 2 * sum(map(bool, map(_HAS_CHINESE, words))) > sum(map(bool, map(_HAS_LETTER, words)))
    return (_NO_CHINESE_SPACE if is_chinese else _NO_SPACE).sub("", " ".join(words))
