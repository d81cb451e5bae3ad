"""Each word's surprisal, in bits."""

import math
from collections.abc import Iterator, Sequence, Set
from typing import Any, NamedTuple

from tqdm import tqdm

from psyling.backends.bulk_scoring import progress_through
from psyling.backends.word_boundary import Passage
from psyling.lmeval.backend_view import BackendView
from psyling.surprisals.alignment import Word, align, sentence_text
from psyling.surprisals.stimuli import Stimulus
from psyling_data.errors import PsylingError

SENTENCES_AT_ONCE = 2000
QUIET_SECONDS = 1  # a call that is over sooner shows no progress bar


class ScoredWord(NamedTuple):
    region: str
    text: str
    token_bits: list[float]  # NaN for a first token that nothing precedes

    @property
    def bits(self) -> float:
        return sum(self.token_bits)


class _Encoded(NamedTuple):
    stimulus: Stimulus
    text: str
    tokens: list[int]
    words: list[Word]


def _encode(stimuli: Sequence[Stimulus], lm: Any, lead: str, room: int) -> list[_Encoded]:
    texts = [sentence_text(stimulus) for stimulus in stimuli]
    # A sentence that spells a special token, such as "<s>" or "[MASK]", is still text.
    options = {"add_special_tokens": False, "return_offsets_mapping": True, "split_special_tokens": True}
    encodings = lm.tokenizer([lead + text for text in texts], verbose=False, **options)
    encoded = []
    for stimulus, text, tokens, offsets in zip(
        stimuli, texts, encodings.input_ids, encodings.offset_mapping, strict=True
    ):
        if len(tokens) > room:
            raise PsylingError(f"{stimulus.where}: {len(tokens)} tokens, and the model takes {room}")
        offsets = [(max(start - len(lead), 0), end - len(lead)) for start, end in offsets]
        if lm.tokenizer.unk_token_id in tokens:
            start, end = offsets[tokens.index(lm.tokenizer.unk_token_id)]
            raise PsylingError(f"{stimulus.where}: this model's tokenizer does not know {text[start:end]!r}")
        encoded.append(_Encoded(stimulus, text, tokens, align(stimulus, offsets)))
    return encoded


def _passage(sentence: _Encoded, start: list[int], word_starts: Set[int]) -> Passage:
    """Without a start token, the sentence's first is the context."""
    tokens, unscored = start + sentence.tokens, 0 if start else 1
    if not word_starts:
        return Passage(tokens[:1], tokens[1:])
    firsts = [word.tokens[0] for word in sentence.words[1:] if sentence.tokens[word.tokens[0]] in word_starts]
    return Passage(tokens[:1], tokens[1:], [at - unscored for at in (*firsts, len(sentence.tokens))])


def _causal_logprobs(passages: Sequence[Passage], lm: Any, bar: Any) -> Iterator[list[float]]:
    return (own.logprobs.tolist() for own in lm.token_scores(passages, progress_through(bar, len(passages))))


def word_surprisals(
    stimuli: Sequence[Stimulus], lm: Any, start_rule: str, word_boundary: bool = False
) -> list[list[ScoredWord]]:
    """Takes `hf-trie`, or `hf-masked`, whose values are pseudo-surprisals given the whole sentence.

    The word-boundary correction applies if this call asks for it, or if the model was loaded with it.
    """
    is_masked = BackendView(lm).is_masked
    if lm.backend != "causal" or (is_masked and start_rule != "one"):
        raise PsylingError("surprisal needs a causal model, or a masked one with its own start token")
    if is_masked and word_boundary:
        raise PsylingError("the word-boundary correction needs a causal model")
    start = [] if start_rule == "none" else [lm.prefix_token_id]
    # Every sentence is aligned before any is scored, so that a fault in the last costs no time.
    encoded = _encode(stimuli, lm, " " if start_rule == "space" else "", lm.max_length - (2 if is_masked else 1))
    order = sorted(range(len(encoded)), key=lambda index: encoded[index].tokens)
    logprobs: dict[int, list[float]] = {}
    if is_masked:
        scored = lm.score_tokens([("", sentence.text) for sentence in encoded])
        logprobs |= enumerate([token.logprob for token in tokens] for tokens in scored)
    else:
        word_starts = lm.word_starts if word_boundary or lm.word_boundary else frozenset()
        unscored = [] if start else [math.nan]
        with tqdm(total=len(order), desc="Scoring sentences", delay=QUIET_SECONDS) as bar:
            for first in range(0, len(order), SENTENCES_AT_ONCE):
                indices = order[first : first + SENTENCES_AT_ONCE]
                passages = [_passage(encoded[index], start, word_starts) for index in indices]
                for index, own in zip(indices, _causal_logprobs(passages, lm, bar), strict=True):
                    logprobs[index] = unscored + own
    results = []
    for index, (stimulus, text, tokens, words) in enumerate(encoded):
        bits = [-logprob / math.log(2) for logprob in logprobs[index]]
        if len(bits) != len(tokens):
            raise PsylingError(f"{stimulus.where}: it spells one of this model's special tokens")
        if not all(map(math.isfinite, bits[not start :])):
            raise PsylingError(f"{stimulus.where}: the model gave no finite probability; try dtype=float32")
        results.append(
            [ScoredWord(w.region, text[w.start : w.end], [bits[token] for token in w.tokens]) for w in words]
        )
    return results
