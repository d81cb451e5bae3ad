"""Joins a sentence's regions as people write them."""

import re
from collections.abc import Iterable

CHINESE = r"[\u3000-\u303f\u3400-\u9fff\uff00-\uffef]"
# No space comes before a closing mark or a clitic, after an opening mark, or between Chinese characters.
_NO_SPACE = re.compile(
    rf" (?=[,.;:!?)\]”…]+(?!\w)|(?:n['’]t|['’](?:s|re|ve|ll|d|m))(?!\w))|(?<=[(\[“]) |(?<={CHINESE}) (?={CHINESE})"
)


def join_regions(regions: Iterable[str]) -> str:
    return _NO_SPACE.sub("", " ".join(word for region in regions for word in region.split()))
