"""The stories that frame a test, each as an instruction and as a text to complete."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Formatter
from typing import Annotated, Any

from pydantic import Field

from psyling.lmeval.prompting import Prompting
from psyling.scoring.signature import short_hash
from psyling.studies.deletion.items import DeletionTest
from psyling_data.errors import PsylingError
from psyling_data.studies.deletion.rows import DeletionRow
from psyling_data.text.language import read_language_part

_PLACEHOLDERS = {
    "story": {"demonstration", "demonstration_result"},
    "instruction": {"sentence"},
    "completion": {"sentence"},
}


@dataclass(frozen=True)
class Framing:
    story: str  # introduces the speaker and shows the demonstration
    instruction: str  # asks a chat model for the answer
    reply_start: str  # starts a chat model's reply, where candidates are scored
    completion: str  # ends where the answer starts

    def __post_init__(self) -> None:
        for part, needed in _PLACEHOLDERS.items():
            if {name for _, name, _, _ in Formatter().parse(getattr(self, part)) if name is not None} != needed:
                wanted = " and ".join(f"{{{name}}}" for name in sorted(needed))
                raise ValueError(f"the {part} must have {wanted}, and nothing else in braces")


@dataclass(frozen=True)
class _PromptFile:
    end_mark: str
    stop: Annotated[list[str], Field(max_length=3)]  # vLLM and the APIs take four, and lm-eval adds one
    framings: Annotated[dict[str, Framing], Field(min_length=1)]  # the first is the default


@cache
def _prompt_file(code: str) -> _PromptFile:
    return read_language_part(code, "prompts", _PromptFile)


def framing_names(code: str) -> list[str]:
    return list(_prompt_file(code).framings)


class DeletionPrompt:
    def __init__(self, code: str, framing: str | None = None) -> None:
        framing = framing_names(code)[0] if framing is None else framing
        if framing not in framing_names(code):
            raise PsylingError(f"no framing {framing!r}; there are {', '.join(framing_names(code))}")
        file = _prompt_file(code)
        self.framing_name, self.framing = framing, file.framings[framing]
        self.end_mark, self.stop = file.end_mark, file.stop

    def name(self, prompting: Prompting) -> str:
        return f"{self.framing_name}-{prompting.form}-{short_hash([asdict(self.framing), self.end_mark, self.stop])}"

    def context(self, row: DeletionRow, prompting: Prompting, start_reply: bool = False) -> Any:
        framing = self.framing
        if not prompting.chat_template:
            return prompting.plain((framing.story + framing.completion).format_map(row))
        return prompting.chat(
            (framing.story + framing.instruction).format_map(row), framing.reply_start if start_reply else ""
        )

    def choices(self, test: DeletionTest, prompting: Prompting) -> list[tuple[str, str]]:
        """One likelihood request for each candidate."""
        answers = [text + self.end_mark for text in test.candidates.values()]
        return prompting.backend.likelihood_requests(self.context(test.row, prompting, start_reply=True), answers)
