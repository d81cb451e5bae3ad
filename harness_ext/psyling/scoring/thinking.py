"""Separates a reasoning model's thinking from its reply."""

import re

MAX_REPLY = 10_000  # characters read at each end of a reply, after its thinking
_TAGS = (
    "think",
    "thinking",
    "thought",
    "reasoning",
    "seed:think",
    "mm:think",
    "ifm|think",
    "ifm|think_fast",
    "ifm|think_faster",
)
_MARKERS = {f"<{tag}>": f"</{tag}>" for tag in _TAGS} | {
    "[think]": "[/think]",
    "◁think▷": "◁/think▷",
    "<|channel>": "<channel|>",
    "<|open|>think<|sep|>": "<|close|>think<|sep|>",
    "<|plamo:begin_think:plamo|>": "<|plamo:end_think:plamo|>",
    "<|channel|>analysis": "<|channel|>final",
}
THINKING_STARTS = tuple(_MARKERS)
_THINKING_ENDS = (*_MARKERS.values(), "assistantfinal")  # the last pair's end, once special tokens are dropped
_START = re.compile("(?i:" + "|".join(map(re.escape, THINKING_STARTS)) + r")|\Aanalysis(?=[A-Z\u4e00-\u9fff])")
_END = re.compile("|".join(map(re.escape, _THINKING_ENDS)), re.IGNORECASE)


def starts_in_thinking(prompt: str) -> bool:
    return prompt.rstrip().lower().endswith(THINKING_STARTS)


def is_still_thinking(reply: str) -> bool:
    return bool(_START.search(_END.split(reply)[-1]))


def without_thinking(reply: str) -> str:
    """What follows the last thinking. A reply that was cut off while thinking has said nothing."""
    return "" if is_still_thinking(reply) else _END.split(reply)[-1]


def both_ends(text: str) -> str:
    """An answer stands near the start or the end, so a long reply's middle is not searched."""
    return text[:MAX_REPLY] + "\n" + text[MAX_REPLY:][-MAX_REPLY:]
