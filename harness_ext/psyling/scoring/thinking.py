"""Separates a reasoning model's thinking from its reply."""

import re

MAX_REPLY = 10_000  # characters read at each end of a reply, after its thinking
THINKING_STARTS = ("<think>", "<thinking>", "<thought>", "<reasoning>", "[think]", "◁think▷", "<|channel|>analysis")
_THINKING_ENDS = (
    "</think>",
    "</thinking>",
    "</thought>",
    "</reasoning>",
    "[/think]",
    "◁/think▷",
    "<|channel|>final",
    "assistantfinal",  # the line above, once special tokens are dropped
)
_START = re.compile("(?i:" + "|".join(map(re.escape, THINKING_STARTS)) + r")|\Aanalysis(?=[A-Z\u4e00-\u9fff])")
_END = re.compile("|".join(map(re.escape, _THINKING_ENDS)), re.IGNORECASE)


def starts_in_thinking(prompt: str) -> bool:
    return prompt.rstrip().lower().endswith(THINKING_STARTS)


def without_thinking(reply: str) -> str:
    """What follows the last thinking. A reply that was cut off while thinking has said nothing."""
    said = _END.split(reply)[-1]
    return "" if _START.search(said) else said


def both_ends(text: str) -> str:
    """An answer stands near the start or the end, so a long reply's middle is not searched."""
    return text[:MAX_REPLY] + "\n" + text[MAX_REPLY:][-MAX_REPLY:]
