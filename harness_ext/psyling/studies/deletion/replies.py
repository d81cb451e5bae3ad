"""Finds the answer in a reply.

The choice among a reply's pieces rests on the words around them and never on which would score better.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from psyling.scoring.thinking import MAX_REPLY, both_ends, without_thinking
from psyling.studies.deletion.cues import Cues, load_cues
from psyling_data.studies.deletion.rows import DeletionRow
from psyling_data.text.language import load_language
from psyling_data.text.spans import Answer, is_subsequence

CONTEXT = 80  # characters in which a cue is looked for

_LETTER = r"[^\W\u3400-\u9fff]"  # a quote beside a Chinese character is still a quote
_APOSTROPHE = rf"(?<={_LETTER})['’](?={_LETTER})"
_INSIDE = rf"(?=[\w.…])(?:[^\n'‘’\"“”「」『』«»*`{{}}]|{_APOSTROPHE}){{1,300}}(?<!\s)"
_MARKS = [
    (rf"(?<!{_LETTER})['‘]", rf"['’](?!{_LETTER})"),
    (rf'(?<!{_LETTER})["“„]', r'["”“]'),
    ("[「『«] ?", " ?[」』»]"),
    (r"\*{1,3}", r"\*{1,3}"),
    ("`{1,3}", "`{1,3}"),
    (r"\{", r"\}"),
]
_MARKED = re.compile("|".join(f"{opening}({_INSIDE}){closing}" for opening, closing in _MARKS))
_CLOSING_QUOTE = re.compile(rf"['’](?!{_LETTER})|[\"”」』\n]")
_OPENS_QUOTE = re.compile(rf"(?<!{_LETTER})['‘\"“「『«]\w[^'’\"”」』»]*\Z")
_SENTENCE = re.compile(r"(?:\.\.+|[^.!?。！？\n|])+")
_LIST_MARK = re.compile(r"(?m)^[^\w\n]{0,9}\d{1,2}[.)、]")
_IN_LIST_ITEM = re.compile(r" *[-*•] \W*\w")
_BREAK = re.compile("[\n:：]")
_NOISE = re.compile(r"~~[^~\n]{1,300}~~|<\|[^|<>]{1,40}\|>|</?(?:s|b|i|em|strong|p|pad)>|```\w*(?=\n)|\\text(?:bf)?")
_EMPHASISED_LABEL = re.compile(r"\*\*([^*\n]{1,60})(?:([:：])\*\*|\*\*(?=[:：]))")
_UNDERSCORED = re.compile(r"(?<!\w)_{1,3}(?=[^\W_])|(?<=[^_\s])_{1,3}(?!\w)")
_ANSWER_TAG = re.compile(r"<(/?)(?:final_)?answer>", re.IGNORECASE)


class Rank(IntEnum):
    """How plainly a reply presents a piece as its answer."""

    INLINE = 0
    SET_APART = 1
    OPENING = 2
    SAID = 3
    LABELLED = 4


@dataclass(frozen=True)
class _Piece:
    start: int
    end: int
    units: Answer
    marked: bool


def read_completion(reply: str, row: DeletionRow) -> Answer | None:
    """The prompt opened a quote, so the answer is whatever comes before it closes."""
    return load_language(row["language"]).units(_CLOSING_QUOTE.split(reply.lstrip("'\"‘“ "), maxsplit=1)[0]) or None


def read_reply(reply: str, row: DeletionRow) -> Answer | None:
    """The units of the reply's answer, valid or not; None if it gives no one answer."""
    text = said = without_thinking(reply)
    if len(text) > 2 * MAX_REPLY:
        text = both_ends(text)
    text = _ANSWER_TAG.sub(lambda tag: "\n" if tag[1] else "\nAnswer: ", text)
    text = _LIST_MARK.sub("-", _NOISE.sub("", text))
    text = _UNDERSCORED.sub("*", _EMPHASISED_LABEL.sub(r"\1\2", text)).strip()
    return _Reader(text, row, follows_thinking=said != reply).answer()


