"""Which scorer each design takes."""

from collections.abc import Sequence

from datasets_builder.build import build_rows
from datasets_builder.catalog import TaskRecord
from datasets_builder.deletion.rows import DeletionRow
from harness_ext.deletion.ambiguity_metrics import AmbiguityScorer
from harness_ext.deletion.rate_metrics import RateScorer
from harness_ext.deletion.scorer import Scorer
from harness_ext.deletion.tree_metrics import TreeScorer

_SCORERS: dict[str, type[Scorer]] = {
    "any": RateScorer,
    "np": RateScorer,
    "trees": TreeScorer,
    "ambiguity": AmbiguityScorer,
}


def scorer_for(task: TaskRecord, rows: Sequence[DeletionRow] | None = None) -> Scorer:
    return _SCORERS[task.design](task, build_rows(task) if rows is None else rows)
