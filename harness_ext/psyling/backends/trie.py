"""The token trie of a set of scoring requests. It knows nothing of models."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from psyling_data.errors import PsylingError

Likelihood = tuple[float, bool]  # a log-probability, and whether greedy decoding would give these tokens

WORD_START = -1  # as a next token: any token that begins a word, or the end of the text


class TokenRequest(NamedTuple):
    tokens: list[int]
    scored: int  # how many of the last tokens

    @classmethod
    def truncated(cls, context: list[int], continuation: list[int], limit: int) -> "TokenRequest":
        """Cuts the context from the left, as lm-eval does."""
        if len(continuation) >= limit:
            raise PsylingError(f"a continuation of {len(continuation)} tokens is beyond the model's {limit - 1}")
        return cls((context + continuation)[-limit:], len(continuation))


@dataclass
class Branch:
    """A path from the root to a leaf. It shares its first `shared` tokens with the branch before it."""

    tokens: list[int]
    shared: int
    # For each position from `shared` on where scores are read: the next tokens wanted, with their edges' numbers.
    wanted: dict[int, dict[int, int]] = field(default_factory=dict)


def shared_length(first: Sequence[int], second: Sequence[int]) -> int:
    low, high = 0, min(len(first), len(second))
    while low < high:  # bisection, since comparing slices is far quicker than a loop over tokens
        middle = (low + high + 1) // 2
        low, high = (middle, high) if first[low:middle] == second[low:middle] else (low, middle - 1)
    return low


class Trie:
    """Each distinct prefix is one node. An edge is a node and a next token whose probability is wanted."""

    def __init__(self, requests: Sequence[TokenRequest]) -> None:
        self.branches: list[Branch] = []
        self.edges: list[list[int]] = [[] for _ in requests]
        self.edge_count = 0
        self.reads_word_starts = any(request.tokens[-1:] == [WORD_START] for request in requests)
        owners: list[Branch] = []  # the branch that brought each node of the latest path
        # A request's last token predicts nothing that is read, so it is no node.
        for inputs, index in sorted((r.tokens[:-1], index) for index, r in enumerate(requests) if r.scored):
            shared = shared_length(self.branches[-1].tokens, inputs) if self.branches else 0
            if not self.branches or shared < len(self.branches[-1].tokens):
                self.branches.append(Branch(inputs, shared))
            self.branches[-1].tokens = inputs
            owners[shared:] = [self.branches[-1]] * (len(inputs) - shared)
            tokens, scored = requests[index]
            for position in range(len(inputs) - scored, len(inputs)):
                edge = (
                    owners[position].wanted.setdefault(position, {}).setdefault(tokens[position + 1], self.edge_count)
                )
                self.edge_count += edge == self.edge_count
                self.edges[index].append(edge)

    @property
    def node_count(self) -> int:
        return sum(len(branch.tokens) - branch.shared for branch in self.branches)

    def totals(self, scores: dict[int, Likelihood]) -> list[Likelihood]:
        """From each edge's score to each request's."""
        return [(sum((scores[e][0] for e in edges), 0.0), all(scores[e][1] for e in edges)) for edges in self.edges]
