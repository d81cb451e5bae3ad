"""The token trie of a set of scoring requests, as arrays. It knows nothing of models."""

import sys
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from psyling.backends.tokens import WORD_START, Ints, Tokens, as_array, distinct, lengths, ranges, shared_length
from psyling_data.arrays import Array
from psyling_data.errors import PsylingError

Likelihood = tuple[float, bool]  # a log-probability, and whether greedy decoding would give these tokens
Wanted = dict[int, dict[int, int]]  # a position -> a next token -> its edge


class EdgeScores(NamedTuple):
    logprobs: Array
    is_greedy: NDArray[np.bool_]
    entropies: Array | None = None  # of the distribution that each token is drawn from


class Branch(NamedTuple):
    """A path from the root to a leaf, with the edges of the nodes that no earlier branch has."""

    tokens: list[int]
    nodes: range
    wanted: Wanted


class Trie:
    """Each distinct prefix is one node, and they are numbered depth first.

    An edge is a node and a next token whose probability is wanted. They are numbered in the order of their nodes.
    """

    def __init__(self, contexts: Sequence[Tokens], continuations: Sequence[Tokens], limit: int = sys.maxsize) -> None:
        """A request of over `limit` tokens loses the start of its context, as in lm-eval."""
        self.scored = scored = lengths(continuations)
        if scored.max(initial=0) >= limit:
            raise PsylingError(f"a continuation of {scored.max()} tokens is beyond the model's {limit - 1}")
        # A request's last token predicts nothing that is read, so it is no node.
        paths, own = distinct([rest and (c + rest)[-limit:-1] for c, rest in zip(contexts, continuations, strict=True)])
        shared = list(map(shared_length, paths, ["", *paths]))
        self.tokens = as_array("".join([path[start:] for path, start in zip(paths, shared, strict=True)]))
        sizes = lengths(paths)
        added = sizes - np.array(shared, np.int64)
        self.depths = ranges(sizes - added, added)
        self._by_depth = np.sort(self.depths * self.node_count + np.arange(self.node_count))

        ends = added.cumsum() - 1
        nodes = self._ancestors(np.repeat(ends[own], scored), ranges(sizes[own] - scored, scored))
        # `edges` has one for each scored token of each request.
        both, self.edges = np.unique(nodes * (WORD_START + 1) + as_array("".join(continuations)), return_inverse=True)
        self.edge_nodes, self.edge_tokens = np.divmod(both, WORD_START + 1)

    @property
    def node_count(self) -> int:
        return len(self.tokens)

    def _ancestors(self, nodes: Ints | int, depths: Ints) -> Ints:
        """Depth first, a node's ancestor at some depth is the latest node of that depth."""
        places = self._by_depth.searchsorted(depths * self.node_count + nodes, side="right") - 1
        return self._by_depth[places] - depths * self.node_count

    def above(self, node: int) -> Ints:
        """Its ancestors, from the root down."""
        return self._ancestors(node, np.arange(self.depths[node]))

    def edges_of(self, nodes: range) -> slice:
        return slice(*self.edge_nodes.searchsorted([nodes.start, nodes.stop]).tolist())

    @cached_property
    def branches(self) -> list[Branch]:
        branches, path, start = [], list[int](), 0
        tokens, depths = self.tokens.tolist(), self.depths.tolist()
        for stop in (np.flatnonzero(np.diff(self.depths, append=0) < 1) + 1).tolist():
            path, edges = path[: depths[start]] + tokens[start:stop], self.edges_of(nodes := range(start, stop))
            wanted: Wanted = {}
            own = zip(self.edge_nodes[edges].tolist(), self.edge_tokens[edges].tolist(), strict=True)
            for edge, (node, token) in enumerate(own, edges.start):
                wanted.setdefault(depths[node], {})[token] = edge
            branches.append(Branch(path, nodes, wanted))
            start = stop
        return branches

    def totals(self, by_edge: NDArray[np.float64 | np.bool_]) -> Array:
        """The sum over each request's tokens."""
        requests = np.repeat(np.arange(len(self.scored)), self.scored)
        return np.bincount(requests, by_edge[self.edges], len(self.scored)).astype(np.float64)

    def likelihoods(self, scores: EdgeScores) -> list[Likelihood]:
        is_greedy = self.totals(scores.is_greedy) == self.scored
        return list(zip(self.totals(scores.logprobs).tolist(), is_greedy.tolist(), strict=True))
