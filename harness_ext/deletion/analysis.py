"""The paper's statistics on recorded answers."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from datasets_builder.errors import PsylingError
from harness_ext.deletion.rate_metrics import RULES
from harness_ext.deletion.recorded import Recorded
from harness_ext.deletion.scoring import ItemRecord
from harness_ext.estimates import difference
from harness_ext.significance import Anova, Difference, repeated_measures_anova


def rule_preference(recorded: Recorded) -> Difference | None:
    """node_rule less parent_rule, paired within the resampled unit."""
    if RULES[0] not in recorded.scorer.metrics:
        return None
    pooled = recorded.scorer.pooled(recorded.records)
    return difference(pooled[RULES[0]], pooled[RULES[1]], paired=True)


def breakdown(recorded: Recorded, by: str) -> dict[Any, list[ItemRecord]]:
    rows: list[Any] = [recorded.scorer.tests[record.test].row for record in recorded.records]
    levels: Sequence[Any] = recorded.trials if by == "trial" else [row[by] for row in rows]
    if len(set(levels)) < 2 or (by == "trial" and recorded.scorer.task.design == "trees"):
        raise PsylingError(f"these answers to {recorded.scorer.task.name} do not differ by {by}")
    groups = defaultdict(list)
    for level, record in zip(levels, recorded.records, strict=True):
        groups[level].append(record)
    return dict(sorted(groups.items()))


def trial_effect(recorded: Recorded, field: str) -> Anova | None:
    """Over the participants who have each trial exactly once."""
    by_run = defaultdict(list)
    for trial, record in zip(recorded.trials, recorded.records, strict=True):
        by_run[record.run].append((trial, getattr(record, field)))
    trials = sorted(set(recorded.trials))
    whole = [[value for _, value in sorted(run)] for run in by_run.values() if sorted(t for t, _ in run) == trials]
    return repeated_measures_anova(whole) if len(whole) > 1 else None
