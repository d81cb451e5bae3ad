"""Experiment 4: is the target deleted more often where it is a plausible constituent?"""

from collections.abc import Sequence

from psyling.scoring.scorer import mean_of
from psyling.stats.estimates import Measure, Observation
from psyling.studies.deletion.items import ItemRecord
from psyling.studies.deletion.scoring import DeletionScorer
from psyling_data.metric import Metrics, by_name
from psyling_data.studies.deletion import metrics as declared

SIGNS = {"adjunct_1": 1, "adjunct_2": -1, "pp_1": 1, "pp_2": -1}


class AmbiguityScorer(DeletionScorer):
    main_metrics = ("target_rate", "plausibility_effect", "invalid_rate")
    drawn_metrics = tuple(f"target_rate_{cell}" for cell in SIGNS)
    unit = "pair"

    @property
    def metrics(self) -> Metrics:
        cells = (declared.TARGET_RATE.context(f"target_rate_{cell}", f"in the condition {cell}") for cell in SIGNS)
        return by_name(declared.PLAUSIBILITY_EFFECT, declared.TARGET_RATE, *cells) | super().metrics

    def pooled(self, records: Sequence[ItemRecord]) -> dict[str, Measure]:
        cells = {cell: [r for r in records if self.tests[r.test].row["condition"] == cell] for cell in SIGNS}
        # The mean of two differences is the mean of the four rates, each signed and doubled.
        signed = [
            Observation(2 * SIGNS[cell] * (record.target_rate or 0), 1, record.cluster, group)
            for group, cell in enumerate(cells)
            for record in cells[cell]
        ]
        effect = Measure(signed if all(cells.values()) else [])
        return {"plausibility_effect": effect} | {f"target_rate_{c}": mean_of("target_rate", cells[c]) for c in cells}
