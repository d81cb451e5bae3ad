"""What `hf-trie` gains by torch's private oneDNN operator and by `gc.freeze`. Each stays only while it gains 10%."""

import argparse
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from statistics import median
from unittest.mock import patch

import torch
from timing import answer
from workloads import WORKLOADS

from psyling.backends.hf_trie import HFTrie

ROUNDS = 5


def public_linear(weight: torch.Tensor, bias: torch.Tensor | None, inputs: torch.Tensor) -> torch.Tensor:
    return torch.nn.functional.linear(inputs, weight, bias)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    torch.set_num_threads(1)
    lm = HFTrie(parser.parse_args().model, device="cpu")
    removals: dict[str, Callable[[], AbstractContextManager[object]]] = {
        "both": nullcontext,
        "oneDNN": lambda: patch("psyling.backends.cpu_kernels._linear", public_linear),
        "gc.freeze": lambda: patch("gc.freeze", lambda: None),
    }
    for work in ("choice", "word_pairs"):
        requests = WORKLOADS[work](lm, 1)
        answer(lm, requests[:2])
        seconds: dict[str, list[float]] = {name: [] for name in removals}
        for _ in range(ROUNDS):
            for name, removed in removals.items():
                with removed():
                    start = time.process_time()
                    answer(lm, requests)
                    seconds[name].append(time.process_time() - start)
        base = median(seconds.pop("both"))
        gains = ", ".join(f"{name} {median(without) / base:.2f}x" for name, without in seconds.items())
        print(f"{work}: {base:.2f} CPU seconds; {gains}", flush=True)


if __name__ == "__main__":
    main()
