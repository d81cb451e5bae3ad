"""What a metric is. The site, the cards and the Python interface all print what is declared here."""

import math
from dataclasses import dataclass, replace

SHARE, DIFFERENCE_OF_SHARES, CORRELATION = (0.0, 1.0), (-1.0, 1.0), (-1.0, 1.0)


@dataclass(frozen=True)
class Metric:
    """A task names its headline, the metric that ranks it."""

    name: str
    meaning: str  # one sentence in plain words
    higher_is_better: bool | None = None  # None: it describes the model or the items, and ranks nobody
    bounds: tuple[float, float] | None = None  # the least and the most that it can be; of a mean, for one unit
    own_chance: str = ""  # how it is found, where chance depends on a model's own values and is no one number

    def variant(self, name: str, how: str) -> "Metric":
        """The same measurement, taken in another way."""
        return replace(self, name=name, meaning=f"{self.meaning.removesuffix('.')}, {how}.")

    def context(self, name: str, how: str) -> "Metric":
        """The same measurement of a baseline or of some items, which ranks nobody."""
        return replace(self.variant(name, how), higher_is_better=None)


Metrics = dict[str, Metric]


def by_name(*metrics: Metric) -> Metrics:
    return {metric.name: metric for metric in metrics}


def rounded_text(value: float, digits: int = 3) -> str:
    """A half goes away from 0, whatever a sum left in its last bits: 355 of 400 is always 0.888."""
    return f"{value + math.copysign(1e-11, value):z.{digits}f}"
