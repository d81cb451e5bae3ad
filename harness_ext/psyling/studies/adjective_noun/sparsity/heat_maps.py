"""The paper's Figure 1."""

import numpy as np
from matplotlib.colors import LogNorm
from matplotlib.figure import Figure

from psyling.display.figures import figure_files
from psyling_data.arrays import Array


def draw_heat_maps(joints: dict[str, Array], formats: tuple[str, ...]) -> dict[str, bytes]:
    """One colour scale for all. White is a pair that never occurs."""
    top = max(joint.max() for joint in joints.values())

    def draw() -> Figure:
        figure = Figure(figsize=(1.2 + 3 * len(joints), 3.4), layout="constrained", dpi=200)
        panels = figure.subplots(1, len(joints), sharey=True, squeeze=False)[0]
        for panel, (name, joint) in zip(panels, joints.items(), strict=True):
            shown = np.ma.masked_equal(joint, 0).clip(top * 1e-6)
            image = panel.imshow(shown, norm=LogNorm(top * 1e-6, top), cmap="magma_r", aspect="auto")
            panel.set_title(name, fontsize=9)
            panel.set_xlabel("nouns by frequency")
        panels[0].set_ylabel("adjectives by frequency")
        figure.colorbar(image, ax=panels, label="P(adjective, noun)", extend="min", format="%.0e")
        return figure

    return figure_files(draw, formats)
