"""The deletion study's two readouts as lm-eval tasks."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from psyling.lmeval.task import PsylingTask
from psyling.studies.deletion.prompts import DeletionPrompt
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.studies.deletion.rows import DeletionRow


class _DeletionTask(PsylingTask):
    def configure(self, spec: TaskSpec, options: Mapping[str, Any]) -> TaskSpec:
        self.deletion_prompt = DeletionPrompt(spec.language, options.get("framing"))
        if spec.design != "trees":
            return spec
        count = options.get("demonstrations", spec.demonstrations)
        if count != "all" and (type(count) is not int or count < 1):
            raise PsylingError(f'demonstrations must be a whole number above 0 or "all", not {count!r}')
        return replace(spec, demonstrations=None if count == "all" else count)

    def doc_to_text(self, doc: DeletionRow, doc_to_text: Any = None) -> Any:
        return self.deletion_prompt.context(doc, self.prompting)


class GenerationTask(_DeletionTask):
    """The model writes its answer, as in the paper."""

    def prepare(self) -> str:
        prompt = self.deletion_prompt
        self.fit_generation([row["sentence"] + prompt.end_mark for row in self.rows], prompt.stop)
        return prompt.name(self.prompting)

    def requests(self, row: DeletionRow) -> list[tuple[Any, Any]]:
        return [(self.doc_to_text(row), dict(self.generation_settings))]


class ChoiceTask(_DeletionTask):
    """Every single-span deletion is scored by its likelihood."""

    def prepare(self) -> str:
        return self.deletion_prompt.name(self.prompting)

    def requests(self, row: DeletionRow) -> list[tuple[Any, Any]]:
        return self.deletion_prompt.choices(self.scorer.tests[row["id"]], self.prompting)
