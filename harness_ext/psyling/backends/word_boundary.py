"""The word-boundary correction (Oh and Schuler 2024; Pimentel and Meister 2024).

Where a token begins with its space, a word's probability includes that the word before it has ended. At each boundary,
the correction moves the log-probability that some word begins there from the token after it to the token before it.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from psyling.backends.trie import WORD_START, Likelihood, TokenRequest, Trie


class Passage(NamedTuple):
    context: list[int]
    continuation: list[int]
    boundaries: Sequence[int] = ()  # each as the number of the continuation's tokens before it


def token_scores(
    passages: Sequence[Passage], limit: int, score_edges: Callable[[Trie], dict[int, Likelihood]]
) -> Iterator[tuple[list[float], bool]]:
    """Each continuation's log-probabilities, corrected at its boundaries, and whether greedy decoding would give it."""
    requests = []
    for context, continuation, boundaries in passages:
        requests.append(TokenRequest.truncated(context, continuation, limit))
        requests += [TokenRequest.truncated(context + continuation[:at], [WORD_START], limit) for at in boundaries]
    trie = Trie(requests)
    scores, edges = score_edges(trie), iter(trie.edges)
    for passage in passages:
        own = [scores[edge] for edge in next(edges)]
        logprobs = [logprob for logprob, _ in own]
        for at in passage.boundaries:
            [edge] = next(edges)
            if at > 0:
                logprobs[at - 1] += scores[edge][0]
            if at < len(logprobs):
                logprobs[at] -= scores[edge][0]
        yield logprobs, all(is_greedy for _, is_greedy in own)
