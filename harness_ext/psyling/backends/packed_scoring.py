"""Scores a trie's edges with a packed model, depth first, one token budget at a time."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import torch

from psyling.backends.bulk_scoring import Progress
from psyling.backends.packed_model import PackedModel, Step
from psyling.backends.tokens import WORD_START, Ints
from psyling.backends.trie import Branch, EdgeScores, Trie

# Each pass has some nodes, and gives the logits after any of them, counted from its first.
Passes = Iterator[tuple[range, Callable[[Ints], torch.Tensor]]]


def packed_passes(model: PackedModel, trie: Trie) -> Passes:
    """Depth first, only the path to the next node needs to outlive a step."""
    slots = np.empty(trie.node_count, np.int64)
    for start in range(0, trie.node_count, model.token_budget):
        stop, above = min(start + model.token_budget, trie.node_count), trie.above(start)
        slots[start:stop] = model.free_slots([slots[above]])[: stop - start]
        nodes = np.concatenate([above, np.arange(start, stop)])
        step = Step(slots[nodes], trie.depths[nodes], np.arange(len(above), len(nodes)), trie.tokens[start:stop])
        yield range(start, stop), partial(model.run, step)


def plain_passes(model: PackedModel, trie: Trie) -> Passes:
    """An ordinary one for each branch."""

    def run(branch: Branch, read: Ints) -> torch.Tensor:
        logits: torch.Tensor = model.model(model.send(np.array([branch.tokens]))).logits[0, -len(branch.nodes) :]
        return logits[model.send(read).to(logits.device)].float()

    return ((branch.nodes, partial(run, branch)) for branch in trie.branches)


def read_logits(
    logits: torch.Tensor, rows: torch.Tensor, tokens: torch.Tensor, word_starts: torch.Tensor | None, entropy: bool
) -> torch.Tensor:
    """The parts of `EdgeScores` for these tokens in these rows. It overwrites the logits: they are large."""
    top, best = logits.max(dim=1, keepdim=True)
    chosen = logits.sub_(top)[rows, tokens.masked_fill(tokens == WORD_START, 0)]
    weights = logits.exp_()
    totals = weights.sum(dim=1)
    if word_starts is not None:
        starts = weights.new_zeros(weights.shape[1]).index_fill_(0, word_starts.to(weights.device), 1)
        chosen = torch.where(tokens == WORD_START, (weights @ starts).log()[rows], chosen)
    parts = [chosen - totals.log()[rows], (best[rows, 0] == tokens).float()]
    if entropy:
        parts.append((totals.log() + torch.special.entr(weights, out=weights).sum(dim=1) / totals)[rows])
    return torch.stack(parts)


def score_edges(
    model: PackedModel, trie: Trie, passes: Passes, word_starts: Ints | None, entropy: bool, progress: Progress
) -> EdgeScores:
    """The scores stay on the device until the end, so that nothing waits for it."""
    starts = None if word_starts is None else model.send(word_starts)
    found = torch.empty(2 + entropy, len(trie.edge_nodes), device=model.device)
    for nodes, run in passes:
        edges = trie.edges_of(nodes)
        read, rows = np.unique(trie.edge_nodes[edges] - nodes.start, return_inverse=True)
        logits = run(read)
        places, tokens = model.send(np.stack([rows, trie.edge_tokens[edges]])).to(logits.device)
        found[:, edges] = read_logits(logits, places, tokens, starts, entropy)
        del logits  # before the next are made
        progress(nodes.stop / trie.node_count)
    logprobs, is_greedy, *entropies = found.cpu().double().numpy()
    return EdgeScores(logprobs, is_greedy.astype(bool), *entropies)
