"""The two figures that every study has: scores against size, and against training step."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator

from psyling.display.figures import add_legend, legend_label, new_figure, shortened
from psyling.results.finding import natural_order
from psyling.results.model_info import training_step
from psyling.results.result import Score
from psyling_leaderboard.figures.shared import PALETTE, Picture, own_style, picture, short_names
from psyling_leaderboard.rankings import STYLES, Ranking

MOST_CURVES, MOST_LABELS = len(PALETTE), 14
LINES = {"chance": ":", "shortcut": "--", "people": "-."}


class Point(NamedTuple):
    x: int
    y: float
    score: Score
    label: str


Series = Mapping[str, Sequence[Point]]


def count_text(count: float) -> str:
    """As sizes of models are written: 500, 10k, 124M, 1.5B."""
    rounded = float(f"{count:.3g}")
    unit, suffix = next((u, s) for u, s in [(1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k"), (0, "")] if rounded >= u)
    return f"{rounded / (unit or 1):.3g}{suffix}"


def _logarithmic(axes: Axes, counts: Sequence[int]) -> None:
    least, most = min(filter(None, counts), default=1), max(*counts, 1)
    zero = [0] if 0 in counts else []
    if zero:  # step 0 has no logarithm
        axes.set_xscale("symlog", linthresh=least, linscale=0.5)
    else:
        axes.set_xscale("log")
    round_ones = LogLocator(subs=(1, 2, 5) if most < 300 * least else (1,)).tick_values(least, most)
    ticks = [x for x in round_ones if least <= x <= most]
    axes.set_xticks(zero + (ticks if len(ticks) > 1 else [least, most]))
    axes.xaxis.set(major_formatter=FuncFormatter(lambda x, _: count_text(x)), minor_locator=NullLocator())


def _trend(ranking: Ranking, series: Series, x_label: str, line: str) -> Figure:
    figure = new_figure(3.2)
    axes = figure.add_subplot(xlabel=f"{x_label} (logarithmic)", ylabel=ranking.metric)
    for number, (name, points) in enumerate(series.items()):
        xs, ys, scores, _ = zip(*sorted(points, key=lambda point: point.x), strict=True)
        axes.plot(xs, ys, linestyle=line, label=legend_label(name), **own_style(number))
        ends = zip(*(score.interval or [score.value] * 2 for score in scores), strict=True)
        axes.vlines(xs, *ends, color=PALETTE[number], alpha=0.5)
    for kind, dashes in LINES.items():
        if found := ranking.baseline(kind):
            name = found.who if kind != "shortcut" else "the best shortcut"
            axes.axhline(found.scores[ranking.metric][0], color="#555", linestyle=dashes, linewidth=1, label=name)
    _logarithmic(axes, [point.x for points in series.values() for point in points])
    add_legend(figure)
    return figure


def _by_size(ranking: Ranking, series: Series) -> Figure:
    """The names stand in a column at the right, where they cannot cover each other."""
    [axes] = (figure := _trend(ranking, series, "parameters", "")).axes
    named = sorted((point for points in series.values() for point in points), key=lambda point: point.y)[-MOST_LABELS:]
    low, high = axes.get_ylim()
    gap, places = 1 / MOST_LABELS, np.array([(point.y - low) / (high - low) for point in named])
    steps = gap * np.arange(len(named))
    places = np.minimum(np.maximum.accumulate(places - steps), 1 - steps[-1]) + steps
    names = dict(zip(labels := list({point.label for point in named}), short_names(labels), strict=True))
    for point, place in zip(named, places, strict=True):
        line = {"arrowstyle": "-", "color": "#aaa", "linewidth": 0.6, "relpos": (0, 0.5), "shrinkB": 3}
        text = shortened(names[point.label], 30)
        axes.annotate(text, point[:2], (1.04, place), textcoords="axes fraction", va="center", size=8, arrowprops=line)
    return figure


def trends(rankings: Sequence[Ranking]) -> Iterator[Picture]:
    sizes, runs = defaultdict(list), defaultdict(list)
    for ranking in rankings:
        style = STYLES[ranking.variant.style]
        for label, standing in ranking.standings.items():
            if (value := standing.score.value) is None:
                continue
            if standing.model.parameters:
                sizes[style].append(Point(standing.model.parameters, value, standing.score, label))
            if found := training_step(label):
                name = f"{found[0]} ({style})" if rankings[1:] else found[0]
                runs[name].append(Point(found[1], value, standing.score, label))
    dots = [point for points in sizes.values() for point in points]
    if len({point.x for point in dots}) > 2:
        note = f" The best {MOST_LABELS} of {len(dots)} are named." if len(dots) > MOST_LABELS else ""
        yield picture(f"Score against size, with 95% intervals.{note}", partial(_by_size, rankings[0], sizes))
    if curves := [name for name, points in runs.items() if len(points) > 1]:
        best = sorted(curves, key=lambda name: -max(runs[name], key=lambda point: point.x).y)[:MOST_CURVES]
        note = f" Of {len(curves)} runs, these are the {len(best)} that end highest." if len(best) < len(curves) else ""
        series = {name: runs[name] for name in sorted(best, key=natural_order)}
        draw = partial(_trend, rankings[0], series, "training step", "-")
        yield picture(f"Score against training step, with 95% intervals.{note}", draw)
