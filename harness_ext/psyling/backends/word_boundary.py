"""Each token's score, with the word-boundary correction (Oh and Schuler 2024; Pimentel and Meister 2024).

Where a token begins with its space, a word's probability includes that the word before it has ended. At each boundary,
the correction moves the log-probability that some word begins there from the token after it to the token before it.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from psyling.backends.tokens import WORD_START, as_tokens
from psyling.backends.trie import EdgeScores, Trie


class Passage(NamedTuple):
    context: list[int]
    continuation: list[int]
    boundaries: Sequence[int] = ()  # each as the number of the continuation's tokens before it


def token_scores(
    passages: Sequence[Passage], limit: int, score_edges: Callable[[Trie], EdgeScores]
) -> Iterator[EdgeScores]:
    """For each continuation's tokens. Their log-probabilities are corrected at its boundaries."""
    contexts, continuations = [], []
    for passage in passages:
        context, continuation = as_tokens(passage.context), as_tokens(passage.continuation)
        contexts += [context, *(context + continuation[:at] for at in passage.boundaries)]
        continuations += [continuation, *chr(WORD_START) * len(passage.boundaries)]
    trie = Trie(contexts, continuations, limit)
    scores, start = score_edges(trie), 0
    for _, tokens, boundaries in passages:
        middle = start + len(tokens)
        own, at_boundaries = trie.edges[start:middle], trie.edges[middle : (start := middle + len(boundaries))]
        moved = np.zeros(len(tokens) + 1)
        moved[list(boundaries)] = scores.logprobs[at_boundaries]
        entropies = None if scores.entropies is None else scores.entropies[own]
        yield EdgeScores(scores.logprobs[own] + np.diff(moved), scores.is_greedy[own], entropies)
