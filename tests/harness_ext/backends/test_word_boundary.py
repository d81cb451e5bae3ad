import numpy as np
import pytest

from psyling.backends.tokens import WORD_START
from psyling.backends.trie import EdgeScores
from psyling.backends.word_boundary import Passage, token_scores


def score_edges(trie):
    """A token's log-probability is minus its number, and a word's start is -100 for each token that the model saw."""
    is_token = trie.edge_tokens != WORD_START
    return EdgeScores(np.where(is_token, -trie.edge_tokens, -100.0 * (trie.depths[trie.edge_nodes] + 1)), is_token)


@pytest.mark.parametrize(
    ("passage", "expected"),
    [
        (Passage([9], [1, 2]), [-1, -2]),
        (Passage([9], [1, 2], [0, 2]), [-1 + 100, -2 - 300]),
        (Passage([9], [1, 2], [1]), [-1 - 200, -2 + 200]),
        (Passage([9], [], [0]), []),
        (Passage([9, 8, 7, 6], [1, 2], [0, 2]), [-1 + 400, -2 - 400]),  # each reading keeps as much context as fits
    ],
)
def test_a_word_s_start_is_charged_to_the_token_before_it(passage, expected):
    found = token_scores([passage] * 2, 5, score_edges)
    assert [(own.logprobs.tolist(), own.is_greedy.all()) for own in found] == [(expected, True)] * 2
