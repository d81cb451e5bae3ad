"""Which scorer each task takes."""

from collections.abc import Sequence
from typing import Any

from datasets_builder.build import build_rows
from datasets_builder.catalog import TaskRecord
from harness_ext.adjective_noun.scoring import ContrastScorer, SensibilityScorer
from harness_ext.deletion.ambiguity_metrics import AmbiguityScorer
from harness_ext.deletion.rate_metrics import RateScorer
from harness_ext.deletion.tree_metrics import TreeScorer
from harness_ext.garden_path.scoring import GardenPathScorer, ReadingTimeScorer
from harness_ext.pp_attachment.scoring import AttachmentScorer
from harness_ext.scorer import Scorer

_BY_DESIGN: dict[str, type[Scorer]] = {
    "trees": TreeScorer,
    "ambiguity": AmbiguityScorer,
    "sap": ReadingTimeScorer,
    "contrast": ContrastScorer,
}
_BY_STUDY: dict[str, type[Scorer]] = {
    "deletion": RateScorer,
    "garden_path": GardenPathScorer,
    "pp_attachment": AttachmentScorer,
    "adjective_noun": SensibilityScorer,
}


def scorer_type(task: TaskRecord) -> type[Scorer]:
    return _BY_DESIGN.get(task.design, _BY_STUDY[task.study])


def scorer_for(task: TaskRecord, rows: Sequence[Any] | None = None) -> Any:
    return scorer_type(task)(task, build_rows(task) if rows is None else rows)
