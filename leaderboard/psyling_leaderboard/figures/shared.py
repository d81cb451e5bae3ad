"""What all studies' figures share."""

from collections.abc import Callable, Mapping, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from matplotlib.figure import Figure

from psyling.display.figures import (
    COLOURS,
    Dot,
    add_legend,
    dot_plot,
    figure_files,
    legend_label,
    new_figure,
    series_style,
)
from psyling.results.result import Result, normal_score
from psyling_leaderboard.rankings import Ranking, Standing

MOST_MODELS = 8  # in a figure that names them
PALETTE = (*COLOURS, "#882255", "#999933", "#332288")  # and three of Tol's


class Picture(NamedTuple):
    caption: str
    svg: bytes


def own_style(number: int) -> dict[str, Any]:
    return series_style(number) | {"color": PALETTE[number]}


def _with_whole_legend(figure: Figure) -> Figure:
    for legend in figure.legends:
        # With room to spare, since the viewer's font may be wider.
        figure.set_figwidth(max(figure.get_figwidth(), 1.08 * legend.get_window_extent().width / figure.dpi))
    return figure


def picture(caption: str, draw: Callable[[], Figure]) -> Picture:
    return Picture(caption, figure_files(lambda: _with_whole_legend(draw()), ("svg",))["svg"])


def short_names(labels: Sequence[str]) -> list[str]:
    """Without their owners, if that leaves them distinct."""
    short = [label.split("/", 1)[-1] for label in labels]
    return short if len(set(short)) == len(short) else list(labels)


def leaders(rankings: Sequence[Ranking], most: int = MOST_MODELS) -> dict[str, Standing]:
    """The first of each style in turn, under short names."""
    turns = zip_longest(*([(ranking, standing) for standing in ranking.standings.values()] for ranking in rankings))
    chosen = [pair for turn in turns for pair in turn if pair][:most]
    chosen.sort(key=lambda pair: rankings.index(pair[0]))
    suffixes = [f" ({r.variant.style})" if r.variant.style in ("chat", "masked") else "" for r, _ in chosen]
    whole = [standing.model.label + suffix for (_, standing), suffix in zip(chosen, suffixes, strict=True)]
    return dict(zip(short_names(whole), (standing for _, standing in chosen), strict=True))


def with_items(standings: Mapping[str, Standing], task: str) -> dict[str, Result]:
    return {name: s.results[task] for name, s in standings.items() if task in s.results and s.results[task].has_items}


def baseline_lines(ranking: Ranking, metric: str) -> dict[str, float]:
    drawn = filter(None, (ranking.baseline(kind, metric) for kind in ("chance", "shortcut")))
    return {b.who: value for b in drawn if (value := b.value(metric)) is not None}


def metric_dots(rankings: Sequence[Ranking], series: Mapping[str, str], axis: str, with_lines: bool = False) -> Figure:
    """`series` names some metrics. People and released models come below ours."""
    first, rows = rankings[0], {}
    for name, standing in leaders(rankings).items():
        scores = {label: standing.score_of(first.task.name, metric) for label, metric in series.items()}
        rows[name] = {
            label: Dot(s.value, s.interval or normal_score(s.value, s.stderr).interval) for label, s in scores.items()
        }
    for baseline in first.baselines:
        if baseline.kind in ("people", "model"):
            rows[f"{baseline.who} (released)"] = {
                label: Dot(baseline.value(metric)) for label, metric in series.items()
            }
    return dot_plot({axis: rows}, baseline_lines(first, next(iter(series.values()))) if with_lines else {})


def scatter_grid(panels: Mapping[str, Callable[[Any], None]], x_label: str, y_label: str) -> Figure:
    columns = min(len(panels), 2)
    figure = new_figure(0.4 + 2.1 * -(-len(panels) // columns))
    for number, (title, draw) in enumerate(panels.items(), 1):
        draw(axes := figure.add_subplot(-(-len(panels) // columns), columns, number))
        axes.set_title(legend_label(title), fontsize=9)
        axes.set(xlabel=x_label, ylabel=y_label if number % columns or columns == 1 else "")
    add_legend(figure)
    return figure
