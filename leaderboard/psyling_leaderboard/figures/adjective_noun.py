"""Models' scores against people's ratings."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from psyling.display.figures import COLOURS
from psyling.results.result import Result
from psyling_leaderboard.figures.shared import Picture, leaders, picture, scatter_grid, with_items
from psyling_leaderboard.model_pages import answered_rows, rows_of
from psyling_leaderboard.rankings import Ranking


def _against_people(result: Result, axes: Any) -> None:
    ratings, scores = np.array([row["rating"] for row in answered_rows(result)]), result.table(["score"])[0].to_numpy()
    axes.plot(ratings, scores, linestyle="", marker=".", markersize=2, alpha=0.15, color=COLOURS[0], rasterized=True)
    steps = [step for step in range(1, 8) if np.isfinite(scores[ratings.round() == step]).any()]
    means = [np.nanmean(scores[ratings.round() == step]) for step in steps]
    axes.plot(steps, means, color=COLOURS[1], marker="o", markersize=3, label="mean at each rating")


def pictures(rankings: Sequence[Ranking]) -> Iterator[Picture]:
    task = rankings[0].task
    results = with_items(leaders(rankings), task.name) if task.sentences == "rated" else {}
    if panels := {name: partial(_against_people, result) for name, result in results.items() if rows_of(result)}:
        score = "log-likelihood of the noun" if task.readout.only_reads else "the model's rating"
        yield picture(
            "Each pair's score against its rating.", partial(scatter_grid, panels, "people's mean rating", score)
        )
