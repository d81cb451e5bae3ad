"""`hf-trie` against `hf` at its best batch size, minicons, and the bare matrix products. All share one model."""

import argparse
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import torch
from lm_eval.models.huggingface import HFLM
from timing import agreement, answer, timed
from transformers.pytorch_utils import Conv1D
from workloads import WORKLOADS, trie_of

from psyling.backends.cpu_kernels import cpu_kernels
from psyling.backends.hf_trie import HFTrie


class Timing(NamedTuple):
    seconds: float
    answers: Any
    stock_seconds: float
    stock_answers: Any
    batch_size: int


def against_stock(ours: Any, requests: Sequence[Any], sizes: Sequence[int]) -> Timing:
    """`hf` runs the same model at each of these batch sizes that fits in memory, and its best time counts."""
    stock, runs = HFLM(ours.model, tokenizer=ours.tokenizer, softmax_dtype="float32"), []
    for lm in (ours, stock):
        answer(lm, requests[:2])
    for stock.batch_size_per_gpu in sizes:
        with suppress(torch.OutOfMemoryError):
            runs.append((*answer(stock, requests), stock.batch_size))
    return Timing(*answer(ours, requests), *min(runs, key=lambda run: run[0]))


def minicons_seconds(lm: Any, requests: Sequence[Any], batch_size: int) -> float:
    from minicons.scorer import IncrementalLMScorer

    scorer = IncrementalLMScorer(lm.model, device=str(lm.device), tokenizer=lm.tokenizer)
    pairs = sorted((request.args for request in requests), key=lambda pair: len("".join(pair)))
    batches = (zip(*pairs[start : start + batch_size], strict=True) for start in range(0, len(pairs), batch_size))
    return timed(lambda: [scorer.conditional_score(list(a), list(b), separator="") for a, b in batches])[0]


def product_seconds(lm: Any, requests: Sequence[Any]) -> float:
    """Each linear layer on each distinct token, and the output layer where a score is read."""
    trie = trie_of(lm, requests)
    head, read = lm.model.get_output_embeddings(), len(set(trie.edge_nodes.tolist()))
    layers = [module for module in lm.model.modules() if isinstance(module, torch.nn.Linear | Conv1D)]
    sizes = {layer: layer.nx if isinstance(layer, Conv1D) else layer.in_features for layer in layers}
    inputs = {size: torch.randn(lm.token_budget, size).to(head.weight) for size in set(sizes.values())}

    def products(which: list[Any]) -> None:
        for layer in which:
            output = layer(inputs[sizes[layer]])
        output[0, 0].item()  # waits for a GPU

    with torch.no_grad(), cpu_kernels(lm.model):
        body, output = (min(timed(partial(products, part))[0] for _ in range(3)) for part in (layers[:-1], [head]))
    return float((body * trie.node_count + output * read) / lm.token_budget)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--work", nargs="+", choices=WORKLOADS, default=list(WORKLOADS))
    parser.add_argument("--batch-sizes", nargs="+", type=int, default=[8, 32, 128])
    parser.add_argument("--scale", type=int, default=1)
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--minicons", action="store_true", help="time it too; it must be installed")
    options = parser.parse_args()
    ours = HFTrie(options.model, device=options.device)
    for name in options.work:
        requests = WORKLOADS[name](ours, options.scale)
        seconds, found, stock_seconds, expected, size = against_stock(ours, requests, options.batch_sizes)
        line = f"{name}: {len(requests)} requests, hf {stock_seconds:.1f} s (batch {size}), hf-trie {seconds:.2f} s, "
        line += f"{stock_seconds / seconds:.1f}x, {agreement(found, expected)}"
        if name != "generation":
            line += f", {seconds / product_seconds(ours, requests):.2f} times the bare products"
        if options.minicons and name in ("choice", "word_pairs", "rated_pairs"):
            line += f", {minicons_seconds(ours, requests, size) / seconds:.1f}x minicons"
        print(line, flush=True)


if __name__ == "__main__":
    main()
