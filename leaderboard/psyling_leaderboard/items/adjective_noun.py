"""Each noun after its own adjective, and after the other's. The rated pairs may not be shown."""

from collections.abc import Sequence
from typing import Any

from psyling_leaderboard.items import Line

KEY = {"marked": "The noun, whose likelihood is compared after the two adjectives."}


def lines(rows: Sequence[Any]) -> list[list[Line]]:
    return [
        [
            Line(caption, f"{row['adjectives'][adjective]} ", noun)
            for own, noun in enumerate(row["nouns"])
            for caption, adjective in [("makes sense", own), ("makes none", 1 - own)]
        ]
        for row in rows
    ]
