"""The comprehension questions as lm-eval tasks."""

from typing import Any

from psyling.lmeval.task import PsylingTask
from psyling.scoring.signature import short_hash
from psyling.studies.garden_path.prompts import ANSWER_START, ANSWERS, TEMPLATES, questions
from psyling_data.studies.garden_path.questions import QuestionRow

_CONTINUATIONS = [f" {answer}" for answer in ANSWERS]


class QuestionTask(PsylingTask):
    """After each prompt, the likelihoods of Yes and No, or a generated reply."""

    def prepare(self) -> str:
        if self.spec.readout.generates:
            self.fit_generation(_CONTINUATIONS, ["\n"])
        return f"balanced-{self.prompting.form}-{short_hash(TEMPLATES)}"

    def _context(self, question: str) -> Any:
        return self.prompting.ask(question, ANSWER_START, start_reply=self.spec.readout.is_choice)

    def doc_to_text(self, doc: QuestionRow, doc_to_text: Any = None) -> Any:
        """The prompt with the most tokens, which decides how much room a reply has."""
        own = questions(doc)
        lengths = self.backend.count_tokens(own) if self.backend.window else [0]
        return self._context(own[lengths.index(max(lengths))])

    def requests(self, row: QuestionRow) -> list[tuple[Any, Any]]:
        contexts = map(self._context, questions(row))
        if self.spec.readout.generates:
            return [(context, dict(self.generation_settings)) for context in contexts]
        return [one for context in contexts for one in self.backend.likelihood_requests(context, _CONTINUATIONS)]
