"""Turns a task's words into the text that a backend gets: with a chat template, or after one start token."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from psyling.lmeval.backend_view import BackendView
from psyling.scoring.signature import short_hash
from psyling_data.errors import PsylingError

# One start token; none; or one and then a space, as some published surprisals have it.
START_RULES = ("one", "none", "space")


@dataclass(frozen=True)
class Prompting:
    backend: BackendView
    chat_template: Callable[..., Any] | None = None
    system_instruction: str | None = None
    start: str = "one"

    @property
    def _start_text(self) -> str:
        token = self.backend.start
        if (
            self.start != "one"
            and self.backend.lm is not None
            and not (token or (token == "" and self.start == "space"))
        ):
            raise PsylingError(
                f"start={self.start} cannot be had here: the backend or its tokenizer decides how text starts"
            )
        return {"one": token or "", "none": "", "space": f"{token or ''} "}[self.start]

    def plain(self, text: str) -> str:
        system = f"{self.system_instruction}\n\n" if self.system_instruction else ""
        return self._start_text + system + text

    def chat(self, question: str, reply_start: str = "") -> Any:
        """Text for a local model; an API's backend makes its own kind of message."""
        assert self.chat_template
        turns = {"system": self.system_instruction, "user": question, "assistant": reply_start}
        messages = [{"role": role, "content": content} for role, content in turns.items() if content]
        return self.chat_template(messages, add_generation_prompt=not reply_start)

    def ask(self, question: str, answer_start: str, start_reply: bool) -> Any:
        """For a few-shot question whose answer follows a label. `start_reply` puts the label in the model's mouth."""
        if not self.chat_template:
            return self.plain(question + answer_start)
        return self.chat(question.rstrip(), answer_start) if start_reply else self.chat(question + answer_start)

    @property
    def form(self) -> str:
        return "instruction" if self.chat_template else "completion"

    @property
    def chat_name(self) -> str:
        if not self.chat_template:
            return "none"
        if not isinstance(self.chat("?"), str):
            return "api"
        # The template's source, not its output, which may hold today's date.
        options = getattr(self.backend.lm, "chat_template_args", {}) | {
            "enable_thinking": getattr(self.backend.lm, "enable_thinking", None)
        }
        if self.backend.is_local and set(map(str, options.values())) == {"None"}:
            # vLLM passes enable_thinking=None where hf passes nothing, and some templates tell these apart.
            asked = [{"role": "user", "content": "?"}]
            usual = self.backend.tokenizer.apply_chat_template(asked, tokenize=False, add_generation_prompt=True)
            options |= {} if self.chat_template(asked) == usual else {"passed": True}
        return short_hash([getattr(self.backend.tokenizer, "chat_template", None), options])

    @property
    def start_rule(self) -> str:
        if self.chat_template:
            return "template"
        return "backend" if self.backend.start is None else self.start
