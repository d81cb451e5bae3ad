"""Finds the one word or number that a reply commits to, among others that it only mentions."""

import re
from collections.abc import Sequence

from psyling.scoring.thinking import both_ends, without_thinking

_CHANGE_OF_MIND = re.compile(
    r"(?:^|[.!?,;…—])[^\w\n]{0,9}(?:but |oh |no )?"
    r"(?:wait|actually|correction|on (?:second thought|reflection)|scratch that)\b",
    re.MULTILINE,
)
_SENTENCE_END = re.compile(r"(?<=[.!?;])(?= )|(?=\n|, (?:so|but) )")
_SUPPOSED = re.compile(
    r"\b(?:might|could|if (?!i had)|"
    r"would (?:mean|need|require|imply|indicate|suggest|be (?:too|for))|is (?:reserved )?for\b)"
)
_MARKS = r"(?:[^\w.!?]|_|boxed|text(?:bf)?){0,14}"
_ASIDE = r"(?: \([^)\n]{1,30}\)| here| for (?:this|it)(?: phrase)?| for [\"“*][^\"”*\n]{1,80}[\"”*])?"
_LINK = rf"{_ASIDE}(?: (?:is|would be|should be)\b|[*_\"' ]{{0,4}}[:=→–—>\n-]){_MARKS}"
_REVISE = r"(?:revise|change|update) (?:it|that|this|my \w+) to"
_I_SAY = rf"\bi(?:'d|'ll| would| will)?(?: \w+ly)? (?:say|choose|pick|go with|{_REVISE}){_MARKS}"


def plain_reply(reply: str, chat: bool) -> str:
    """A completion ends with its first line."""
    said = without_thinking(reply).strip() if chat else reply.lstrip(" ").partition("\n")[0]
    return both_ends(said).rstrip().lower().replace("’", "'")


class AnswerReader:
    """`value` has the one group. `name` is what the prompt calls it, and `opening` may follow it at a reply's start.

    `verdicts` are further ways to state it, and `hints` weaker ones, from the plainest on.
    """

    def __init__(self, value: str, name: str, opening: str, verdicts: Sequence[str], hints: Sequence[str]) -> None:
        def any_of(*patterns: str) -> re.Pattern[str]:
            return re.compile("|".join(patterns), re.MULTILINE)

        stated = rf"{_LINK}(?:(?:to|the|an?) {_MARKS}){{0,2}}{value}"
        self.final = any_of(rf"(?:answer|conclusion|verdict|(?:final|overall|revised) (?:{name})){stated}")
        self.set_apart = any_of(
            rf"^[^a-z\n]{{0,9}}(?:my )?(?:{name}){stated}",
            rf"^{_MARKS}{value}[^\w\n]*$",
            rf"\A{_MARKS}{value}(?:{opening})",
        )
        self.verdict = any_of(
            rf"(?:{name}){stated}", rf"(?:{_I_SAY}|\bso:{_MARKS})(?:(?:the|an?) {_MARKS})?{value}", *verdicts
        )
        self.hints = list(map(any_of, hints))

    def read(self, text: str) -> str | None:
        """What follows a change of mind comes first."""
        *earlier, latest = _CHANGE_OF_MIND.split(text)
        return (earlier and self._committed(latest, [])) or self._committed(text, self.hints)

    def _committed(self, text: str, hints: Sequence[re.Pattern[str]]) -> str | None:
        """The last final answer, or else the first kind of statement that gives just one value."""
        if final := _values(self.final, text):
            return final[-1]
        asserted = "".join(sentence for sentence in _SENTENCE_END.split(text) if not _SUPPOSED.search(sentence))
        kinds = [_values(self.set_apart, text), *(_values(kind, asserted) for kind in (self.verdict, *hints))]
        return next((values[0] for values in kinds if len(set(values)) == 1), None)


def _values(pattern: re.Pattern[str], text: str) -> list[str]:
    return [found[found.lastindex or 0] for found in pattern.finditer(text)]
