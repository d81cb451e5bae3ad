"""The tables as files: CSV and JSON with every digit, Markdown and LaTeX for reading."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from psyling.display.tables import interval_text, number_text
from psyling.results.model_info import training_step
from psyling.results.result import Score
from psyling_data.catalog import studies
from psyling_data.io.output import as_csv
from psyling_leaderboard.boards import Board, Cell
from psyling_leaderboard.latex_table import latex_table
from psyling_leaderboard.models import Model
from psyling_leaderboard.rankings import STYLES, Ranking

FORMATS = {"csv": "CSV", "json": "JSON", "md": "Markdown", "tex": "LaTeX"}
BASELINES = {"chance": "Chance", "shortcut": "Best shortcut", "people": "People"}


class _Row(NamedTuple):
    who: str
    kind: str
    mean_rank: float | None
    cells: Sequence[Cell | None]


def rank_text(rank: tuple[int, int] | None) -> str:
    return "–".join(map(str, dict.fromkeys(rank))) if rank else ""


def _numbers(score: Score) -> dict[str, float | None]:
    low, high = score.interval or (None, None)
    return {"value": score.value, "stderr": score.stderr, "low95": low, "high95": high}


def _data_files(name: str, rows: Sequence[Mapping[str, Any]]) -> dict[str, str]:
    table = as_csv(list(rows[0]), (list(row.values()) for row in rows))
    return {f"{name}.csv": table, f"{name}.json": json.dumps({"format": 1, "rows": rows}, allow_nan=False)}


def _markdown(rows: Sequence[Sequence[str]]) -> str:
    header, *body = ([re.sub(r"[\\`*_\[\]<>|&~$!]", r"\\\g<0>", cell) for cell in row] for row in rows)
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *body])


def _mean_rank_text(mean_rank: float | None) -> str:
    return "" if mean_rank is None else number_text(mean_rank, 2)


def _cell_parts(cell: Cell | None) -> list[str]:
    if not cell:
        return []
    rank = f"(rank {rank_text(cell.rank)})" if cell.rank else ""
    return list(filter(None, [number_text(cell.score.value), interval_text(cell.score.interval), rank, cell.note]))


def _baseline_rows(board: Board) -> Iterator[_Row]:
    for kind, title in BASELINES.items():
        values = [column.baseline_value(kind) for column in board.columns]
        if any(value is not None for value in values):
            yield _Row(title, kind, None, [None if v is None else Cell(Score(value=v), None) for v in values])


def _data(board: Board, rows: Iterable[_Row]) -> Iterator[dict[str, Any]]:
    for who, kind, mean_rank, cells in rows:
        for column, cell in zip(board.columns, cells, strict=True):
            if cell:
                best, worst = cell.rank or (None, None)
                yield (
                    {"model": who, "kind": kind, "task": column.name, "metric": column.metric}
                    | _numbers(cell.score)
                    | {"best_rank": best, "worst_rank": worst, "mean_rank": mean_rank, "replies": cell.note}
                )


def board_files(board: Board) -> dict[str, str]:
    def shown(row: _Row) -> list[list[str]]:
        return [[row.who], [_mean_rank_text(row.mean_rank)], *map(_cell_parts, row.cells)]

    models = [_Row(line.model.label, line.model.kind, line.mean_rank, line.cells) for line in board.lines]
    baselines = list(_baseline_rows(board))
    tasks = [f"{column.name} ({column.metric})" for column in board.columns]
    titles = [studies()[column.task.study].title for column in board.columns]
    markdown = [["model", "mean rank", *tasks], *([*map(" ".join, shown(row))] for row in models + baselines)]
    note = f"Scores with 95% intervals, {STYLES[board.style]}. From left to right: {', '.join(tasks)}."
    return _data_files(board.slug, list(_data(board, models + baselines))) | {
        f"{board.slug}.md": _markdown(markdown),
        f"{board.slug}.tex": latex_table(titles, list(map(shown, models)), list(map(shown, baselines)), note),
    }


def all_scores(scores: Mapping[Model, Sequence[Ranking]]) -> str:
    """Every metric of every run, with its signature. A group has its headline, and its tasks' signatures."""
    header = [
        "model",
        "kind",
        "parameters",
        "step",
        "task",
        "metric",
        "value",
        "stderr",
        "low95",
        "high95",
        "signature",
    ]
    rows = []
    for model, rankings in scores.items():
        _, step = training_step(model.label) or (None, None)
        for ranking in rankings:
            standing = ranking.standings[model.label]
            headers = [result.header for result in standing.results.values()]
            own = {ranking.metric: standing.score} if ranking.is_pooled else headers[0].scores
            named = [model.label, model.kind, model.parameters, step, ranking.name]
            signature = " ".join(str(header.signature) for header in headers)
            rows += [[*named, metric, *_numbers(score).values(), signature] for metric, score in own.items()]
    return as_csv(header, rows)