class _Reader:
    def __init__(self, text: str, row: DeletionRow, follows_thinking: bool) -> None:
        self.text, self.follows_thinking = text, follows_thinking
        self.units = load_language(row["language"]).units
        self.cues: Cues = load_cues(row["language"])
        self.sentence = tuple(row["units"])
        self.shown, self.shown_result = self.units(row["demonstration"]), self.units(row["demonstration_result"])

    def answer(self) -> Answer | None:
        bare = self.units(self.text)
        # People leave quotes open; a model does so this early only if its thinking used up its tokens.
        is_cut_off = self.follows_thinking and _OPENS_QUOTE.search(self.text[-300:])
        if is_subsequence(bare, self.sentence) and not _BREAK.search(self.text) and not is_cut_off:
            return bare or None
        ranked = list(self.ranked_pieces())
        if not ranked:
            return None
        top = max(rank for rank, _ in ranked)
        answers = [units for rank, units in ranked if rank == top]
        if top < Rank.OPENING and _OPENS_QUOTE.search(self.text[-300:]):
            return None  # cut off before the answer, so these pieces belong to the explanation
        if top >= Rank.SAID:
            # The last word counts, unless it is only an invented example or the sentence as others would say it.
            return max(reversed(answers), key=lambda units: (self.resembles(units), units != self.sentence))
        return answers[0] if len(set(answers)) == 1 else None

    def resembles(self, units: Answer) -> bool:
        return 2 * sum(unit in self.sentence for unit in units) > len(units)

    def ranked_pieces(self) -> Iterator[tuple[Rank, Answer]]:
        about_demonstration = False
        for piece in self.pieces():
            if piece.units in (self.shown, self.sentence):
                about_demonstration = piece.units == self.shown
            if piece.units == self.shown:
                continue
            if piece.units == self.shown_result and (
                about_demonstration or not is_subsequence(piece.units, self.sentence)
            ):
                about_demonstration = False
            elif (rank := self.rank(piece)) is not None:
                yield rank, piece.units

    def rank(self, piece: _Piece) -> Rank | None:
        before, after = (
            self.text[max(piece.start - CONTEXT, 0) : piece.start],
            self.text[piece.end : piece.end + CONTEXT],
        )
        if self.cues.rejected_before.search(before) or self.cues.not_said_after.match(after):
            return None
        if piece.marked or self.resembles(piece.units):
            if self.cues.labelled.search(before):
                return Rank.LABELLED
            if self.cues.said_before.search(before) or self.cues.said_after.match(after):
                return Rank.SAID
        own_words = self.resembles(piece.units) if piece.marked else set(piece.units) <= set(self.sentence)
        if piece.units == self.sentence or not own_words:
            return None
        if self.cues.not_said_before.search(before):
            return None
        if not self.units(before) and self.cues.ends_piece.match(after):
            return Rank.OPENING
        line_start = self.text.rfind("\n", 0, piece.start) + 1
        if _IN_LIST_ITEM.match(self.text, line_start, piece.start) and piece.end < self.text.rfind("\n"):
            return None  # one point of an analysis that goes on
        if self.cues.starts_piece.search(before) and self.cues.ends_piece.match(after):
            return Rank.SET_APART
        return Rank.INLINE if piece.marked and not self.cues.talked_about.match(after) else None

    def pieces(self) -> Iterator[_Piece]:
        """Quoted and emphasised strings, and the sentences between them, in order and without their lead-ins."""
        position = 0
        for mark in _MARKED.finditer(self.text):
            yield from self.unmarked(position, mark.start())
            assert mark.lastindex
            yield from self.trimmed(*mark.span(mark.lastindex), marked=True)
            position = mark.end()
        yield from self.unmarked(position, len(self.text))

    def unmarked(self, start: int, end: int) -> Iterator[_Piece]:
        for sentence in _SENTENCE.finditer(self.text, start, end):
            runs_into_a_mark = sentence.end() == end < len(self.text) and not self.cues.reason.search(sentence[0])
            # A quote that never closes was cut off, and what it has so far would pass for a deletion.
            is_cut_off = _OPENS_QUOTE.search(self.text[sentence.start() : min(sentence.end() + 2, end)][-300:])
            if not runs_into_a_mark and not is_cut_off:
                yield from self.trimmed(*sentence.span(), marked=False)

    def trimmed(self, start: int, end: int, marked: bool) -> Iterator[_Piece]:
        """Strips a lead-in and a reason, unless they may be the sentence's own words."""
        while units := self.units(self.text[start:end]):
            is_known = any(is_subsequence(units, known) for known in (self.sentence, self.shown))
            if is_known and not _BREAK.search(self.text, start, end):
                break
            reason = None if marked else self.cues.reason.search(self.text, start + 1, end)
            lead_ins = self.cues.lead_in.finditer(self.text, start, min(end, start + 300))
            lead_in = next((found for found in lead_ins if not self.resembles(self.units(found[0]))), None)
            if reason and self.resembles(self.units(self.text[start : reason.start()])):
                end = reason.start()
            elif lead_in:
                start = lead_in.end()
            else:
                break
        if units:
            yield _Piece(start, end, units, marked)
