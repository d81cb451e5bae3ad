"""What the figure shows. It is checked before a model runs, and without importing matplotlib."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from psyling.surprisals.stimuli import Stimuli
from psyling_data.errors import PsylingError
from psyling_data.io.columns import listed

MOST_PLOTTED_CONDITIONS, MOST_PLOTTED_REGIONS = 24, 100
LEAST_INCHES, MOST_INCHES = 1.5, 40


class FigureChoice(NamedTuple):
    regions: Sequence[str] = ()
    labels: Mapping[str, str] = {}
    size: tuple[float, float] | None = None

    def shown(self, stimuli: Stimuli) -> Sequence[str]:
        return self.regions or stimuli.regions

    def fits(self, stimuli: Stimuli) -> bool:
        return len(stimuli.conditions) <= MOST_PLOTTED_CONDITIONS and len(self.shown(stimuli)) <= MOST_PLOTTED_REGIONS

    def check(self, stimuli: Stimuli) -> None:
        if not self.fits(stimuli):
            raise PsylingError(
                f"a plot takes up to {MOST_PLOTTED_CONDITIONS} conditions and {MOST_PLOTTED_REGIONS} regions"
            )
        if odd := [name for name in self.regions if name not in stimuli.regions]:
            raise PsylingError(f"no region {odd[0]!r:.40} to plot; the regions are {listed(stimuli.regions)}")
        names = [*stimuli.regions, *stimuli.conditions, "surprisal"]
        if odd := [name for name in self.labels if name not in names]:
            raise PsylingError(f"nothing called {odd[0]!r:.40} to label; there are {listed(names)}")
        if self.size and not (len(self.size) == 2 and all(LEAST_INCHES <= side <= MOST_INCHES for side in self.size)):
            raise PsylingError(f"a plot's width and height are from {LEAST_INCHES} to {MOST_INCHES} inches")
