from hypothesis import given
from hypothesis import strategies as st

from psyling.backends.trie import TokenRequest, Trie, shared_length

tokens = st.lists(st.integers(0, 2), max_size=6)
requests = st.lists(st.builds(lambda a, b, c: TokenRequest([a, *b, *c], len(c)), st.integers(0, 1), tokens, tokens))


@given(tokens, tokens)
def test_shared_length(first, second):
    assert shared_length(first, second) == max(
        n for n in range(min(len(first), len(second)) + 1) if first[:n] == second[:n]
    )


@given(requests)
def test_each_prefix_is_one_node_and_each_request_gets_its_own_edges(sample):
    trie = Trie(sample)
    nodes = [tuple(b.tokens[: end + 1]) for b in trie.branches for end in range(b.shared, len(b.tokens))]
    assert sorted(nodes) == sorted(
        {tuple(r.tokens[:end]) for r in sample if r.scored for end in range(1, len(r.tokens))}
    )
    assert trie.node_count == len(nodes)
    spelt = {
        edge: [*branch.tokens[: position + 1], token]
        for branch in trie.branches
        for position, edges in branch.wanted.items()
        for token, edge in edges.items()
        if position >= branch.shared
    }
    assert len({tuple(sequence) for sequence in spelt.values()}) == trie.edge_count
    for (sequence, scored), edges in zip(sample, trie.edges, strict=True):
        assert [spelt[edge] for edge in edges] == [sequence[: len(sequence) - left] for left in reversed(range(scored))]
