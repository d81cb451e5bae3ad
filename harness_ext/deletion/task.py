"""The deletion study's two readouts as lm-eval tasks."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property
from typing import Any

from datasets_builder.deletion.rows import DeletionRow
from harness_ext.deletion.metrics import HIGHER_IS_BETTER, observe
from harness_ext.deletion.prompts import Framing, load_framing
from harness_ext.deletion.replies import read_completion, read_reply
from harness_ext.deletion.scoring import DeletionTest, ItemRecord
from harness_ext.deletion.shortcuts import best_shortcut, score_shortcuts
from harness_ext.estimates import Observation
from harness_ext.signature import short_hash
from harness_ext.task import PsylingTask
from harness_ext.thinking import THINKING_STARTS, starts_in_thinking

SHORTCUT_METRICS = ("constituent_rate", "structure_gain")


class _DeletionTask(PsylingTask):
    @property
    def framing(self) -> Framing:
        return load_framing(self.record.language)

    @property
    def prompt_name(self) -> str:
        form = "instruction" if self.prompting.chat_template else "completion"
        return f"john-{form}-{short_hash(asdict(self.framing))}"

    @cached_property
    def tests(self) -> list[DeletionTest]:
        return [DeletionTest(row) for row in self.rows]

    @cached_property
    def best_shortcuts(self) -> dict[str, list[ItemRecord]]:
        """Chosen on the whole task, so that --limit scores the same rule on fewer tests."""
        shortcuts = score_shortcuts(self.tests)
        names = {metric: best_shortcut(shortcuts, metric) for metric in SHORTCUT_METRICS}
        self.config.metadata["best_shortcuts"] = names
        return {metric: shortcuts[name] for metric, name in names.items()}

    def metrics(self) -> dict[str, bool | None]:
        applies = {"analogy_gain": self.record.design == "any", "valid_mass": self.record.readout == "choice"}
        own = {metric: higher for metric, higher in HIGHER_IS_BETTER.items() if applies.get(metric, True)}
        return own | {f"shortcut_{metric}": None for metric in SHORTCUT_METRICS}

    def observations(self, row: DeletionRow, record: ItemRecord) -> dict[str, Observation]:
        own = {metric: observe(record, metric) for metric in self.metrics() if metric in HIGHER_IS_BETTER}
        return own | {f"shortcut_{m}": observe(best[row["id"]], m) for m, best in self.best_shortcuts.items()}

    def doc_to_text(self, doc: DeletionRow, doc_to_text: Any = None) -> str:
        return self.framing.complete(doc)


class GenerationTask(_DeletionTask):
    """The model writes its answer, as in the paper."""

    def context(self, row: DeletionRow) -> Any:
        if self.prompting.chat_template:
            return self.prompting.chat(self.framing.ask(row))
        return self.prompting.plain(self.framing.complete(row))

    def _fitting_settings(self) -> dict[str, Any]:
        settings = dict(self.config.generation_kwargs)
        if not self.prompting.chat_template:
            settings["until"] = settings["until"] or self.framing.stop
        if self.backend.window and not self.backend.is_seq2seq and isinstance(self.context(self.rows[0]), str):
            # lm-eval makes room for the reply by cutting off the prompt's start; we shorten the reply instead.
            prompt = max(self.backend.count_tokens([self.context(row) for row in self.rows]))
            answer = max(self.backend.count_tokens([row["sentence"] + self.framing.end_mark for row in self.rows]))
            self.backend.require_window(prompt + answer)
            settings["max_gen_toks"] = min(settings["max_gen_toks"], self.backend.window - prompt)
        return settings

    def prepare(self) -> tuple[str, str]:
        self.settings = self._fitting_settings()
        asked = dict(self.config.generation_kwargs)
        standard = {"until": [], "do_sample": False, "temperature": 0.0, "max_gen_toks": asked["max_gen_toks"]}
        decoding = "greedy" if asked == standard else f"custom-{short_hash(asked)}"
        return self.prompt_name, f"generation-{decoding}-{self.settings['max_gen_toks']}"

    def requests(self, row: DeletionRow) -> list[tuple[Any, Any]]:
        return [(self.context(row), dict(self.settings))]

    def apply_filters(self) -> Any:
        """Marks thinking that the prompt began, so that the stored reply shows whether it ever ended."""
        super().apply_filters()
        for instance in self.instances:
            for name, reply in instance.filtered_resps.items():
                if self._began_in_thinking(instance.args[0], reply or ""):
                    instance.filtered_resps[name] = THINKING_STARTS[0] + reply

    def _began_in_thinking(self, prompt: Any, reply: str) -> bool:
        if not (isinstance(prompt, str) and starts_in_thinking(prompt)):
            return False
        if not getattr(self.backend.lm, "think_end_token", None):
            return True
        # The backend has removed finished thinking, so a reply that still fills the budget never finished.
        return (
            self.backend.tokenizer is not None
            and self.backend.count_tokens([reply])[0] >= self.settings["max_gen_toks"] - 2
        )

    def observe(self, row: DeletionRow, results: Sequence[Any]) -> dict[str, Observation]:
        read = read_reply if self.prompting.chat_template else read_completion
        return self.observations(row, self.tests[row["id"]].score(read(results[0] or "", row)))


class ChoiceTask(_DeletionTask):
    """Every single-span deletion is scored by its likelihood."""

    def prepare(self) -> tuple[str, str]:
        return self.prompt_name, "choice"

    def requests(self, row: DeletionRow) -> list[tuple[Any, Any]]:
        if self.prompting.chat_template:
            prompt = self.prompting.chat(self.framing.ask(row), self.framing.reply_start)
        else:
            prompt = self.prompting.plain(self.framing.complete(row))
        answers = [text + self.framing.end_mark for text in self.tests[row["id"]].candidates.values()]
        return self.backend.likelihood_requests(prompt, answers)

    def observe(self, row: DeletionRow, results: Sequence[Any]) -> dict[str, Observation]:
        return self.observations(row, self.tests[row["id"]].score_likelihoods([result[0] for result in results]))
