"""The line on which a ranking's scores are drawn."""

from dataclasses import dataclass

from psyling.scoring.baselines import DIGITS
from psyling_leaderboard.rankings import Ranking

PERFECT = 1.0  # of a correlation, which declares no bounds


@dataclass(frozen=True)
class Scale:
    """Its band runs from chance to the goal, and it is longer where something lies outside these."""

    low: float
    high: float
    chance: float
    goal: float  # people, or else the ceiling
    shortcut: float | None

    def place(self, value: float) -> str:
        return f"{(value - self.low) / (self.high - self.low):.1%}"

    def is_below_shortcut(self, value: float) -> bool:
        return self.shortcut is not None and round(value, DIGITS) < round(self.shortcut, DIGITS)


def scale_of(ranking: Ranking) -> Scale | None:
    chance, shortcut, people = map(ranking.baseline_value, ("chance", "shortcut", "people"))
    if chance is None or not (headline := ranking.task.headline) or ranking.metric != headline.name:
        return None
    goal = people if people is not None else headline.bounds[1] if headline.bounds else PERFECT
    scores = [standing.score for standing in ranking.standings.values()]
    drawn = [chance, goal, shortcut, *(end for score in scores for end in (score.value, *(score.interval or ())))]
    low, high = (extreme(value for value in drawn if value is not None) for extreme in (min, max))
    return Scale(low, high, chance, goal, shortcut) if low < high else None
