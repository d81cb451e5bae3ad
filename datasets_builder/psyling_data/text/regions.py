"""Joins a sentence's regions as people write them."""

import re
from collections.abc import Iterable

CHINESE = r"[\u3000-\u303f\u3400-\u9fff\uff00-\uffef]"
# No space comes before a closing mark or a clitic, after an opening mark, or between Chinese characters.
_NO_SPACE = re.compile(
    rf" (?=[,.;:!?)\]”…]+(?!\w)|(?:n['’]t|['’](?:s|re|ve|ll|d|m))(?!\w))|(?<=[(\[“]) |(?<={CHINESE}) (?={CHINESE})"
)
# In Chinese none stands beside a character or between two marks. Korean keeps its spaces.
_NO_CHINESE_SPACE = re.compile(rf"(?<={CHINESE}) (?![가-힣])|(?<![가-힣]) (?={CHINESE})|(?<=[“”‘’—…·]) (?=[“”‘’—…·])")


def join_regions(regions: Iterable[str]) -> str:
    text = _NO_SPACE.sub("", " ".join(word for region in regions for word in region.split()))
    is_chinese = len(re.findall(CHINESE, text)) > len(re.findall(r"[A-Za-z]+", text))
    return _NO_CHINESE_SPACE.sub("", text) if is_chinese else text
