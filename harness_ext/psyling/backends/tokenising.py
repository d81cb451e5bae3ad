"""The tokens that lm-eval would give each request, with each distinct word tokenised once.

A text is cut at the spaces that no token can cross. Its tokens are then those of its pieces, end to end.
"""

import re
import string
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import Any

from tokenizers.models import BPE

from psyling.backends.tokens import Tokens, as_tokens

Encode = Callable[[list[str], bool | None], list[list[int]]]  # texts, and lm-eval's add_special_tokens

_STAND_IN = "a"  # for all that comes before a piece
_NOWHERE = re.compile(r"\A(?!)")
_TRIAL = 'It\'s 1234 a  b, "c".\n\nD: (e) f\n g 猫 h\t i j '


def _keeps_to_words(backend: Any) -> bool:
    """It splits at spaces first, or it only ever merges two neighbours. Any other model weighs up a whole text."""
    text = backend.normalizer.normalize_str("a b") if backend.normalizer else "a b"
    is_split = backend.pre_tokenizer and len(backend.pre_tokenizer.pre_tokenize_str(text)) > 1
    return is_split or (isinstance(backend.model, BPE) and not backend.model.ignore_merges)


def _safe_spaces(tokenizer: Any) -> re.Pattern[str]:
    """Those after a character that no token joins to a space. A normaliser might drop any character but ASCII's."""
    backend = getattr(tokenizer, "backend_tokenizer", None)
    if backend is None or not _keeps_to_words(backend):
        return _NOWHERE
    joined = re.findall("[Ġ▁ ](?<=([!-~]).)", "\n".join(backend.get_vocab()))
    # An added token may swallow the space after it, and what follows one may be taken for the start of a text.
    joined += [token.content[-1:] for token in backend.get_added_tokens_decoder().values()]
    unsafe = {*joined, *map(str.swapcase, joined)}
    safe = "".join(c for c in string.ascii_letters + string.digits + string.punctuation if c not in unsafe)
    return re.compile(f" (?<=[{re.escape(safe)}] )") if _STAND_IN in safe else _NOWHERE


class PairEncoder:
    def __init__(self, tokenizer: Any, encode: Encode, start_token: int | None) -> None:
        self._encode, self._start = encode, "" if start_token is None else chr(start_token)
        self._spaces = _safe_spaces(tokenizer)
        if self._by_pieces([_TRIAL]) != self._whole([_TRIAL]):  # as where each text is given an end token
            self._spaces = _NOWHERE

    def _whole(self, texts: Iterable[str], special: bool | None = None) -> dict[str, Tokens]:
        texts = list(texts)
        return dict(zip(texts, map(as_tokens, self._encode(texts, special) if texts else []), strict=True))

    def _by_pieces(self, texts: Iterable[str]) -> dict[str, Tokens]:
        texts = list(set(texts))
        pieces = list(map(self._spaces.split, texts))
        firsts = [own.pop(0) for own in pieces]
        openings, later = self._whole(set(firsts)), set(chain.from_iterable(pieces))
        after = self._whole([_STAND_IN, *(f"{_STAND_IN} {piece}" for piece in later)], special=False)
        tokens_of = {piece: after[f"{_STAND_IN} {piece}"][len(after[_STAND_IN]) :] for piece in later}.__getitem__
        return {
            text: openings[first] + "".join(map(tokens_of, rest))
            for text, first, rest in zip(texts, firsts, pieces, strict=True)
        }

    def _end_of(self, context: str) -> str:
        """All of it that can affect its continuations' tokens."""
        *earlier, last = self._spaces.split(context)
        return f"{_STAND_IN} {last}" if earlier else context

    def __call__(self, contexts: Sequence[str], continuations: Sequence[str]) -> tuple[list[Tokens], list[Tokens]]:
        """As in lm-eval, a continuation has the tokens that the whole text has beyond its stripped context's count."""
        ends = {context: self._end_of(context) for context in set(contexts)}
        wholes = [context and ends[context] + rest for context, rest in zip(contexts, continuations, strict=True)]
        tokens = self._by_pieces([*wholes, *map(str.rstrip, ends), *map(str.rstrip, ends.values())])
        own = {context: tokens[context.rstrip()] for context in ends}
        skipped = {context: len(tokens[end.rstrip()]) for context, end in ends.items()}
        heads = list(map(own.__getitem__, contexts))
        rests = [tokens[whole][skipped[context] :] for context, whole in zip(contexts, wholes, strict=True)]
        if "" in ends:
            alone = [index for index, context in enumerate(contexts) if not context]
            bare = self._whole({continuations[index] for index in alone}, special=False)
            for index in alone:
                heads[index], rests[index] = self._start, bare[continuations[index]].removeprefix(self._start)
        return heads, rests
