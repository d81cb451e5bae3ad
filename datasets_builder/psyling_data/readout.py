"""How an answer is got from a model: as text that it writes, or from the likelihood that it gives to ours."""

import re
from dataclasses import dataclass
from typing import Literal

_MASKING: dict[str, Literal["open", "closed"]] = {"masked-open": "open", "masked": "closed"}
_NAME = re.compile(
    r"(?P<method>generation|choice|surprisal|trained-[a-z]{1,20})"
    r"(?:-(?P<decoding>greedy|provider|temperature[\w.]{1,8}|custom-[0-9a-f]{8})(?:-(?P<limit>\d{1,9}))?)?"
    r"(?:\+(?P<masking>masked-open|masked))?(?P<boundary>\+word-boundary)?"
)


@dataclass(frozen=True)
class Readout:
    """A task has a bare one. A run's also has the settings that it ran with."""

    method: str
    decoding: str | None = None  # greedy; provider, where a server allows no other than its own; or the user's
    token_limit: int | None = None  # of a reply; None where it could run to its end
    masking: Literal["open", "closed"] | None = None  # a masked model's, and whether a text goes on after its last word
    word_boundary: bool = False

    @property
    def generates(self) -> bool:
        return self.method == GENERATION.method

    @property
    def is_choice(self) -> bool:
        return self.method == CHOICE.method

    @property
    def only_reads(self) -> bool:
        """Nothing is asked, so there is no use for a chat template."""
        return self.method == SURPRISAL.method

    @property
    def is_trained(self) -> bool:
        """A reference system's own way to answer."""
        return self.method.startswith("trained-")

    @property
    def adjustments(self) -> list[str]:
        """What makes its likelihoods other than a causal model's plain ones."""
        names = [name for name, masking in _MASKING.items() if masking == self.masking]
        return [*names, "word-boundary"] if self.word_boundary else names

    def __str__(self) -> str:
        name = "-".join(str(part) for part in (self.method, self.decoding, self.token_limit) if part)
        return "+".join([name, *self.adjustments])

    @classmethod
    def from_name(cls, name: str) -> "Readout":
        """The inverse of `str`, for stored results."""
        if not (found := _NAME.fullmatch(name)):
            raise ValueError(f"no readout is called {name!r}")
        limit = int(found["limit"]) if found["limit"] else None
        return cls(found["method"], found["decoding"], limit, _MASKING.get(found["masking"]), bool(found["boundary"]))

    @classmethod
    def trained(cls, how: str) -> "Readout":
        return cls(f"trained-{how}")


GENERATION, CHOICE, SURPRISAL = Readout("generation"), Readout("choice"), Readout("surprisal")
