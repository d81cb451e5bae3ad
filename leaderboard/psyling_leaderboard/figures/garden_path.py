"""Surprisal by condition, and models' effects and answers against people's."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from statistics import fmean
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from psyling.display.figures import Dot, add_legend, dot_plot, legend_label, new_figure
from psyling.results.result import Result, normal_score
from psyling.scoring.study import metrics_of
from psyling.stats.significance import within_item_margin
from psyling.studies.garden_path.scoring import CONSTRUCTIONS
from psyling_data.standard import best_baseline, standards
from psyling_data.studies.garden_path.rows import CONDITIONS
from psyling_leaderboard.figures.shared import Picture, leaders, own_style, picture, scatter_grid, with_items
from psyling_leaderboard.model_pages import rows_of
from psyling_leaderboard.rankings import Ranking


def _by_condition(results: Mapping[str, Result]) -> Figure:
    figure = new_figure(2.8)
    axes = figure.add_subplot(xlabel="cue", ylabel="surprisal at the critical word (bits)")
    for number, (name, result) in enumerate(results.items()):
        bits = np.column_stack(
            [column.to_numpy() for column in result.table([f"surprisal_{c}" for c in CONDITIONS]).columns]
        )
        places = np.arange(len(CONDITIONS)) + 0.4 * ((number + 0.5) / len(results) - 0.5)
        axes.errorbar(
            places,
            bits.mean(axis=0),
            within_item_margin(bits),
            linewidth=1,
            label=legend_label(name),
            **own_style(number),
        )
    axes.set_xticks(range(len(CONDITIONS)), CONDITIONS)
    add_legend(figure)
    return figure


def _against_people(result: Result, axes: Any) -> None:
    effects = result.table(["effect_bits"])[0].to_pylist()
    for number, name in enumerate(CONSTRUCTIONS):
        points = [
            (effects[row["id"]], row["human_effect_ms"]) for row in rows_of(result) or [] if row["construction"] == name
        ]
        axes.plot(*zip(*points, strict=True), linestyle="", alpha=0.7, label=name, **own_style(number))


def _with_order(who: str, effects: Mapping[str, Dot]) -> str:
    known = {name: dot.value for name, dot in effects.items() if dot.value is not None}
    return f"{who}: {' > '.join(sorted(known, key=lambda name: -known[name]))}"


def mean_effects(results: Mapping[str, Result]) -> dict[str, dict[str, dict[str, Dot]]]:
    """For a dot plot. Bits and milliseconds share no scale, so only the order of the constructions compares."""
    models = {}
    for who, result in results.items():
        scores = {name: result.header.scores[f"effect_bits_{name}"] for name in CONSTRUCTIONS}
        effects = {name: Dot(s.value, normal_score(s.value, s.stderr).interval) for name, s in scores.items()}
        models[_with_order(who, effects)] = effects
    rows = rows_of(next(iter(results.values()))) or []
    people = {
        name: Dot(fmean(row["human_effect_ms"] for row in rows if row["construction"] == name))
        for name in CONSTRUCTIONS
    }
    return {"the model's effect (bits)": models, "people's effect (ms)": {_with_order("people", people): people}}


def accuracies(rankings: Sequence[Ranking]) -> dict[str, dict[str, dict[str, Dot]]]:
    """For a dot plot of the comprehension questions, with a series for each construction."""
    panels, tasks = {}, rankings[0].tasks
    for metric in ("trap_acc", "simple_acc", "garden_path_effect"):
        rows = {}
        for who, standing in leaders(rankings).items():
            scores = {task.design: standing.score_of(task.name, metric) for task in tasks}
            rows[who] = {name: Dot(score.value, score.interval) for name, score in scores.items()}
        people = {task.design: best_baseline(standards()[task.name].baselines, "people", metric) for task in tasks}
        panels[metric] = rows | {"people": {name: Dot(own.value(metric)) for name, own in people.items() if own}}
    return panels


def pictures(rankings: Sequence[Ranking]) -> Iterator[Picture]:
    if rankings[0].task.sentences != "questions":
        yield from _surprisal_pictures(rankings)
    elif rankings[0].is_pooled:
        for metric, rows in accuracies(rankings).items():
            caption = f"{metrics_of(rankings[0].task)[metric].meaning} Models have 95% intervals."
            yield picture(caption, partial(dot_plot, {metric: rows}))


def _surprisal_pictures(rankings: Sequence[Ranking]) -> Iterator[Picture]:
    for task in rankings[0].tasks:
        results = with_items(leaders(rankings), task.name)
        if task.design != "sap" and results:
            yield picture(
                f"{task.name}: surprisal under each cue, with 95% intervals for comparing cues.",
                partial(_by_condition, results),
            )
        elif known := {name: result for name, result in results.items() if rows_of(result)}:
            yield picture(
                "The constructions in order of their mean effect, in the models (with 95% intervals) and in people.",
                partial(dot_plot, mean_effects(known)),
            )
            panels = {name: partial(_against_people, result) for name, result in known.items()}
            draw = partial(scatter_grid, panels, "the model's effect (bits)", "people's effect (ms)")
            yield picture("How much each sentence misleads the model, and how much it slows people.", draw)
