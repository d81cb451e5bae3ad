"""The CPU time that `hf-trie` needs with the model's share taken out. On a GPU, it must stay below the model's time."""

import argparse
import time
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import torch
from timing import answer
from workloads import WORKLOADS, trie_of

from psyling.backends import packed_scoring
from psyling.backends.hf_trie import HFTrie

SCALES = {"choice": 60, "word_pairs": 10, "five_shot": 40}
ROUNDS = 5
GPU_FLOPS = 700e12
read_logits = packed_scoring.read_logits


def no_model(input_ids: torch.Tensor, **_: Any) -> Any:
    return SimpleNamespace(logits=torch.zeros(1, input_ids.numel(), 1))


def read_the_only_token(logits: torch.Tensor, rows: torch.Tensor, tokens: torch.Tensor, *rest: Any) -> torch.Tensor:
    return read_logits(logits, rows, 0 * tokens, *rest)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="only its tokenizer and its width matter")
    torch.set_num_threads(1)
    lm = HFTrie(parser.parse_args().model, device="cpu", token_budget=2048)
    assert lm.longest_packed
    for work, scale in SCALES.items():
        requests, seconds = WORKLOADS[work](lm, scale), []
        with (
            patch.object(lm.model, "forward", no_model),
            patch.object(packed_scoring, "read_logits", read_the_only_token),
        ):
            for _ in range(ROUNDS):
                start = time.process_time()
                answer(lm, requests)
                seconds.append(time.process_time() - start)
        nodes = trie_of(lm, requests).node_count
        products = ", ".join(f"{2e9 * size * nodes / GPU_FLOPS:.2f} s at {size}B" for size in (8, 1))
        print(f"{work}: {len(requests)} requests, {nodes} nodes, host {min(seconds):.3f} s; products {products}")


if __name__ == "__main__":
    main()
