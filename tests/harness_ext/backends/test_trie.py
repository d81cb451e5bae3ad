import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from psyling.backends.rows import cut_into_rows
from psyling.backends.tokens import as_array, as_list, as_tokens, shared_length
from psyling.backends.trie import EdgeScores, Trie

NUMBERS = [0, 1, 0xD800]  # as characters, a null and half of a surrogate pair
tokens = st.lists(st.sampled_from(NUMBERS), max_size=6).map(as_tokens)
requests = st.lists(st.tuples(tokens.filter(bool), tokens))


def trie_of(sample, *limit):
    return Trie([context for context, _ in sample], [rest for _, rest in sample], *limit)


def prefixes(trie):
    return [as_tokens(trie.tokens[[*trie.above(node), node]]) for node in range(trie.node_count)]


def test_every_number_survives_as_a_character():
    numbers = [0, 0xD800, 0xDC00, 0xFEFF, 262_143, 0]
    assert as_list(as_tokens(numbers)) == as_array(as_tokens(numbers)).tolist() == numbers


@given(tokens, tokens)
def test_shared_length(first, second):
    assert shared_length(first, second) == max(
        n for n in range(min(len(first), len(second)) + 1) if first[:n] == second[:n]
    )


@given(requests, st.integers(7, 13))
def test_each_prefix_is_one_node_and_each_request_gets_its_own_edges(sample, limit):
    trie = trie_of(sample, limit)
    wholes = [((context + rest)[-limit:], len(rest)) for context, rest in sample if rest]
    nodes = prefixes(trie)
    assert nodes == sorted({whole[:end] for whole, _ in wholes for end in range(1, len(whole))})
    spelt = [nodes[node] + chr(token) for node, token in zip(trie.edge_nodes, trie.edge_tokens, strict=True)]
    assert len(set(spelt)) == len(spelt)
    assert [spelt[edge] for edge in trie.edges] == [
        whole[: len(whole) - left] for whole, scored in wholes for left in reversed(range(scored))
    ]
    assert [as_tokens(b.tokens[: trie.depths[node] + 1]) for b in trie.branches for node in b.nodes] == nodes
    assert {
        edge: as_tokens([*branch.tokens[: position + 1], token])
        for branch in trie.branches
        for position, edges in branch.wanted.items()
        for token, edge in edges.items()
    } == dict(enumerate(spelt))


@given(requests)
def test_a_request_sums_its_tokens_and_is_greedy_if_all_are(sample):
    trie = trie_of(sample)
    found = trie.likelihoods(EdgeScores(-1.0 * trie.edge_tokens, trie.edge_tokens > 0))
    assert found == [(-sum(as_list(rest)), "\0" not in rest) for _, rest in sample]


@given(requests.filter(lambda sample: any(rest for _, rest in sample)), st.randoms(), st.sampled_from([0, 20, 10_000]))
def test_each_new_token_sees_its_ancestors_once_and_nothing_else(sample, random, token_cost):
    trie = trie_of(sample)
    leaves = {branch.nodes[-1] for branch in trie.branches}
    new = np.array([node for node in range(trie.node_count) if node in leaves or random.random() < 0.5])
    rows = cut_into_rows(trie.depths, new, token_cost)
    for number, node in enumerate(new):
        row = number // rows.width
        seen = rows.keys[row, (rows.first[row] <= number) & (number < rows.stop[row])]
        assert seen.tolist() == [*trie.above(node), node]
