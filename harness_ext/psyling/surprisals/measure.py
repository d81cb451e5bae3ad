"""Each word's surprisal, in bits."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from psyling.backends.bulk_scoring import progress_through
from psyling.backends.word_boundary import Passage
from psyling.lmeval.backend_view import BackendView
from psyling.surprisals.alignment import align, sentence_text
from psyling.surprisals.stimuli import Stimulus
from psyling.surprisals.windows import Window, Windows
from psyling_data.arrays import Array
from psyling_data.errors import PsylingError

TOKENS_AT_ONCE, CHARACTERS_AT_ONCE = 32_000, 100_000  # so that memory does not grow with the corpus
QUIET_SECONDS = 1  # a call that is over sooner shows no progress bar

T = TypeVar("T")


class ScoredWord(NamedTuple):
    region: str
    text: str
    token_bits: list[float]  # NaN for a first token that nothing precedes
    context_tokens: int | None  # how many the model had read, with any start token
    entropy: float  # before its first token; NaN unless it was asked for

    @property
    def bits(self) -> float:
        return sum(self.token_bits)


@dataclass(slots=True)
class _Tokens:
    """A text's tokens, with any start token, and their values. Equal stimuli share one, and so tie exactly."""

    text: str
    ids: NDArray[np.int32]
    first: int  # the first after the context
    boundaries: NDArray[np.int32]  # for the word-boundary correction
    values: Array  # a row each for bits, the length of the context, and entropy


@dataclass(slots=True)
class ScoredText:
    """Its words are made when they are asked for, since a corpus has many."""

    tokens: _Tokens
    regions: list[str]
    spans: NDArray[np.int32]  # each word's first character, its end, and its first token

    def __iter__(self) -> Iterator[ScoredWord]:
        bits, contexts, entropies = self.tokens.values.tolist()
        starts, ends, firsts = self.spans.T.tolist()
        for region, start, end, (first, last) in zip(
            self.regions, starts, ends, pairwise([*firsts, len(bits)]), strict=True
        ):
            context = None if math.isnan(contexts[first]) else int(contexts[first])
            yield ScoredWord(region, self.tokens.text[start:end], bits[first:last], context, entropies[first])


def _in_batches(parts: Iterable[T], size: Callable[[T], int], limit: int) -> Iterator[list[T]]:
    batch: list[T] = []
    total = 0
    for part in parts:
        if batch and total + size(part) > limit:
            yield batch
            batch, total = [], 0
        batch.append(part)
        total += size(part)
    if batch:
        yield batch


def _tokenised(
    stimuli: Sequence[Stimulus], tokenizer: Any, lead: str
) -> Iterator[tuple[Stimulus, str, list[int], list[tuple[int, int]]]]:
    # A sentence that spells a special token, such as "<s>" or "[MASK]", is still text.
    options = {"add_special_tokens": False, "return_offsets_mapping": True, "split_special_tokens": True}
    texts = ((stimulus, sentence_text(stimulus)) for stimulus in stimuli)
    for batch in _in_batches(texts, lambda pair: len(pair[1]), CHARACTERS_AT_ONCE):
        encodings = tokenizer([lead + text for _, text in batch], verbose=False, **options)
        for (stimulus, text), ids, offsets in zip(batch, encodings.input_ids, encodings.offset_mapping, strict=True):
            offsets = [(max(start - len(lead), 0), end - len(lead)) for start, end in offsets]
            if tokenizer.unk_token_id in ids:
                start, end = offsets[ids.index(tokenizer.unk_token_id)]
                raise PsylingError(f"{stimulus.where}: this model's tokenizer does not know {text[start:end]!r}")
            yield stimulus, text, ids, offsets


def _encode(
    stimuli: Sequence[Stimulus], lm: Any, lead: str, start: list[int], word_starts: Set[int]
) -> list[ScoredText]:
    distinct: dict[tuple[str, int, bytes], _Tokens] = {}
    texts = []
    for stimulus, text, own, offsets in _tokenised(stimuli, lm.tokenizer, lead):
        words, ids = align(stimulus, offsets), start + own
        firsts = [len(start) + word.tokens[0] for word in words]
        inner = [at for at in firsts if at > len(start) and ids[at] in word_starts]
        boundaries = np.array([*inner, len(ids)] if word_starts else [], np.int32)
        tokens = _Tokens(text, np.array(ids, np.int32), firsts[0], boundaries, np.full((3, len(ids)), math.nan))
        tokens = distinct.setdefault((text, firsts[0], boundaries.tobytes()), tokens)
        spans = np.array([(word.start, word.end, at) for word, at in zip(words, firsts, strict=True)], np.int32)
        texts.append(ScoredText(tokens, [word.region or "" for word in words], spans))
    return texts


