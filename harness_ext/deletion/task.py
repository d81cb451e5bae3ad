"""The deletion study's two readouts as lm-eval tasks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from datasets_builder.catalog import TaskRecord
from datasets_builder.deletion.rows import DeletionRow
from datasets_builder.errors import PsylingError
from harness_ext.deletion.prompts import DEFAULT_FRAMING, DeletionPrompt
from harness_ext.deletion.replies import read_completion, read_reply
from harness_ext.deletion.scorer import Scorer
from harness_ext.deletion.scorers import scorer_for
from harness_ext.deletion.scoring import ItemRecord
from harness_ext.task import PsylingTask
from harness_ext.thinking import THINKING_STARTS, starts_in_thinking


class _DeletionTask(PsylingTask):
    def configure(self, record: TaskRecord, options: Mapping[str, Any]) -> TaskRecord:
        self.deletion_prompt = DeletionPrompt(record.language, options.get("framing", DEFAULT_FRAMING))
        if record.design != "trees":
            return record
        count = options.get("demonstrations", record.demonstrations)
        if count != "all" and (type(count) is not int or count < 1):
            raise PsylingError(f'demonstrations must be a whole number above 0 or "all", not {count!r}')
        return replace(record, demonstrations=None if count == "all" else count)

    @cached_property
    def scorer(self) -> Scorer:
        return scorer_for(self.record, self.rows)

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

    def apply_filters(self) -> Any:
        """Marks thinking that the prompt began, so that the stored reply shows whether it ever ended."""
        super().apply_filters()
        for instance in self.instances:
            for name, reply in instance.filtered_resps.items():
                if self._began_in_thinking(instance.args[0], reply or ""):
                    instance.filtered_resps[name] = THINKING_STARTS[0] + (reply or "")

    def _began_in_thinking(self, prompt: Any, reply: str) -> bool:
        if not (isinstance(prompt, str) and starts_in_thinking(prompt)):
            return False
        if not getattr(self.backend.lm, "think_end_token", None):
            return True
        # The backend has removed finished thinking, so a reply that still fills the budget never finished.
        budget = self.generation_settings["max_gen_toks"]
        return self.backend.tokenizer is not None and self.backend.count_tokens([reply])[0] >= budget - 2

    def item_record(self, row: DeletionRow, results: Sequence[Any]) -> ItemRecord:
        read = read_reply if self.prompting.chat_template else read_completion
        return self.scorer.tests[row["id"]].score(read(results[0] or "", row))


class ChoiceTask(_DeletionTask):
    """Every single-span deletion is scored by its likelihood."""

    def prepare(self) -> str:
        return self.deletion_prompt.name(self.prompting)

    def requests(self, row: DeletionRow) -> list[tuple[Any, Any]]:
        return self.deletion_prompt.choices(self.scorer.tests[row["id"]], self.prompting)

    def item_record(self, row: DeletionRow, results: Sequence[Any]) -> ItemRecord:
        return self.scorer.tests[row["id"]].score_likelihoods([result[0] for result in results])
