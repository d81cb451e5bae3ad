"""Which scorer each deletion task takes."""

from datasets_builder.catalog import TaskRecord
from harness_ext.deletion.ambiguity_metrics import AmbiguityScorer
from harness_ext.deletion.rate_metrics import RateScorer
from harness_ext.deletion.tree_metrics import TreeScorer
from harness_ext.scorer import Scorer


def scorer_type(task: TaskRecord) -> type[Scorer]:
    by_design: dict[str, type[Scorer]] = {"trees": TreeScorer, "ambiguity": AmbiguityScorer}
    return by_design.get(task.design, RateScorer)
