"""From item records to metrics: what all designs share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property

from datasets_builder.catalog import TaskRecord
from datasets_builder.deletion.rows import DeletionRow
from harness_ext.deletion.scoring import DeletionTest, ItemRecord
from harness_ext.deletion.shortcuts import score_shortcuts
from harness_ext.estimates import Measure, Observation

# Each metric, and whether higher is better. None: it describes the model or the items, and ranks nobody.
Directions = dict[str, bool | None]


class Scorer(ABC):
    """Takes all of a task's rows, however few of them were answered, so that --limit changes no comparison."""

    def __init__(self, task: TaskRecord, rows: Sequence[DeletionRow]) -> None:
        self.task = task
        self.tests = {row["id"]: DeletionTest(row) for row in rows}

    @property
    def metrics(self) -> Directions:
        return {"invalid_rate": False, **({"valid_mass": True} if self.task.readout == "choice" else {})}

    @abstractmethod
    def pooled(self, records: Sequence[ItemRecord]) -> dict[str, Measure]:
        """The metrics that are not plain means of a field of the records."""

    def measures(self, records: Sequence[ItemRecord]) -> dict[str, Measure]:
        pooled = self.pooled(records)
        return {metric: pooled[metric] if metric in pooled else mean_of(metric, records) for metric in self.metrics}

    def chance_tests(self, records: Sequence[ItemRecord]) -> dict[str, float]:
        """For some metrics, the paper's Monte Carlo p against deleting random spans."""
        return {}

    @cached_property
    def shortcuts(self) -> dict[str, list[ItemRecord]]:
        return score_shortcuts(list(self.tests.values()))


def mean_of(field: str, records: Sequence[ItemRecord]) -> Measure:
    return Measure(Observation.of(getattr(record, field), record.cluster) for record in records)
