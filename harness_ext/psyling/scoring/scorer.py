"""What each study's scoring offers: from a row's results to an item record, and from records to metrics."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from psyling.stats.estimates import Measure, Observation
from psyling.stats.significance import Difference
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError

# Each metric, and whether higher is better. None: it describes the model or the items, and ranks nobody.
Directions = dict[str, bool | None]


class Scorer(ABC):
    """Takes all of a task's rows, however few of them were answered, so that --limit changes no comparison.

    A record has `test`, its row's id, and `cluster`, its independent unit.
    """

    unit: ClassVar[str]  # what a cluster is
    main_metrics: ClassVar[tuple[str, ...]]  # for breakdowns and comparisons, where a task has them
    drawn_metrics: ClassVar[tuple[str, ...]] = ()  # others that the leaderboard draws for people too

    def __init__(self, task: TaskSpec, rows: Sequence[Any]) -> None:
        self.task = task
        self.rows = {row["id"]: row for row in rows}

    @property
    @abstractmethod
    def metrics(self) -> Directions: ...

    @property
    def main(self) -> list[str]:
        """The headline first."""
        return [
            metric for metric in dict.fromkeys([self.task.headline or "", *self.main_metrics]) if metric in self.metrics
        ]

    @property
    @abstractmethod
    def chance(self) -> dict[str, float]:
        """What random answers score on the main metrics."""

    def as_numbers(self, row: Any, results: Sequence[Any], chat: bool) -> list[float]:
        """All that scoring needs of the backend's answers to the row's requests. Stored results keep these."""
        return loglikelihoods(results, row["id"])

    @abstractmethod
    def from_numbers(self, row: Any, numbers: Sequence[float]) -> Any:
        """The item record."""

    def record(self, row: Any, results: Sequence[Any], chat: bool) -> Any:
        return self.from_numbers(row, self.as_numbers(row, results, chat))

    def item(self, record: Any) -> dict[str, float | None]:
        """The record as columns of a table."""
        return {metric: getattr(record, metric) for metric in self.metrics if hasattr(record, metric)}

    def pooled(self, records: Sequence[Any]) -> dict[str, Measure]:
        """The metrics that are not plain means of a field of the records."""
        return {}

    def stimulus(self, row: Any) -> dict[str, Any]:
        """What a table says of a row."""
        return {field: value for field, value in row.items() if not isinstance(value, list | dict)}

    def measures(self, records: Sequence[Any]) -> dict[str, Measure]:
        pooled = self.pooled(records)
        return {m: (pooled[m] if m in pooled else mean_of(m, records)).named(m) for m in self.metrics}

    def chance_tests(self, records: Sequence[Any]) -> dict[str, float]:
        """For some metrics, a Monte Carlo p against chance."""
        return {}

    def contrasts(self, records: Sequence[Any]) -> dict[str, Difference | None]:
        """Paired tests between two of the metrics."""
        return {}

    @property
    def shortcuts(self) -> dict[str, list[Any]]:
        """The records of rules that know no syntax."""
        return {}


def mean_of(field: str, records: Sequence[Any]) -> Measure:
    return Measure(Observation.of(getattr(record, field), record.cluster) for record in records)


def loglikelihoods(results: Sequence[Any], test: int) -> list[float]:
    """lm-eval stores them as text."""
    values = [float(value) for value, _ in results]
    if any(map(math.isnan, values)) or math.inf in values or max(values) == -math.inf:
        raise PsylingError(f"the model gave no finite log-likelihood on test {test}; try dtype=float32")
    return values
