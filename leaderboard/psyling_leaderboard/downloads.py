"""The tables as files: CSV and JSON with every digit, Markdown and LaTeX for reading."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from psyling.display.latex import latex_text
from psyling.display.tables import interval_text, number_text
from psyling.results.model_info import training_step
from psyling.results.result import Score
from psyling_data.io.output import as_csv
from psyling_leaderboard.boards import Board, Cell
from psyling_leaderboard.rankings import Model

FORMATS = {"csv": "CSV", "json": "JSON", "md": "Markdown", "tex": "LaTeX"}
BASELINES = {"chance": "Chance", "shortcut": "Best shortcut", "people": "People"}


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


def _latex(rows: Sequence[Sequence[str]]) -> str:
    def cell(text: str) -> str:
        return re.sub(r"(?<![\w-])-(?=\d)", "$-$", latex_text(text))

    header, *body = (" & ".join(map(cell, row)) + r" \\" for row in rows)
    lines = [rf"\begin{{tabular}}{{l{'r' * (len(rows[0]) - 1)}}}", r"\hline", header, r"\hline", *body, r"\hline"]
    return "\n".join([*lines, r"\end{tabular}", ""])


def _cell_text(cell: Cell | None) -> str:
    if not cell:
        return ""
    rank = f"(rank {rank_text(cell.rank)})" if cell.rank else ""
    return " ".join(filter(None, [number_text(cell.score.value), interval_text(cell.score.interval), rank, cell.note]))


def board_files(board: Board) -> dict[str, str]:
    shown = [["model", "mean rank", *(f"{column.name} ({column.metric})" for column in board.columns)]]
    data: list[dict[str, Any]] = []

    def add(who: str, kind: str, mean_rank: float | None, cells: Sequence[Cell | None]) -> None:
        shown.append([who, "" if mean_rank is None else f"{mean_rank:.2f}", *map(_cell_text, cells)])
        for column, cell in zip(board.columns, cells, strict=True):
            if cell:
                best, worst = cell.rank or (None, None)
                named = {"model": who, "kind": kind, "task": column.name, "metric": column.metric}
                data.append(
                    named
                    | _numbers(cell.score)
                    | {"best_rank": best, "worst_rank": worst, "mean_rank": mean_rank, "replies": cell.note}
                )

    for line in board.lines:
        add(line.model.label, line.model.kind, line.mean_rank, line.cells)
    for kind, title in BASELINES.items():
        found = [(r.baseline(kind), r.metric) if (r := column.ranking) else (None, "") for column in board.columns]
        if any(baseline for baseline, _ in found):
            add(title, kind, None, [Cell(Score(value=b.value(metric)), None) if b else None for b, metric in found])
    return _data_files(board.slug, data) | {f"{board.slug}.md": _markdown(shown), f"{board.slug}.tex": _latex(shown)}


def all_scores(models: Iterable[Model]) -> str:
    """Every metric of every run, with its signature."""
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
    for model in models:
        _, step = training_step(model.label) or (None, None)
        for result in model.results:
            named, signature = (
                [model.label, model.kind, model.parameters, step, result.task.name],
                str(result.header.signature),
            )
            rows += [
                [*named, metric, *_numbers(score).values(), signature] for metric, score in result.header.scores.items()
            ]
    return as_csv(header, rows)
