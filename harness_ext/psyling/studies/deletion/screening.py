"""The two kinds of participant that the deletion paper leaves out."""

from collections import Counter
from collections.abc import Sequence

from psyling.responses.response_set import NOISE, ONE_ANSWER
from psyling_data.text.spans import Answer

FEWEST_REPLIES = 3
SAME_SHARE = 0.8


def why_flagged(replies: Sequence[tuple[str, Answer, Answer]]) -> str | None:
    """Takes each reply's text, its units, and its sentence's. A wrong deletion is no reason."""
    if len({sentence for _, _, sentence in replies}) < FEWEST_REPLIES:
        return None
    if max(Counter(units or text for text, units, _ in replies).values()) >= SAME_SHARE * len(replies):
        return ONE_ANSWER
    unrelated = sum(2 * sum(unit in sentence for unit in units) < max(len(units), 1) for _, units, sentence in replies)
    return NOISE if 2 * unrelated > len(replies) else None
