"""`psyling.surprisal` against minicons on factorial sentences, in the same process with the model loaded."""

import argparse
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from minicons.scorer import IncrementalLMScorer
from timing import timed

import psyling
import psyling_data.studies.garden_path.rows as garden_paths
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
                rows.append([str(item), f"{verb}_comma" if comma else verb, start, cells[verb], comma, *rest])
    return rows


def with_minicons(scorer: Any, texts: list[str], batch_size: int) -> dict[str, float]:
    ordered, totals = sorted(texts, key=len), {}
    for batch in (ordered[start : start + batch_size] for start in range(0, len(ordered), batch_size)):
        for text, tokens in zip(batch, scorer.token_score(batch, True, base_two=True, bos_token=True), strict=True):
            totals[text] = sum(bits for _, bits in tokens)
    return totals


def with_psyling(model: psyling.Model, texts: list[str]) -> list[float]:
    return list(psyling.surprisal(texts, model).words.groupby("item", sort=False)["surprisal"].sum())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    name = parser.parse_args().model
    model, scorer = psyling.load_model(name, device="cpu"), IncrementalLMScorer(name, "cpu")
    sample = [join_regions(row[2:]) for row in factorial(128)]
    batch_size = min((8, 32, 128), key=lambda size: timed(partial(with_minicons, scorer, sample, size))[0])
    for count, turns in [(1, 21), (100, 3), (10_000, 1)]:
        texts = [join_regions(row[2:]) for row in factorial(max(count, 4))][:count]
        works = partial(with_psyling, model, texts), partial(with_minicons, scorer, texts, batch_size)
        ours, theirs = zip(*([timed(work) for work in works] for _ in range(turns)), strict=True)
        seconds, peer_seconds = (median(time for time, _ in own) for own in (ours, theirs))
        gap = max(abs(found - theirs[0][1][text]) for found, text in zip(ours[0][1], texts, strict=True))
        print(f"{count} sentences: {seconds:.3f} s, minicons {peer_seconds:.3f} s (batch {batch_size}),", end=" ")
        print(f"{peer_seconds / seconds:.1f}x, sentences within {gap:.0e} bits", flush=True)


if __name__ == "__main__":
    main()
