"""How long a reply may be, and what it means when one reaches that length."""

import re
import zlib
from dataclasses import dataclass

from psyling.scoring.outcomes import COMPLETION_TOKENS, Outcome
from psyling.scoring.thinking import is_still_thinking

CHAT_TOKENS = 16_384  # room to think
TOKEN_LIMITS = ("max_gen_toks", "max_new_tokens", "max_tokens", "max_completion_tokens")  # names for one setting
_GROWTH = 4
_LONG_THIRD, _LOOP_COST = 600, 0.035  # bytes, and a share of them


def _loops(reply: str) -> bool:
    """Its second half has come before, or it is long and its last third says next to nothing new.

    A loop costs a compressor 1 or 2% of its length, and prose 20% or more. Digits are left out, since lists count on.
    """
    middle, text = len(reply) // 2, re.sub(r"\d", "", reply).encode()
    if reply.find(reply[middle:]) < middle:
        return True
    third = len(text) // 3
    return third > _LONG_THIRD and len(zlib.compress(text)) - len(zlib.compress(text[:-third])) < _LOOP_COST * third


@dataclass(frozen=True)
class ReplyLimit:
    tokens: int
    is_chat: bool
    is_default: bool  # so that it may give way to what the model allows

    def steps(self) -> list[int]:
        """For a local model, where each reply reserves its whole limit and a small model's loop would fill it."""
        limits, step = [], COMPLETION_TOKENS
        while self.is_default and 2 * step <= self.tokens:
            limits.append(step)
            step *= _GROWTH
        return [*limits, self.tokens]

    def wants_more(self, reply: str) -> bool:
        """Of a reply that has reached a limit."""
        return not _loops(reply) if self.is_chat else self.tokens < COMPLETION_TOKENS and not self.is_default

    def outcome(self, reply: str, reached_limit: bool) -> Outcome:
        is_unfinished = (reached_limit and self.wants_more(reply)) or (self.is_chat and is_still_thinking(reply))
        return Outcome.CUT_OFF if is_unfinished else Outcome.ANSWER
