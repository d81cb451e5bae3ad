"""A board: a group of tasks, for models that were asked in the same style."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import inf
from statistics import fmean
from typing import NamedTuple

from psyling.results.finding import natural_order
from psyling.results.result import Score
from psyling_data.catalog import BOARDS, boards, named_tasks
from psyling_leaderboard.models import Model, in_training_order
from psyling_leaderboard.rankings import STYLES, Ranking, Variant

BOARD_STYLES = ("base", "chat", "masked")
ON_THE_FRONT_PAGE = ("psyling_human", "psyling_human_generate", "psyling")


class Cell(NamedTuple):
    score: Score
    rank: tuple[int, int] | None
    note: str = ""


class Line(NamedTuple):
    model: Model
    cells: list[Cell | None]
    mean_rank: float | None


@dataclass
class Board:
    group: str
    style: str
    columns: list[Ranking]
    lines: list[Line]
    is_in_training_order: bool

    @property
    def slug(self) -> str:
        return f"{self.group}-{self.style}"

    @property
    def title(self) -> str:
        return f"{BOARDS[self.group]}, {STYLES[self.style]}"


def _mean_ranks(rankings: Sequence[Ranking], models: Collection[str]) -> dict[str, float]:
    """Of the middles of the ranges, so that models that no study tells apart are level. Each study counts once.

    The ranks are among the models that ran them all, or a study that more models ran would weigh more.
    """
    complete = set(models).intersection(*(ranking.ranks(models) for ranking in rankings))
    by_study = defaultdict(list)
    for ranking in rankings:
        by_study[ranking.task.study].append(ranking.ranks(complete))
    return {m: fmean(fmean(fmean(ranks[m]) for ranks in own) for own in by_study.values()) for m in complete}


def _board(group: str, style: str, rankings: Sequence[Ranking]) -> Board | None:
    standard = [r for r in rankings if r.is_ranked and not r.variant.departures]
    fitting = [r for r in standard if r.variant.style == style or (r.variant.style == "read" and style != "masked")]
    chosen = {r.name: r for r in fitting if r.name in boards()[group]}
    models = {label: s.model for r in chosen.values() if r.variant.style == style for label, s in r.standings.items()}
    if style == "base":
        # A model that has only read texts stands here, unless this group's chat board has it.
        chats = (r for r in standard if r.variant.style == "chat" and r.name in boards()[group])
        as_chat = {label for r in chats for label in r.standings}
        models |= {label: s.model for r in chosen.values() for label, s in r.standings.items() if label not in as_chat}
    if not models:
        return None
    columns = [
        chosen.get(name) or Ranking(name, named_tasks([name]), Variant(style, "", "", ())) for name in boards()[group]
    ]
    ranks, mean_ranks = [column.ranks(models) for column in columns], _mean_ranks(columns, models)

    def line(label: str) -> Line:
        standings = zip((column.standings.get(label) for column in columns), ranks, strict=True)
        cells = [Cell(s.score, ranked.get(label), s.note) if s else None for s, ranked in standings]
        return Line(models[label], cells, mean_ranks.get(label))

    by_step = in_training_order(models)
    by_rank = sorted(models, key=lambda label: (round(mean_ranks.get(label, inf), 9), natural_order(label)))
    return Board(group, style, columns, list(map(line, by_step or by_rank)), bool(by_step))


def boards_of(rankings: Sequence[Ranking]) -> list[Board]:
    return [board for group in boards() for style in BOARD_STYLES if (board := _board(group, style, rankings))]


def front_boards(found: Sequence[Board]) -> dict[str, Board | None]:
    """Of each group's boards, the one on which the most models have a mean rank."""

    def fullness(board: Board) -> tuple[int, int]:
        return sum(line.mean_rank is not None for line in board.lines), len(board.lines)

    return {
        group: max((board for board in found if board.group == group), key=fullness, default=None)
        for group in ON_THE_FRONT_PAGE
    }
