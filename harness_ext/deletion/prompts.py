"""The story that frames a test, as an instruction or as a text to complete."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated

from pydantic import Field

from datasets_builder.datafile import read_yaml
from datasets_builder.deletion.rows import DeletionRow
from datasets_builder.language import LANGUAGES


@dataclass(frozen=True)
class Framing:
    story: str  # introduces the speaker and shows the demonstration
    instruction: str  # asks a chat model for the answer
    reply_start: str  # starts a chat model's reply, where candidates are scored
    completion: str  # ends where the answer starts
    end_mark: str
    stop: Annotated[list[str], Field(max_length=3)]  # vLLM and the APIs take four, and lm-eval adds one

    def ask(self, row: DeletionRow) -> str:
        return (self.story + self.instruction).format_map(row)

    def complete(self, row: DeletionRow) -> str:
        return (self.story + self.completion).format_map(row)


@cache
def load_framing(code: str) -> Framing:
    return read_yaml(LANGUAGES / code / "prompts.yaml", Framing)
