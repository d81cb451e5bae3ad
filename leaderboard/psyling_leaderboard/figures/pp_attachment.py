"""Attachment by preposition."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean
from typing import Any

from psyling.display.figures import Dot, dot_plot
from psyling_leaderboard.figures.shared import Picture, leaders, picture, with_items
from psyling_leaderboard.model_pages import answered_rows, rows_of
from psyling_leaderboard.rankings import Ranking

PREPOSITIONS, MODELS = 8, 6


def pictures(rankings: Sequence[Ranking]) -> Iterator[Picture]:
    results = with_items(leaders(rankings, MODELS), rankings[0].task.name)
    if not (rows := next(filter(None, map(rows_of, results.values())), None)):
        return
    said = {name: (answered_rows(r), r.table(["noun_rate"])[0].to_pylist()) for name, r in results.items()}
    said["the labels"] = rows, [row["label"] == "N" for row in rows]

    def dot(word: str, own_rows: Sequence[Any], rates: Sequence[float]) -> Dot:
        own = [rate for row, rate in zip(own_rows, rates, strict=True) if row["preposition"] == word]
        return Dot(fmean(own) if own else None)

    dots = {
        f"{word} ({count})": {name: dot(word, *answers) for name, answers in said.items()}
        for word, count in Counter(row["preposition"] for row in rows).most_common(PREPOSITIONS)
    }
    yield picture(
        "Attachment by preposition, with the number of sentences.",
        partial(dot_plot, {"share attached to the noun": dots}),
    )
