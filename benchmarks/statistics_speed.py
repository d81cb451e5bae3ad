"""The deletion study's statistics beside plain loops that do the same, and `psyling score` on 50,000 replies."""

import csv
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np
from timing import timed

from psyling.stats.estimates import Measure, Observation, difference
from psyling.studies.deletion.chart import Chart
from psyling.studies.deletion.items import DeletionTest
from psyling.studies.deletion.rate_metrics import random_constituent_rates
from psyling.studies.deletion.tree_metrics import random_pieces
from psyling_data.build import build_rows
from psyling_data.catalog import task_spec
from psyling_data.text.spans import all_spans, delete

TASK, PIECES, SIMULATIONS = "constituency_deletion_en", 300, 1000
random = Random(0)


def plain_chance_trees(length: int) -> float:
    spans, ratios = [(a, b) for a, b in all_spans(length) if b - a > 1], []
    for _ in range(SIMULATIONS):
        counts = Counter(random.choices(spans, k=PIECES))
        best = {(start, start + 1): 0 for start in range(length)}
        for width in range(2, length + 1):
            for start in range(length - width + 1):
                end = start + width
                best[start, end] = counts[start, end] + max(
                    best[start, k] + best[k, end] for k in range(start + 1, end)
                )
        ratios.append(best[0, length] / PIECES)
    return fmean(ratios)


def chance_trees(length: int) -> float:
    return float(Chart(random_pieces(length, PIECES, np.random.default_rng(0)).weights).total.mean() / PIECES)


def plain_random_deletions(tests: list[DeletionTest]) -> float:
    options = [(test.row["units"], all_spans(len(test.row["units"])), test.phrases) for test in tests]
    rates = (
        fmean(delete(units, random.choice(spans)) in good for units, spans, good in options) for _ in range(SIMULATIONS)
    )
    return fmean(rates)


def plain_paired_bootstrap(first: list[float], second: list[float]) -> float:
    differences = [a - b for a, b in zip(first, second, strict=True)]
    return sorted(sum(random.choices(differences, k=len(differences))) for _ in range(10_000))[250] / len(differences)


def paired_bootstrap(*samples: list[float]) -> float:
    first, second = (Measure(Observation.of(value, unit) for unit, value in enumerate(sample)) for sample in samples)
    found = difference(first, second, paired=True)
    assert found
    assert found.interval
    return found.interval[0]


def main() -> None:
    rows = build_rows(task_spec(TASK))
    tests, samples = [DeletionTest(row) for row in rows], [[random.random() for _ in range(300)] for _ in range(2)]
    chance_trees(4)
    for name, ours, plain in [
        ("1,000 chance trees of 5 words", lambda: chance_trees(5), lambda: plain_chance_trees(5)),
        ("1,000 chance trees of 15 words", lambda: chance_trees(15), lambda: plain_chance_trees(15)),
        (
            "720 x 1,000 random deletions",
            lambda: fmean(random_constituent_rates([(test.chance_rate, 1) for test in tests])),
            lambda: plain_random_deletions(tests),
        ),
        ("paired bootstrap of 300", lambda: paired_bootstrap(*samples), lambda: plain_paired_bootstrap(*samples)),
    ]:
        (seconds, found), (plain_seconds, expected) = timed(ours), timed(plain)
        print(
            f"{name}: {seconds * 1000:.1f} ms, plain {plain_seconds * 1000:.0f} ms, {plain_seconds / seconds:.1f}x",
            end="",
        )
        print(f" (results {found:.3f} and {expected:.3f})")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "replies.csv")
        with path.open("w", newline="", encoding="utf-8") as file:
            writer = csv.writer(file)
            writer.writerow(["run", "sentence", "demonstration", "reply"])
            for number, row in enumerate(random.choices(rows, k=50_000)):
                answer = " ".join(delete(row["units"], random.choice(all_spans(len(row["units"])))))
                writer.writerow([number // 24, row["sentence"], row["demonstration"], f"He would say '{answer}'."])
        seconds, _ = timed(lambda: subprocess.check_output(["psyling", "score", TASK, path]))
        print(f"psyling score, 50,000 replies from 2,084 participants: {seconds:.1f} s")


if __name__ == "__main__":
    main()
