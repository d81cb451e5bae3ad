"""The overview: a group of tasks, for models that were asked in the same style."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from psyling.results.result import Score
from psyling.scoring.study import main_metrics
from psyling_data.catalog import BOARDS, TaskSpec, boards, named_tasks
from psyling_leaderboard.rankings import STYLES, Model, Ranking

BOARD_STYLES = ("base", "chat", "masked")
TAKES_OTHERS = {"built in": "psyling", "published": "psyling_published"}  # the tier's tasks that are in no board
MOST_CELLS = 3600  # beyond these, tasks outside the group stay on their study's page, and the overview small


class Column(NamedTuple):
    name: str
    task: TaskSpec
    ranking: Ranking | None
    counts: bool  # toward the mean rank

    @property
    def metric(self) -> str:
        return main_metrics(self.task)[0]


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
    columns: list[Column]
    lines: list[Line]

    @property
    def slug(self) -> str:
        return f"{self.group}-{self.style}"

    @property
    def title(self) -> str:
        return f"{BOARDS[self.group]}, {STYLES[self.style]}"


def _mean_ranks(columns: Sequence[Column], models: Collection[str]) -> dict[str, float]:
    """Of the middles of the ranges, so that models that no study tells apart are level. Each study counts once.

    The ranks are among the models that ran them all, or a study that more models ran would weigh more.
    """
    rankings = [column.ranking for column in columns if column.ranking]
    if len(rankings) < len(columns):
        return {}
    complete = set(models).intersection(*(ranking.ranks(models) for ranking in rankings))
    by_study = defaultdict(list)
    for ranking in rankings:
        by_study[ranking.task.study].append(ranking.ranks(complete))
    return {m: fmean(fmean(fmean(ranks[m]) for ranks in own) for own in by_study.values()) for m in complete}


def _board(group: str, style: str, rankings: Sequence[Ranking]) -> Board | None:
    own = {name: named_tasks([name])[0] for name in boards()[group]}
    tier = next(iter(own.values())).material.tier
    usable = [r for r in rankings if r.is_ranked and not r.variant.departures and r.task.material.tier == tier]
    on_boards = named_tasks(BOARDS)
    shown = [r for r in usable if r.name in own or (TAKES_OTHERS[tier] == group and r.task not in on_boards)]
    fitting = [r for r in shown if r.variant.style == style or (r.variant.style == "read" and style != "masked")]
    chosen = {ranking.name: ranking for ranking in fitting}
    models = {label: s.model for r in chosen.values() if r.variant.style == style for label, s in r.standings.items()}
    if style == "base":
        as_chat = {label for r in usable if r.variant.style == "chat" for label in r.standings}
        models |= {label: s.model for r in chosen.values() for label, s in r.standings.items() if label not in as_chat}
    if not models:
        return None
    others = [r for r in fitting if r.name not in own and r.standings.keys() & models.keys()]
    columns = [Column(name, task, chosen.get(name), True) for name, task in own.items()]
    columns += [Column(r.name, r.task, r, False) for r in others[: max(MOST_CELLS // len(models) - len(own), 0)]]
    ranks = [column.ranking.ranks(models) if column.ranking else {} for column in columns]
    lines, mean_ranks = [], _mean_ranks(columns[: len(own)], models)
    for label, model in models.items():
        standings = (column.ranking.standings.get(label) if column.ranking else None for column in columns)
        cells = [
            Cell(s.score, ranked.get(label), s.note) if s else None for s, ranked in zip(standings, ranks, strict=True)
        ]
        lines.append(Line(model, cells, mean_ranks.get(label)))
    lines.sort(key=lambda line: (line.mean_rank is None, round(line.mean_rank or 0, 9), line.model.label))
    return Board(group, style, columns, lines)


def boards_of(rankings: Sequence[Ranking]) -> list[Board]:
    return [board for group in boards() for style in BOARD_STYLES if (board := _board(group, style, rankings))]


def front_board(found: Sequence[Board]) -> Board | None:
    """The first on which some model has a mean rank, or else the first."""
    return min(found, key=lambda board: board.lines[0].mean_rank is None, default=None)
