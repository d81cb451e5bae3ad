"""Scores a trie's edges with a packed model, depth first, one token budget at a time."""

from collections.abc import Iterator

import torch

from psyling.backends.bulk_scoring import Progress
from psyling.backends.packed_model import ROOT, PackedModel, Step
from psyling.backends.trie import WORD_START, Likelihood, Trie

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


def _read(logits: torch.Tensor, reads: Reads, word_starts: torch.Tensor | None) -> dict[int, Likelihood]:
    """Takes a row of logits for each read, and overwrites them: they are the largest array."""
    if not reads:
        return {}
    wanted = [(row, token, edge) for row, edges in enumerate(reads.values()) for token, edge in edges.items()]
    rows, tokens, edges = torch.tensor(wanted, device=logits.device).T
    top, best = logits.max(dim=1)
    chosen = logits[rows, tokens] - top[rows]
    weights = logits.sub_(top[:, None]).exp_()
    if word_starts is not None:
        starts = weights.new_zeros(weights.shape[1]).index_fill_(0, word_starts.to(weights.device), 1)
        chosen = torch.where(tokens == WORD_START, (weights @ starts).log()[rows], chosen)
    logprobs = chosen - weights.sum(dim=1).log()[rows]
    return dict(zip(edges.tolist(), zip(logprobs.tolist(), (best[rows] == tokens).tolist(), strict=True), strict=True))


def packed_scores(
    model: PackedModel, word_starts: torch.Tensor | None, trie: Trie, progress: Progress
) -> dict[int, Likelihood]:
    scores: dict[int, Likelihood] = {}
    done, total = 0, trie.node_count
    for step, reads in _steps(model, trie):
        scores |= _read(model.run(step, list(reads)), reads, word_starts)
        done += len(step.tokens)
        progress(done / total)
    return scores


def plain_scores(
    model: PackedModel, word_starts: torch.Tensor | None, trie: Trie, progress: Progress
) -> dict[int, Likelihood]:
    """One ordinary forward pass for each branch."""
    scores: dict[int, Likelihood] = {}
    for done, branch in enumerate(trie.branches, 1):
        logits = model.model(torch.tensor([branch.tokens], device=model.device)).logits[0, -len(branch.tokens) :]
        scores |= _read(logits[list(branch.wanted)].float(), branch.wanted, word_starts)
        progress(done / len(trie.branches))
    return scores
