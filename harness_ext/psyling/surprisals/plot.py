"""Mean surprisal by region and condition, with within-item error bars."""

import math
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from psyling.display.figures import MARKERS, styled
from psyling.stats.significance import within_item_margin
from psyling.surprisals.contrasts import RegionTable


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


def draw_regions(table: RegionTable, unit: str) -> Figure:
    regions, conditions = table.stimuli.regions, table.stimuli.conditions
    means, margins = zip(*(region_means(table, region) for region in regions), strict=True)
    with styled():
        figure = Figure(figsize=(min(3.5 + 0.9 * len(regions), 40), 3.8), layout="constrained")
        axes = figure.subplots()
        lines: list[Any] = [
            axes.errorbar(
                np.arange(len(regions)) + 0.3 * ((index + 0.5) / len(conditions) - 0.5),
                [row[index] for row in means],
                [math.nan if margin is None else margin for margin in margins],
                marker=MARKERS[index % len(MARKERS)],
                markersize=4,
                capsize=2,
                linewidth=1.2,
            )
            for index in range(len(conditions))
        ]
        axes.set_xticks(range(len(regions)), regions, rotation=30, ha="right")
        axes.set(ylabel=f"{unit} (bits)", xlim=(-0.5, len(regions) - 0.5))
        figure.legend(lines, conditions, loc="outside right upper", frameon=False)
    return figure
