"""Which scorer each deletion task takes."""

from psyling.scoring.scorer import Scorer
from psyling.studies.deletion.ambiguity_metrics import AmbiguityScorer
from psyling.studies.deletion.rate_metrics import RateScorer
from psyling.studies.deletion.tree_metrics import TreeScorer
from psyling_data.catalog import TaskSpec


def scorer_type(task: TaskSpec) -> type[Scorer]:
    by_design: dict[str, type[Scorer]] = {"trees": TreeScorer, "ambiguity": AmbiguityScorer}
    return by_design.get(task.design, RateScorer)
