"""What each study's scoring offers: from a row's results to an item record, and from records to metrics."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from psyling.stats.estimates import Measure, Observation
from psyling.stats.significance import Difference
from psyling_data.build import data_hash
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.metric import Metrics
from psyling_data.standard import is_standard, standards


class MarkedSentence(NamedTuple):
    """For the site: the answer marks a span of `units`, as `example_span` does of `example`."""

    units: Sequence[str]
    example: Sequence[str]
    example_span: Sequence[int]
    space: str


ShownItem = str | MarkedSentence


class Scorer(ABC):
    """Takes all of a task's rows, however few of them were answered, so that --limit changes no comparison.

    A record has `test`, its row's id, and `cluster`, its independent unit.
    """

    unit: ClassVar[str]  # what a cluster is
    main_metrics: ClassVar[tuple[str, ...]]  # for breakdowns and comparisons, where a task has them
    drawn_metrics: ClassVar[tuple[str, ...]] = ()  # others that the leaderboard draws for people too
    shown_columns: ClassVar[tuple[str, ...]] = ()  # of `item`, which the site shows after the main metrics

    def __init__(self, task: TaskSpec, rows: Sequence[Any]) -> None:
        self.task = task
        self.rows = {row["id"]: row for row in rows}

    @property
    @abstractmethod
    def metrics(self) -> Metrics: ...

    @cached_property
    def _metric_names(self) -> list[str]:
        return list(self.metrics)

    @property
    def main(self) -> list[str]:
        """The headline first."""
        headline, metrics = [self.task.headline.name] if self.task.headline else [], self.metrics
        return [name for name in dict.fromkeys([*headline, *self.main_metrics]) if name in metrics]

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
        return {metric: getattr(record, metric) for metric in self._metric_names if hasattr(record, metric)}

    def pooled(self, records: Sequence[Any]) -> dict[str, Measure]:
        """The metrics that are not plain means of a field of the records."""
        return {}

    def stimulus(self, row: Any) -> dict[str, Any]:
        """What a table says of a row."""
        return {field: value for field, value in row.items() if not isinstance(value, list | dict)}

    def shown(self, row: Any) -> ShownItem:
        """What the site says of a row."""
        return str(self.stimulus(row).get("sentence", ""))

    def measures(self, records: Sequence[Any]) -> dict[str, Measure]:
        pooled = self.pooled(records)
        return {
            name: (pooled[name] if name in pooled else mean_of(name, records)).within(metric.bounds)
            for name, metric in self.metrics.items()
        }

    def ceilings(self, measures: Mapping[str, Measure]) -> dict[str, dict[str, Measure]]:
        """What people could reach, from the measures of any answers to all the rows."""
        return {}

    def chance_tests(self, records: Sequence[Any]) -> dict[str, float]:
        """For some metrics, a Monte Carlo p against chance."""
        return {}

    def contrasts(self, records: Sequence[Any]) -> dict[str, Difference | None]:
        """Paired tests between two of the metrics."""
        return {}

    @property
    def shortcuts(self) -> dict[str, list[Any]]:
        """The records of rules, and of classifiers of surface features."""
        return {}

    @property
    def released_models(self) -> dict[str, list[Any]]:
        """The records of models whose item scores were published, where the study's `released` has no replies."""
        return {}

    @property
    def released_people(self) -> dict[str, list[Any]]:
        """The same for people, such as those of an earlier study of the same items."""
        return {}

    @property
    def taught_answers(self) -> list[tuple[int, ...]]:
        """Each row's answer by a shortcut that a run's metrics need, and that is too slow to teach in every run."""
        return []

    @property
    def pinned_answers(self) -> list[tuple[int, ...]]:
        """The same from standard.json, if these are the standard rows."""
        if is_standard(self.task.name, data_hash(list(self.rows.values()))):
            return standards()[self.task.name].taught_answers
        return []


def mean_of(field: str, records: Sequence[Any]) -> Measure:
    return Measure(Observation.of(getattr(record, field), record.cluster) for record in records)


def loglikelihoods(results: Sequence[Any], test: int) -> list[float]:
    """lm-eval stores them as text."""
    values = [float(value) for value, _ in results]
    if any(map(math.isnan, values)) or math.inf in values or max(values) == -math.inf:
        raise PsylingError(f"the model gave no finite log-likelihood on test {test}; try dtype=float32")
    if min(values) >= 0:
        raise PsylingError(f"every log-likelihood of test {test} is 0, so this backend or its server gives none")
    return values
