"""The table that ends a run."""

from collections.abc import Sequence

from psyling.display.tables import interval_text, number_text, print_table
from psyling.results.result import MISSING, Result
from psyling.runner.processes import is_first_process
from psyling_data.standard import best_baseline


def _context(result: Result, metric: str) -> list[str]:
    """Chance, the best shortcut and people. Where chance depends on the model's own values, it is the model's."""
    best = [best_baseline(result.baselines, kind, metric) for kind in ("chance", "shortcut", "people")]
    chance, shortcut, people = (number_text(baseline.value(metric)) if baseline else "" for baseline in best)
    if (own := result.header.scores.get(f"chance_{metric}", MISSING).value) is not None:
        chance = number_text(own)
    return [chance, shortcut, f"{people} ({best[-1].who})" if best[-1] else ""]


def print_scores(results: Sequence[Result]) -> None:
    rows = []
    for result in results:
        score = result.header.scores[metric := result.main_metrics[0]]
        named = [result.header.model.label, result.task.name, metric]
        rows.append(
            [*named, number_text(score.value), interval_text(score.interval), *_context(result, metric), result.note]
        )
    if rows and is_first_process():
        header = ["model", "task", "metric", "score", "95% interval", "chance", "best shortcut", "people"]
        print_table([*header, "replies" if any(row[-1] for row in rows) else ""], rows)
        if not all(result.header.signature.is_whole for result in results):
            print("The scores are of the first tests only, and the shortcuts' and people's of all.")
