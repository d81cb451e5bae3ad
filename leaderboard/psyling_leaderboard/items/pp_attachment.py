"""A sentence with the phrase that is asked about, and its two readings."""

from collections.abc import Sequence
from typing import Any

from psyling_leaderboard.items import Line

KEY = {
    "marked": "The phrase that goes with either the verb or the noun before it.",
    "noun_log_odds": "Above 0 where the model finds the noun's paraphrase likelier, below 0 where the verb's.",
}


def _item(row: Any) -> list[Line]:
    letters = [at for at, character in enumerate(row["sentence"]) if character.isalnum()]
    readings = (
        Line(f"with the {word} ({'right' if row['label'] == label else 'wrong'})", row[f"{word}_cleft"])
        for label, word in [("V", "verb"), ("N", "noun")]
    )
    start, end = letters[row["offsets"]["preposition"]], letters[row["offsets"]["after"] - 1] + 1
    return [Line.marking("sentence", row["sentence"], start, end), *readings]


def lines(rows: Sequence[Any]) -> list[list[Line]]:
    return list(map(_item, rows))
