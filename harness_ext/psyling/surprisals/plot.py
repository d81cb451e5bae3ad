"""Mean surprisal by region and condition, with within-item error bars."""

import math
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from psyling.display.figures import add_chinese_font, legend_label, new_figure, series_style, styled
from psyling.stats.significance import within_item_margin
from psyling.surprisals.contrasts import RegionTable
from psyling.surprisals.figure_choice import MOST_INCHES, FigureChoice

NARROW = 4.2  # inches: one column of a page, where the legend goes above


def region_means(table: RegionTable, region: str) -> tuple[list[float], float | None]:
    """Each condition's mean, and the interval's half width, over the items that have all the region's conditions."""
    conditions = table.stimuli.conditions
    bits = np.array([[table.bits(item, name, region) for name in conditions] for item in table.items])
    present = ~np.isnan(bits).all(axis=0)
    whole = bits[~np.isnan(bits[:, present]).any(axis=1)]
    if not (len(whole) and present.any()):  # the conditions have different items
        return [
            float(np.nanmean(column)) if has else math.nan for column, has in zip(bits.T, present, strict=True)
        ], None
    return whole.mean(axis=0).tolist(), within_item_margin(whole[:, present])


def draw_regions(table: RegionTable, unit: str, choice: FigureChoice) -> Figure:
    regions, conditions = choice.shown(table.stimuli), table.stimuli.conditions
    means, margins = zip(*(region_means(table, region) for region in regions), strict=True)
    ticks, names = ([str(choice.labels.get(name, name)) for name in own] for own in (regions, conditions))
    axis = choice.labels.get("surprisal", f"{unit} (bits)")
    width, height = choice.size or (min(3.5 + 0.9 * len(regions), MOST_INCHES), max(3.8, 0.2 * len(conditions)))
    with styled():
        figure = new_figure(height, width)
        axes = figure.subplots()
        lines: list[Any] = [
            axes.errorbar(
                np.arange(len(regions)) + 0.3 * ((index + 0.5) / len(conditions) - 0.5),
                [row[index] for row in means],
                [math.nan if margin is None else margin for margin in margins],
                capsize=2,
                linewidth=1.2,
                **series_style(index),
            )
            for index in range(len(conditions))
        ]
        axes.set_xticks(range(len(regions)), ticks, rotation=30, ha="right")
        axes.set(ylabel=axis, xlim=(-0.5, len(regions) - 0.5))
        if width < NARROW:
            figure.legend(lines, map(legend_label, names), loc="outside upper center", ncols=2, frameon=False)
        else:
            figure.legend(lines, map(legend_label, names), loc="outside right upper", frameon=False)
        add_chinese_font(figure)
    return figure
