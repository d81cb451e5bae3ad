"""Garden paths as an lm-eval task."""

from collections.abc import Callable, Mapping
from typing import Any

from datasets_builder.catalog import TaskRecord
from datasets_builder.garden_path.rows import GardenPathRow
from harness_ext.garden_path.scoring import distinct_steps
from harness_ext.prompting import START_RULES, Prompting
from harness_ext.task import PsylingTask, option


class GardenPathTask(PsylingTask):
    def configure(self, record: TaskRecord, options: Mapping[str, Any]) -> TaskRecord:
        self.start = option(options, "start", START_RULES)
        return record

    def make_prompting(self, chat_template: Callable[..., Any] | None, system_instruction: str | None) -> Prompting:
        """A sentence is read and not asked about, so it takes no template and no instruction."""
        return Prompting(self.backend, start=self.start)

    def prepare(self) -> str:
        return "none"

    def doc_to_text(self, doc: GardenPathRow, doc_to_text: Any = None) -> str:
        return doc["prefixes"][0]

    def requests(self, row: GardenPathRow) -> list[tuple[Any, Any]]:
        return [self.backend.exact_request(self.prompting.plain(prefix), word) for prefix, word in distinct_steps(row)]
