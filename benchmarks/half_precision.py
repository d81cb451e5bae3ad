"""How far bfloat16 moves a real model's headlines and log-likelihoods from those of float32."""

import argparse
from typing import Any

import numpy as np

import psyling
from psyling.cli.options import parsed

TASKS = ("constituency_deletion_en_choice", "pp_attachment", "garden_path", "adj_noun_contrast")


def headline_and_answers(model: Any, task: str, limit: int | None) -> tuple[float, Any]:
    runs = psyling.run(model, task, limit=limit, chat=False).runs
    headlines = [run.header.scores[run.main_metrics[0]].value or 0 for run in runs]
    return float(np.mean(headlines)), np.concatenate(
        [row for run in runs for row in run.table()["answers"].to_pylist()]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--backend", default="hf-trie", help="for bfloat16; float32 always runs on hf-trie")
    parser.add_argument("--model-args", default="", help="for that backend")
    parser.add_argument("--limit", type=int, help="of each task's tests")
    options = parser.parse_args()
    half = psyling.load_model(options.model, backend=options.backend, dtype="bfloat16", **parsed(options.model_args))
    full = psyling.load_model(options.model, dtype="float32")
    for task in TASKS:
        (exact, exact_answers), (found, answers) = (
            headline_and_answers(model, task, options.limit) for model in (full, half)
        )
        gaps = np.abs(answers - exact_answers)
        print(f"{task}: {exact:.3f} to {found:.3f}; {gaps.mean():.3f} nats, and at most {gaps.max():.2f}", flush=True)


if __name__ == "__main__":
    main()
