"""Averaged trees, side by side."""

from collections.abc import Mapping

from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from psyling.display.figures import COLOURS, new_figure
from psyling.studies.deletion.tree_shape import Shape, averaged_tree, mean_size

RAREST = 0.01  # of the trees; random ones have tens of thousands of rarer branches
NARROWING = 0.75  # from one level to the next. A half would keep branches from crossing, and hide the deep ones.


def _point(way: str) -> tuple[float, int]:
    return sum((1 if side == "R" else -1) * NARROWING**level for level, side in enumerate(way)), len(way)


def draw_averaged_trees(panels: Mapping[str, Mapping[int, Shape]]) -> Figure:
    """A branch is thicker and darker, the more of the trees have it."""
    figure = new_figure(2.8)
    [row] = figure.subplots(1, len(panels), sharey=True, squeeze=False)
    for axes, (name, shapes) in zip(row, panels.items(), strict=True):
        shares = {way: share for way, share in averaged_tree(shapes).items() if way and share >= RAREST}
        branches = LineCollection(
            [(_point(way[:-1]), _point(way)) for way in shares],
            linewidths=[0.3 + 2.2 * share for share in shares.values()],
            colors=[(COLOURS[0], min(share**0.7, 1)) for share in shares.values()],
        )
        axes.add_collection(branches)
        depth, width = (mean_size(shapes, size).value for size in ("depth", "width"))
        axes.set_title(f"{name}\ndepth {depth:.1f}, width {width:.1f}", fontsize=9)
        axes.set(xlim=(-1 / (1 - NARROWING), 1 / (1 - NARROWING)), xticks=[])
        axes.autoscale(axis="y")
        axes.spines["bottom"].set_visible(False)
    row[0].set_ylabel("level")
    row[0].locator_params(axis="y", integer=True)
    row[0].invert_yaxis()
    return figure
