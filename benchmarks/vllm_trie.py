"""`vllm-trie` against `vllm`: time, and the tokens that the engine computes. Each starts its own engine."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

from lm_eval.api.registry import get_model
from timing import agreement, answer
from workloads import WORKLOADS


def measure(backend: str, arguments: str) -> dict[str, tuple[float, int, Any]]:
    lm = get_model(backend).create_from_arg_string(arguments)
    generate = lm.model.generate
    computed: list[int] = []

    def counting(*args: Any, **kwargs: Any) -> Any:
        outputs = generate(*args, **kwargs)
        computed.extend(len(output.prompt_token_ids) - (output.num_cached_tokens or 0) for output in outputs)
        return outputs

    lm.model.generate = counting
    answer(lm, WORKLOADS["nothing_shared"](lm, 1)[:2])
    results = {}
    for work in ("choice", "word_pairs"):
        computed.clear()
        seconds, scores = answer(lm, WORKLOADS[work](lm, 1))
        results[work] = seconds, sum(computed), scores
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model_args")
    arguments = parser.parse_args().model_args
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as processes:
        stock, ours = (processes.submit(measure, backend, arguments).result() for backend in ("vllm", "vllm-trie"))
    for work, (seconds, tokens, scores) in ours.items():
        stock_seconds, stock_tokens, expected = stock[work]
        print(
            f"{work}: vllm {stock_seconds:.1f} s and {stock_tokens} tokens, "
            f"vllm-trie {seconds:.1f} s and {tokens} tokens, "
            f"{stock_seconds / seconds:.1f}x and {stock_tokens / tokens:.1f}x, {agreement(scores, expected)}"
        )


if __name__ == "__main__":
    main()
