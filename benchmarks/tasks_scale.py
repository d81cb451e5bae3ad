"""Our own time and the peak memory in `psyling run` of each task, on its rows and on ten times as many.

The model answers only the first requests, and the rest get made-up answers. Its time for all is estimated from those.
"""

import argparse
import gc
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr
from io import StringIO
from multiprocessing import get_context
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from timing import timed

from psyling_data.build import build_rows
from psyling_data.catalog import TaskSpec, catalog, named_tasks

ANSWERED = {"loglikelihood": 600, "generate_until": 48}
NUMBERED = ("id", "run", "sentence_id", "pair", "unit", "item", "adjective_id")


def copies(rows: list[Any], times: int) -> list[Any]:
    """Each copy's sentences, items and runs count as new ones."""
    steps = {field: max(row[field] for row in rows) + 1 for field in NUMBERED if field in rows[0]}
    return [row | {f: row[f] + turn * step for f, step in steps.items()} for turn in range(times) for row in rows]


def measure(model: str, task: TaskSpec, times: int) -> tuple[float, float, float]:
    """Our seconds, the model's, and GB."""
    import psyling

    gc.set_threshold(100_000)  # as the command does
    lm, random, in_model, estimated = (loaded := psyling.load_model(model)).lm, Random(0), 0.0, 0.0
    kind = "generate_until" if task.readout.generates else "loglikelihood"
    real = getattr(lm, kind)

    def answer(requests: list[Any]) -> list[Any]:
        nonlocal in_model, estimated
        if times == 1:
            in_model, _ = timed(lambda: real(requests[: ANSWERED[kind]]))
            estimated = in_model * max(len(requests) / ANSWERED[kind], 1)
        if kind == "loglikelihood":
            return [(-10 * random.random(), False) for _ in requests]
        sentences = (request.doc.get("sentence", "") for request in requests)
        short = {"pp_attachment": ["Noun", "Verb"], "adjective_noun": "1234567"}.get(task.study)
        return [random.choice(short) if short else text[: len(text) // 2].rsplit(" ", 1)[0] for text in sentences]

    with (
        TemporaryDirectory() as out,
        redirect_stderr(StringIO()),
        patch.object(lm, kind, answer),
    ):
        start = time.perf_counter()
        with patch("psyling_data.loading.build_rows", return_value=copies(build_rows(task), times)):
            psyling.run(loaded, task.name, out=out, chat=False)
    return time.perf_counter() - start - in_model, estimated, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("tasks", nargs="*")
    given = parser.parse_args()
    context = get_context("forkserver")
    context.set_forkserver_preload(["psyling.backends.hf_trie", "psyling.lmeval.task", "lm_eval.evaluator"])
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as processes:
        for task in named_tasks(given.tasks or catalog()):
            (ours, model, memory), (tenfold, _, most) = (
                processes.submit(measure, given.model, task, times).result() for times in (1, 10)
            )
            share = f"{ours / (ours + model):.1%} of {ours + model:.0f} s"
            print(
                f"{task.name}: {ours:.1f} s ({share}), {memory:.2f} GB; tenfold {tenfold:.1f} s, {most:.2f} GB",
                flush=True,
            )


if __name__ == "__main__":
    main()
