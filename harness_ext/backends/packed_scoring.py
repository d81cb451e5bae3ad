"""Scores a trie's edges with a packed model, depth first, one token budget at a time."""

from collections.abc import Callable, Iterator

import torch

from harness_ext.backends.packed_model import ROOT, PackedModel, Step
from harness_ext.backends.trie import Score, Trie

Reads = dict[int, dict[int, int]]  # an index into a step's tokens -> next token -> edge


def _steps(model: PackedModel, trie: Trie) -> Iterator[tuple[Step, Reads]]:
    """Depth first, only the path to the latest token needs to outlive a step."""
    path, step = ROOT, model.step([])
    reads: Reads = {}
    for branch in trie.branches:
        path = path[: branch.shared]
        while len(path) < len(branch.tokens):
            if not step.room:
                yield step, reads
                step, reads = model.step([path]), {}
            start, end = len(path), min(len(path) + step.room, len(branch.tokens))
            offset = len(step.tokens) - start
            reads |= {
                offset + position: branch.wanted[position]
                for position in range(start, end)
                if position in branch.wanted
            }
            path = step.add(path, branch.tokens[start:end])
    if step.tokens:
        yield step, reads


def score_edges(model: PackedModel, trie: Trie, progress: Callable[[float], object]) -> dict[int, Score]:
    scores: dict[int, Score] = {}
    done, total = 0, trie.node_count
    for step, reads in _steps(model, trie):
        logits = model.run(step, list(reads))
        if reads:
            wanted = [(row, token, edge) for row, edges in enumerate(reads.values()) for token, edge in edges.items()]
            rows, tokens, edges = torch.tensor(wanted, device=logits.device).T
            chosen = logits[rows, tokens]
            top, best = logits.max(dim=1)
            log_total = logits.sub_(top[:, None]).exp_().sum(dim=1).log()  # in place: the logits are the largest array
            logprobs = chosen - top[rows] - log_total[rows]
            scores |= zip(
                edges.tolist(), zip(logprobs.tolist(), (best[rows] == tokens).tolist(), strict=True), strict=True
            )
        done += len(step.tokens)
        progress(done / total)
    return scores
