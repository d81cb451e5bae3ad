"""`psyling surprisal` against minicons on factorial sentences, in the same process with the model loaded."""

import argparse
import contextlib
import csv
import io
import tempfile
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from minicons.scorer import IncrementalLMScorer
from timing import timed

import psyling_data.studies.garden_path.rows as garden_paths
from psyling.backends.hf_trie import HFTrie
from psyling.cli.surprisal import show_surprisal
from psyling_data.io.table import read_columns
from psyling_data.text.regions import join_regions

REGIONS = ["start", "verb", "comma", "noun_phrase", "disambiguator", "end"]


def factorial(sentences: int) -> list[list[str]]:
    """Four conditions an item. Each item draws its parts anew, so that items share little but their first words."""
    random, rows = Random(0), []
    parts = read_columns(Path(garden_paths.__file__).parent / "stimuli/npz_transitivity.tsv", "start", others=True)
    for item in range(sentences // 4):
        cells = {name: random.choice(parts)[name] for name in parts[0]}
        start = f"{cells['start']} near {random.choice(parts)['noun_phrase']}"
        for verb in ("transitive_verb", "intransitive_verb"):
            for comma in ("", ","):
                rest = cells["noun_phrase"], cells["disambiguator"], cells["end"] + "."
                rows.append([str(item), verb + "_comma" * len(comma), start, cells[verb], comma, *rest])
    return rows


def with_minicons(scorer: Any, texts: list[str], batch_size: int) -> dict[str, float]:
    ordered, totals = sorted(texts, key=len), {}
    for batch in (ordered[start : start + batch_size] for start in range(0, len(ordered), batch_size)):
        for text, tokens in zip(batch, scorer.token_score(batch, True, base_two=True, bos_token=True), strict=True):
            totals[text] = sum(bits for _, bits in tokens)
    return totals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    name = parser.parse_args().model
    lm, scorer = HFTrie(name, device="cpu"), IncrementalLMScorer(name, "cpu")
    sample = [join_regions(row[2:]) for row in factorial(128)]
    batch_size = min((8, 32, 128), key=lambda size: timed(partial(with_minicons, scorer, sample, size))[0])
    for count in (100, 10_000):
        rows = factorial(count)
        texts = [join_regions(row[2:]) for row in rows]
        with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
            path, out = Path(folder, "items.csv"), Path(folder, "out")
            with path.open("w", newline="", encoding="utf-8") as file:
                csv.writer(file).writerows([["item", "condition", *REGIONS], *rows])
            seconds, _ = timed(partial(show_surprisal, path, lambda: lm, "one", [], out))
            totals = dict.fromkeys((tuple(row[:2]) for row in rows), 0.0)
            for word in read_columns(out / "words.csv", "item", "condition", "surprisal"):
                totals[word["item"], word["condition"]] += float(word["surprisal"])
        peer_seconds, expected = timed(partial(with_minicons, scorer, texts, batch_size))
        gap = max(abs(found - expected[text]) for found, text in zip(totals.values(), texts, strict=True))
        print(f"{count} sentences: {seconds:.1f} s with contrasts and plot, minicons {peer_seconds:.1f} s", end=" ")
        print(f"(batch {batch_size}), {peer_seconds / seconds:.1f}x, sentences within {gap:.0e} bits", flush=True)


if __name__ == "__main__":
    main()
