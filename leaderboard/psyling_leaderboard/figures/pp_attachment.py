"""Attachment by preposition."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from psyling.display.figures import Dot, dot_plot
from psyling_leaderboard.figures.shared import Picture, leaders, picture, with_items
from psyling_leaderboard.model_pages import rows_of
from psyling_leaderboard.rankings import Ranking

PREPOSITIONS, MODELS = 8, 6


def pictures(rankings: Sequence[Ranking]) -> Iterator[Picture]:
    results = with_items(leaders(rankings, MODELS), rankings[0].task.name)
    if not (rows := next(filter(None, map(rows_of, results.values())), None)):
        return
    said = {name: result.table(["noun_rate"])[0].to_numpy() for name, result in results.items()}
    said["the labels"] = np.array([row["label"] == "N" for row in rows])
    prepositions = np.array([row["preposition"] for row in rows])
    dots = {
        f"{word} ({count})": {name: Dot(float(rates[prepositions == word].mean())) for name, rates in said.items()}
        for word, count in Counter(prepositions.tolist()).most_common(PREPOSITIONS)
    }
    yield picture(
        "Attachment by preposition, with the number of sentences.",
        partial(dot_plot, {"share attached to the noun": dots}),
    )
