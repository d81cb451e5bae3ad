"""From item records to metrics."""

from collections.abc import Sequence

from harness_ext.deletion.scoring import ItemRecord
from harness_ext.estimates import Estimate, Observation, estimate

# None: the metric describes the model or the items, and ranks nobody.
HIGHER_IS_BETTER: dict[str, bool | None] = {
    "analogy_gain": True,
    "structure_gain": True,
    "constituent_rate": True,
    "nonconstituent_rate": False,
    "invalid_rate": False,
    "chance_rate": None,
    "node_rule": None,
    "parent_rule": None,
    "valid_mass": True,
}
_RULES = ("node_rule", "parent_rule")


def observe(record: ItemRecord, metric: str) -> Observation:
    value = getattr(record, metric)
    if metric in _RULES:
        return Observation(value, record.rule_weight, record.sentence_id, group=record.run)
    return Observation(value or 0.0, float(value is not None), record.sentence_id)


def summarise(records: Sequence[ItemRecord]) -> dict[str, Estimate]:
    return {metric: estimate(observe(record, metric) for record in records) for metric in HIGHER_IS_BETTER}
