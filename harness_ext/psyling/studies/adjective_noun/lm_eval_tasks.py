"""The adjective-noun study as lm-eval tasks."""

from collections.abc import Mapping
from typing import Any

from psyling.lmeval.task import PsylingTask, ReadingTask, option
from psyling.scoring.signature import short_hash
from psyling.studies.adjective_noun.prompts import ANSWER_START, LEAD_INS, QUESTION, SCALE
from psyling_data.catalog import TaskSpec
from psyling_data.studies.adjective_noun.rows import CrossedRow, RatedRow, crossed_pairs


class _LeadInTask(ReadingTask):
    def configure(self, spec: TaskSpec, options: Mapping[str, Any]) -> TaskSpec:
        self.prompt_name = option(options, "adj_noun_prompt", list(LEAD_INS))
        self.lead_in = LEAD_INS[self.prompt_name]
        return super().configure(spec, options)

    def prepare(self) -> str:
        return f"{self.prompt_name}-{short_hash(self.lead_in)}"

    def doc_to_text(self, doc: Any, doc_to_text: Any = None) -> str:
        return self.lead_in

    def noun_after(self, adjective: str, noun: str) -> tuple[str, str]:
        return self.backend.exact_request(self.prompting.plain(f"{self.lead_in} {adjective}".rstrip()), f" {noun}")


class SensibilityTask(_LeadInTask):
    def requests(self, row: RatedRow) -> list[tuple[Any, Any]]:
        return [self.noun_after(adjective, row["noun"]) for adjective in (row["adjective"], "")]


class ContrastTask(_LeadInTask):
    def requests(self, row: CrossedRow) -> list[tuple[Any, Any]]:
        return [self.noun_after(adjective, noun) for adjective, noun in crossed_pairs(row)]


class RatingTask(PsylingTask):
    """Asks what people were asked, for an expected rating or a generated one."""

    def prepare(self) -> str:
        if self.spec.readout.generates:
            self.fit_generation([f" {SCALE[-1]}"], ["\n"])
        return f"rating-{self.prompting.form}-{short_hash(QUESTION)}"

    def doc_to_text(self, doc: RatedRow, doc_to_text: Any = None) -> Any:
        return self.prompting.ask(QUESTION.format_map(doc), ANSWER_START, start_reply=self.spec.readout.is_choice)

    def requests(self, row: RatedRow) -> list[tuple[Any, Any]]:
        if self.spec.readout.generates:
            return [(self.doc_to_text(row), dict(self.generation_settings))]
        return self.backend.likelihood_requests(self.doc_to_text(row), [f" {value}" for value in SCALE])
