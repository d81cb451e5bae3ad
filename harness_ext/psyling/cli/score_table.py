"""The table that ends a run."""

from collections.abc import Sequence

from psyling.display.tables import interval_text, number_text, print_table
from psyling.results.result import Result
from psyling.runner.processes import is_first_process


def print_scores(results: Sequence[Result]) -> None:
    rows = []
    for result in results:
        score = result.header.scores[metric := result.main_metrics[0]]
        named = [result.header.model.label, result.task.name, metric]
        rows.append([*named, number_text(score.value), interval_text(score.interval), result.note])
    if rows and is_first_process():
        print_table(
            ["model", "task", "metric", "score", "95% interval", "replies" if any(row[-1] for row in rows) else ""],
            rows,
        )
