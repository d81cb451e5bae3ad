"""Each word's surprisal, in bits."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from tqdm import tqdm

from psyling.backends.trie import WORD_START, TokenRequest, Trie
from psyling.lmeval.backend_view import BackendView
from psyling.surprisals.alignment import Word, align, sentence_text
from psyling.surprisals.stimuli import Stimulus
from psyling_data.errors import PsylingError

SENTENCES_AT_ONCE = 2000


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


def _causal_logprobs(batch: Sequence[_Encoded], lm: Any, start: list[int], bar: Any) -> Iterator[list[float]]:
    word_starts = set(lm.word_starts)
    requests, boundaries = [], []
    for _, _, tokens, words in batch:
        requests.append(TokenRequest(start + tokens, len(start + tokens) - 1))
        # Where a new word begins, and at the end.
        ends = [word.tokens[0] for word in words[1:] if tokens[word.tokens[0]] in word_starts] + [len(tokens)]
        boundaries.append({end: len(requests) + index for index, end in enumerate(ends)} if word_starts else {})
        requests += [TokenRequest([*start, *tokens[:end], WORD_START], 1) for end in boundaries[-1]]
    trie, done = Trie(requests), bar.n
    scores = lm.edge_scores(trie, lambda share: bar.update(done + int(share * len(batch)) - bar.n))
    logprobs = ([scores[edge][0] for edge in edges] for edges in trie.edges)
    for ends_here in boundaries:
        own = [math.nan] * (not start) + next(logprobs)
        for end in ends_here:  # the chance that a word begins here moves from the next word to the last
            [mass] = next(logprobs)
            own[end - 1] += mass
            own[end : end + 1] = [value - mass for value in own[end : end + 1]]
        yield own


def word_surprisals(stimuli: Sequence[Stimulus], lm: Any, start_rule: str) -> list[list[ScoredWord]]:
    """Takes `hf-trie`, or `hf-masked`, whose values are pseudo-surprisals given the whole sentence."""
    is_masked = BackendView(lm).is_masked
    if lm.backend != "causal" or (is_masked and start_rule != "one"):
        raise PsylingError("surprisal needs a causal model, or a masked one with its own start token")
    start = [] if start_rule == "none" else [lm.prefix_token_id]
    # Every sentence is aligned before any is scored, so that a fault in the last costs no time.
    encoded = _encode(stimuli, lm, " " * (start_rule == "space"), lm.max_length - (2 if is_masked else 1))
    order = sorted(range(len(encoded)), key=lambda index: encoded[index].tokens)
    logprobs: dict[int, list[float]] = {}
    if is_masked:
        scored = lm.score_tokens([("", sentence.text) for sentence in encoded])
        logprobs |= enumerate([token.logprob for token in tokens] for tokens in scored)
    else:
        with tqdm(total=len(order), desc="Scoring sentences") as bar:
            for first in range(0, len(order), SENTENCES_AT_ONCE):
                indices = order[first : first + SENTENCES_AT_ONCE]
                logprobs |= zip(indices, _causal_logprobs([encoded[i] for i in indices], lm, start, bar), strict=True)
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
