import pytest

from psyling.backends.trie import WORD_START
from psyling.backends.word_boundary import Passage, token_scores


def score_edges(trie):
    """A token's log-probability is minus its number, and a word's start is -100 for each token that the model saw."""
    return {
        edge: (-100.0 * (at + 1) if token == WORD_START else -float(token), token != WORD_START)
        for branch in trie.branches
        for at, edges in branch.wanted.items()
        for token, edge in edges.items()
    }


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
    assert list(token_scores([passage] * 2, 5, score_edges)) == [(expected, True)] * 2
