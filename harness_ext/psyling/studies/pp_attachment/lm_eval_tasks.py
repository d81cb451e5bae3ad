"""PP attachment as lm-eval tasks."""

from collections.abc import Mapping
from typing import Any

from psyling.lmeval.task import PsylingTask, option
from psyling.scoring.signature import short_hash
from psyling.studies.pp_attachment.prompts import ANSWER_START, LABELS, PROMPTS, prompt_names, questions
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.studies.pp_attachment.rows import AttachmentRow


class _AttachmentTask(PsylingTask):
    def configure(self, spec: TaskSpec, options: Mapping[str, Any]) -> TaskSpec:
        self.prompt_name = option(options, "pp_prompt", list(PROMPTS))
        if self.prompt_name not in prompt_names(spec):
            raise PsylingError(f"the paper's prompt does not name the phrase, which {spec.name} needs")
        return spec

    def prepare(self) -> str:
        return f"{self.prompt_name}-{self.prompting.form}-{short_hash(PROMPTS[self.prompt_name])}"

    def contexts(self, row: AttachmentRow, start_reply: bool = False) -> list[Any]:
        return [
            self.prompting.ask(question, ANSWER_START, start_reply) for question in questions(self.prompt_name, row)
        ]

    def doc_to_text(self, doc: AttachmentRow, doc_to_text: Any = None) -> Any:
        return self.contexts(doc)[0]


class LikelihoodTask(_AttachmentTask):
    """The two clefts, which take no template, and the two labels after each prompt."""

    def requests(self, row: AttachmentRow) -> list[tuple[Any, Any]]:
        answers = [f" {name}" for name in LABELS.values()]
        labels = (
            self.backend.likelihood_requests(context, answers) for context in self.contexts(row, start_reply=True)
        )
        return [("", row["noun_cleft"]), ("", row["verb_cleft"]), *(request for pair in labels for request in pair)]


class GenerationTask(_AttachmentTask):
    def prepare(self) -> str:
        self.fit_generation([f" {name}" for name in LABELS.values()], ["\n"])
        return super().prepare()

    def requests(self, row: AttachmentRow) -> list[tuple[Any, Any]]:
        return [(context, dict(self.generation_settings)) for context in self.contexts(row)]
