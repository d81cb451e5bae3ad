"""What all studies' figures share, and the two that every study has: against size, and against training step."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import zip_longest
from typing import Any, NamedTuple

from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, LogLocator, NullFormatter

from psyling.display.figures import Dot, add_legend, dot_plot, figure_files, legend_label, new_figure, series_style
from psyling.results.model_info import training_step
from psyling.results.result import Result, normal_score
from psyling_leaderboard.rankings import STYLES, Ranking, Standing

MOST_MODELS = 8  # in a figure that names them


class Picture(NamedTuple):
    caption: str
    svg: bytes


def picture(caption: str, draw: Callable[[], Figure]) -> Picture:
    return Picture(caption, figure_files(draw, ("svg",))["svg"])


def leaders(rankings: Sequence[Ranking], most: int = MOST_MODELS) -> dict[str, Standing]:
    """The first of each style in turn, under short names."""
    turns = zip_longest(*([(ranking, standing) for standing in ranking.standings.values()] for ranking in rankings))
    chosen = [pair for turn in turns for pair in turn if pair][:most]
    chosen.sort(key=lambda pair: rankings.index(pair[0]))
    suffixes = [f" ({r.variant.style})" if r.variant.style in ("chat", "masked") else "" for r, _ in chosen]
    whole = [standing.model.label + suffix for (_, standing), suffix in zip(chosen, suffixes, strict=True)]
    short = [name.split("/", 1)[-1] for name in whole]
    return dict(
        zip(short if len(set(short)) == len(short) else whole, (standing for _, standing in chosen), strict=True)
    )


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


def _trend(ranking: Ranking, series: Mapping[str, Iterable[tuple[int, Standing]]], by_step: bool) -> Figure:
    figure = new_figure(2.8)
    axes = figure.add_subplot(xlabel="training step" if by_step else "parameters", ylabel=ranking.metric)
    for number, (name, points) in enumerate(list(series.items())[:MOST_MODELS]):
        xs, scores = zip(*((x, s.score) for x, s in sorted(points, key=lambda point: point[0])), strict=True)
        style = series_style(number)
        axes.plot(
            xs, [score.value for score in scores], linestyle="-" if by_step else "", label=legend_label(name), **style
        )
        axes.vlines(
            xs,
            *zip(*(score.interval or [score.value] * 2 for score in scores), strict=True),
            color=style["color"],
            alpha=0.6,
        )
    for (name, value), dashes in zip(baseline_lines(ranking, ranking.metric).items(), [":", "--"], strict=False):
        axes.axhline(value, color="#555", linestyle=dashes, linewidth=1, label=name)
    if not by_step:
        axes.set_xscale("log")
        axes.xaxis.set(
            major_locator=LogLocator(subs=(1, 2, 5)),
            major_formatter=EngFormatter(sep=""),
            minor_formatter=NullFormatter(),
        )
    add_legend(figure)
    return figure


def trends(rankings: Sequence[Ranking]) -> Iterator[Picture]:
    by_size, by_step = defaultdict(list), defaultdict(list)
    for ranking in rankings:
        for label, standing in ranking.standings.items():
            if standing.score.value is None:
                continue
            if standing.model.parameters:
                by_size[STYLES[ranking.variant.style]].append((standing.model.parameters, standing))
            if found := training_step(label):
                by_step[f"{found[0]} ({STYLES[ranking.variant.style]})"].append((found[1], standing))
    if len({size for points in by_size.values() for size, _ in points}) > 2:
        yield picture("Score against size, with 95% intervals.", partial(_trend, rankings[0], by_size, False))
    if series := {name: points for name, points in by_step.items() if len(points) > 1}:
        yield picture("Score against training step, with 95% intervals.", partial(_trend, rankings[0], series, True))
