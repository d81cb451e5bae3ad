"""The table that ends a run."""

from collections.abc import Sequence

from psyling.display.tables import interval_text, number_text, print_table
from psyling.results.result import Result
from psyling.scoring.study import main_metrics


def print_scores(results: Sequence[Result]) -> None:
    rows = []
    for result in results:
        score = result.header.scores[metric := main_metrics(result.task)[0]]
        rows.append(
            [
                result.header.model.label,
                result.task.name,
                metric,
                number_text(score.value),
                interval_text(score.interval),
            ]
        )
    if rows:
        print_table(["model", "task", "metric", "score", "95% interval"], rows)
