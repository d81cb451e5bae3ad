"""What the scorers of all the deletion study's designs share."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from datasets_builder.deletion.rows import DeletionRow
from harness_ext.deletion.replies import read_completion, read_reply
from harness_ext.deletion.scoring import DeletionTest, ItemRecord
from harness_ext.deletion.shortcuts import score_shortcuts
from harness_ext.scorer import Directions, Scorer, loglikelihoods


class DeletionScorer(Scorer):
    row_type, unit = DeletionRow, "sentence"

    @cached_property
    def tests(self) -> dict[int, DeletionTest]:
        return {number: DeletionTest(row) for number, row in self.rows.items()}

    @property
    def metrics(self) -> Directions:
        return {"invalid_rate": False, **({"valid_mass": True} if self.task.readout == "choice" else {})}

    def record(self, row: DeletionRow, results: Sequence[Any], chat: bool) -> ItemRecord:
        test = self.tests[row["id"]]
        if self.task.readout == "choice":
            return test.score_likelihoods(loglikelihoods(results, row["id"]))
        return test.score((read_reply if chat else read_completion)(results[0] or "", row))

    @cached_property
    def shortcuts(self) -> dict[str, list[ItemRecord]]:
        return score_shortcuts(list(self.tests.values()))
