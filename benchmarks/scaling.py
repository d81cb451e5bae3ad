"""`hf-trie`'s time and peak memory on a workload and on ten times as much, each in a new process."""

import argparse
import resource
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from timing import answer
from workloads import WORKLOADS

from psyling.backends.hf_trie import HFTrie


def measure(model: str, work: str, scale: int) -> str:
    lm = HFTrie(model, device="cpu")
    requests = WORKLOADS[work](lm, scale)
    seconds, _ = answer(lm, requests)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
    return f"{work}: {len(requests)} requests, {seconds:.1f} s, {megabytes} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    model = parser.parse_args().model
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as processes:
        for work, scale in [("choice", 4), ("choice", 40), ("word_pairs", 1), ("word_pairs", 10)]:
            print(processes.submit(measure, model, work, scale).result(), flush=True)


if __name__ == "__main__":
    main()
