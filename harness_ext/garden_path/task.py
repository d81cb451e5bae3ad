"""Garden paths as an lm-eval task."""

from typing import Any

from datasets_builder.garden_path.rows import GardenPathRow
from harness_ext.garden_path.scoring import distinct_steps
from harness_ext.task import ReadingTask


class GardenPathTask(ReadingTask):
    def prepare(self) -> str:
        return "none"

    def doc_to_text(self, doc: GardenPathRow, doc_to_text: Any = None) -> str:
        return doc["prefixes"][0]

    def requests(self, row: GardenPathRow) -> list[tuple[Any, Any]]:
        return [self.backend.exact_request(self.prompting.plain(prefix), word) for prefix, word in distinct_steps(row)]
