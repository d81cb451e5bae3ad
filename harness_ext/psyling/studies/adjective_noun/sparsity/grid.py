"""A model's log P(noun | adjective) for every pair of a grid, through the backends' trie."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from psyling.backends.tokens import Tokens, as_tokens
from psyling.backends.trie import Trie
from psyling.lmeval.backend_view import BackendView
from psyling.lmeval.prompting import Prompting
from psyling.studies.adjective_noun.prompts import LIKELY
from psyling_data.arrays import Array
from psyling_data.errors import PsylingError
from psyling_data.readout import SURPRISAL

PAIRS_AT_ONCE = 25_000


def _score_block(lm: Any, contexts: list[Tokens], endings: list[Tokens]) -> Array:
    trie = Trie([context for context in contexts for _ in endings], endings * len(contexts))
    block = trie.totals(lm.edge_scores(trie, lambda _: None).logprobs).reshape(-1, len(endings))
    if not np.isfinite(block).all():
        raise PsylingError("the model gave no finite log-likelihood; try dtype=float32")
    return block


def score_rows(lm: Any, adjectives: Sequence[str], nouns: Sequence[str]) -> Iterator[Array]:
    """A block of rows at a time. Each word is tokenised once, where a backend would tokenise each pair."""
    backend = BackendView(lm)
    if backend.is_seq2seq or backend.adjusted(SURPRISAL).adjustments:
        raise PsylingError("the grid needs a causal model's plain log-probabilities")
    texts = [Prompting(backend).plain(f"{LIKELY} {adjective}") for adjective in adjectives]
    contexts = lm.encode_many(texts, None)
    wholes = lm.encode_many([f"{texts[0]} {noun}" for noun in nouns], None)
    endings = [whole[len(contexts[0]) :] for whole in wholes]
    apart = [contexts[0] + ending for ending in endings] + [context + endings[0] for context in contexts]
    if apart != wholes + lm.encode_many([f"{text} {nouns[0]}" for text in texts], None) or not all(endings):
        raise PsylingError("this model's tokens cross from an adjective into its noun")
    backend.require_window(max(map(len, apart)))
    size = max(PAIRS_AT_ONCE // len(nouns), 1)
    for start in range(0, len(contexts), size):
        yield _score_block(lm, list(map(as_tokens, contexts[start : start + size])), list(map(as_tokens, endings)))