def _passage(tokens: _Tokens, window: Window, anchor: list[int]) -> Passage:
    """`anchor` takes the place of a later window's first token."""
    context = tokens.ids[window.start : window.scored].tolist()
    context[: len(anchor)] = anchor
    low, high = np.searchsorted(tokens.boundaries, [window.scored, window.end + 1])
    boundaries = (tokens.boundaries[low:high] - window.scored).tolist()
    return Passage(context, tokens.ids[window.scored : window.end].tolist(), boundaries)


def _read_causally(distinct: list[_Tokens], lm: Any, windows: Windows, anchor: list[int], entropy: bool) -> None:
    # Texts that begin alike go in one batch, which reads what they share once.
    jobs = [
        (tokens, window)
        for tokens in sorted(distinct, key=lambda tokens: tokens.text)
        for window in windows.over(len(tokens.ids), max(tokens.first, 1))
    ]

    def size(job: tuple[_Tokens, Window]) -> int:
        return job[1].end - job[1].start

    with tqdm(total=sum(map(size, jobs)), desc="Reading", unit=" tokens", delay=QUIET_SECONDS) as bar:
        for batch in _in_batches(jobs, size, TOKENS_AT_ONCE):
            passages = [_passage(tokens, window, anchor) for tokens, window in batch]
            scores = lm.token_scores(passages, progress_through(bar, sum(map(size, batch))), entropy)
            for (tokens, (start, scored, end)), own in zip(batch, scores, strict=True):
                bits, contexts, entropies = tokens.values[:, scored:end]
                bits[:], contexts[:] = own.logprobs / -math.log(2), np.arange(scored - start, end - start)
                if entropy:
                    entropies[:] = own.entropies / math.log(2)


def _read_masked(stimuli: Sequence[Stimulus], texts: list[ScoredText], lm: Any) -> None:
    distinct = {id(text.tokens): (stimulus, text) for stimulus, text in zip(stimuli, texts, strict=True)}.values()
    for stimulus, text in distinct:
        if (count := len(text.tokens.ids)) > lm.max_length - 2:
            raise PsylingError(f"{stimulus.where}: {count} tokens, and this masked model takes {lm.max_length - 2}")
    pairs = [(own.tokens.text[: own.spans[0, 0]], own.tokens.text[own.spans[0, 0] :]) for _, own in distinct]
    for (stimulus, text), scored in zip(distinct, lm.score_tokens(pairs), strict=True):
        if len(scored) != len(bits := text.tokens.values[0, text.tokens.first :]):
            raise PsylingError(f"{stimulus.where}: it spells one of this model's special tokens")
        bits[:] = [-token.logprob / math.log(2) for token in scored]


def windows_of(lm: Any, overlap: int | None) -> Windows:
    return Windows(lm.max_length, lm.max_length // 2 if overlap is None else overlap)


def word_surprisals(
    stimuli: Sequence[Stimulus],
    lm: Any,
    start_rule: str,
    word_boundary: bool = False,
    overlap: int | None = None,
    entropy: bool = False,
) -> list[ScoredText]:
    """Takes `hf-trie`, or `hf-masked`, whose values are pseudo-surprisals given the whole sentence.

    The word-boundary correction applies if this call asks for it, or if the model was loaded with it.
    """
    is_masked = BackendView(lm).is_masked
    if lm.backend != "causal" or (is_masked and start_rule != "one"):
        raise PsylingError("surprisal needs a causal model, or a masked one with its own start token")
    if is_masked and (word_boundary or entropy or overlap is not None):
        raise PsylingError("the word-boundary correction, entropy and overlapping windows need a causal model")
    windows, start = windows_of(lm, overlap), [] if is_masked or start_rule == "none" else [lm.prefix_token_id]
    word_starts = lm.word_starts if not is_masked and (word_boundary or lm.word_boundary) else frozenset()
    # Every sentence is aligned before any is scored, so that a fault in the last costs no time.
    texts = _encode(stimuli, lm, " " if start_rule == "space" else "", start, word_starts)
    if is_masked:
        _read_masked(stimuli, texts, lm)
    else:
        # A model whose tokenizer starts every text with this token has never read a window without it.
        anchor = start if lm.tokenizer("a").input_ids[:1] == start else []
        _read_causally(list({id(text.tokens): text.tokens for text in texts}.values()), lm, windows, anchor, entropy)
    for stimulus, text in zip(stimuli, texts, strict=True):
        if not np.isfinite(text.tokens.values[0, max(text.tokens.first, not is_masked) :]).all():
            raise PsylingError(f"{stimulus.where}: the model gave no finite probability; try dtype=float32")
        if not is_masked and not text.tokens.first:
            text.tokens.values[1, 0] = 0
    return texts
