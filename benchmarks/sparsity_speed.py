"""Counting pairs in EWT and in 10 and 100 copies of it, and scoring the grid, each beside the usual tool."""

import argparse
import resource
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random

import conllu
import numpy as np
from timing import answer, timed

from psyling_data.io.sources import load_source
from psyling_data.studies.adjective_noun.counts import Pairs, count_corpus


def with_conllu(path: Path) -> Pairs:
    pairs: Pairs = Counter()
    with path.open(encoding="utf-8") as file:
        for sentence in conllu.parse_incr(file):
            words = {word["id"]: word for word in sentence}
            for word in sentence:
                if (word["upos"], word["deprel"]) == ("ADJ", "amod") and words[word["head"]]["upos"] == "NOUN":
                    pairs[word["form"].lower(), words[word["head"]]["form"].lower()] += 1
    return pairs


def counting(path: Path) -> tuple[float, Pairs, int]:
    return *timed(lambda: count_corpus([path]).pairs), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10


def grid_against_stock(model: str, pairs: Pairs) -> str:
    from lm_eval.api.instance import Instance
    from lm_eval.models.huggingface import HFLM

    from psyling.backends.hf_trie import HFTrie
    from psyling.studies.adjective_noun.prompts import LIKELY
    from psyling.studies.adjective_noun.sparsity.grid import score_rows
    from psyling.studies.adjective_noun.sparsity.information import most_frequent

    ours, (adjectives, nouns, _) = HFTrie(model, device="cpu"), most_frequent(pairs, 1000)
    block, start = Random(0).sample(adjectives, 10), ours.tokenizer.decode(ours.prefix_token_id)
    requests = [Instance("loglikelihood", {}, (f"{start}{LIKELY} {a}", f" {n}"), 0) for a in block for n in nouns]
    next(score_rows(ours, block[:1], nouns))
    # The better of two turns, as `hf` has.
    turns = [timed(lambda: np.vstack(list(score_rows(ours, block, nouns)))) for _ in range(2)]
    seconds, found = min(turns, key=lambda turn: turn[0])
    runs = [answer(HFLM(ours.model, tokenizer=ours.tokenizer, batch_size=size), requests) for size in (32, 128)]
    stock_seconds, expected = min(runs)
    gap = np.abs(found.ravel() - [value for value, _ in expected]).max()
    rates = f"{len(requests) / seconds:.0f} pairs a second, hf {len(requests) / stock_seconds:.0f}"
    return f"grid: {rates}, {stock_seconds / seconds:.1f}x, within {gap:.0e} nats"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    model, ewt = parser.parse_args().model, load_source("ewt")
    text = b"".join(path.read_bytes() for path in ewt.fetch_all())
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "corpus.conllu")
        path.write_bytes(text)
        peer_seconds, pairs = timed(lambda: with_conllu(path))
        for copies in (1, 10, 100):
            with path.open("wb") as file:
                file.writelines(text.replace(b"sent_id = ", b"sent_id = %d" % copy) for copy in range(copies))
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                seconds, found, megabytes = process.submit(counting, path).result()
            assert found == {pair: count * copies for pair, count in pairs.items()}
            print(
                f"EWT x {copies}: {seconds:.2f} s, {megabytes} MB, {peer_seconds * copies / seconds:.0f}x conllu's rate"
            )
    print(grid_against_stock(model, pairs))


if __name__ == "__main__":
    main()
