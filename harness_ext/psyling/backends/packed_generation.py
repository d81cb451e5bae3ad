"""Greedy decoding with a packed model: shared prompts run once, and finished rows make way for new ones."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from psyling.backends.packed_model import ROOT, PackedModel, Path, StepBuilder
from psyling.backends.tokens import as_tokens, shared_length

LONGEST_MATCH = 4
LONGEST_DRAFT = 16


@dataclass(eq=False)
class Job:
    prompt: list[int]
    max_tokens: int
    is_finished: Callable[[list[int]], bool]
    reply: list[int] = field(default_factory=list)
    path: Path = field(default_factory=lambda: ROOT)
    reserved: int = 0
    draft_length: int = 4
    done: bool = False

    def extend(self, token: int) -> None:
        self.reply.append(token)
        self.done = len(self.reply) >= self.max_tokens or self.is_finished(self.reply)

    def draft(self, most: int) -> list[int]:
        """What followed the latest earlier occurrence of the last few tokens. Replies often copy."""
        length = min(most, self.draft_length, self.max_tokens - len(self.reply) - 1)
        if length < 1:
            return []
        tokens = self.prompt + self.reply
        text = as_tokens(tokens)  # so that str.rfind does the searching
        for size in range(LONGEST_MATCH, 0, -1):
            if (found := text.rfind(text[-size:], 0, -1)) >= 0:
                return tokens[found + size : found + size + length]
        return []


class Decoder:
    """`cache_tokens` bounds the keys and values held. Drafts fill a step up to `free_tokens`."""

    def __init__(self, model: PackedModel, cache_tokens: int, free_tokens: int) -> None:
        self.model, self.cache_tokens, self.free_tokens = model, cache_tokens, min(free_tokens, model.token_budget)
        self.active: list[Job] = []
        self.latest_prompt: list[int] = []
        self.latest_path = ROOT

    def run(self, jobs: Sequence[Job]) -> Iterator[Job]:
        """Yields each job as it finishes."""
        for job in jobs:  # an earlier decoder may have run out of memory halfway
            job.reply, job.path, job.done = [], ROOT, False
        waiting = deque(sorted(jobs, key=lambda job: job.prompt))
        while waiting or self.active:
            # Prompts start in bulk and in steps of their own, since they want wide rows and decoding narrow ones.
            if waiting and 4 * self._held() <= 3 * self.cache_tokens and (admitted := self._admit(waiting)):
                self._start(admitted)
            else:
                self._decode()
            for job in [job for job in self.active if job.done]:
                self.active.remove(job)
                job.path = ROOT
                yield job

    def _held(self) -> int:
        return sum(job.reserved for job in self.active)

    def _admit(self, waiting: deque[Job]) -> list[Job]:
        admitted: list[Job] = []
        room = self.cache_tokens - self._held()
        while waiting and len(self.active) < self.model.token_budget:
            waiting[0].reserved = len(waiting[0].prompt) + waiting[0].max_tokens
            room -= waiting[0].reserved
            if room < 0 and self.active:
                break
            admitted.append(waiting.popleft())
            self.active.append(admitted[-1])
        return admitted

    def _live_paths(self) -> list[Path]:
        return [self.latest_path, *(job.path for job in self.active)]

    def _likeliest(self, step: StepBuilder, read: Sequence[int]) -> list[int]:
        return self.model.run(step.build(), np.array(read, np.int64)).argmax(dim=1).tolist()

    def _start(self, jobs: list[Job]) -> None:
        pending = deque(jobs)
        while pending:
            step = self.model.step(self._live_paths())
            ready: dict[int, Job] = {}
            while pending and step.room:
                job = pending[0]
                # The last token runs even if it is shared, for its logits.
                prefix = self.latest_path[: shared_length(self.latest_prompt, job.prompt[:-1])]
                job.path = self.latest_path = step.add(prefix, job.prompt[len(prefix) : len(prefix) + step.room])
                self.latest_prompt = job.prompt[: len(job.path)]
                if len(job.path) == len(job.prompt):
                    ready[len(step.tokens) - 1] = pending.popleft()
            for job, token in zip(ready.values(), self._likeliest(step, list(ready)), strict=True):
                job.extend(token)

    def _decode(self) -> None:
        step = self.model.step(self._live_paths())
        drafts = [job.draft(self.free_tokens // len(self.active) - 1) for job in self.active]
        for job, draft in zip(self.active, drafts, strict=True):
            job.path = step.add(job.path, [job.reply[-1], *draft])
        predictions = iter(self._likeliest(step, range(len(step.tokens))))
        for job, draft in zip(self.active, drafts, strict=True):
            predicted = [next(predictions) for _ in range(len(draft) + 1)]
            accepted = shared_length(draft, predicted)
            job.path = job.path[: len(job.path) - len(draft) + accepted]
            if draft:
                job.draft_length = min(2 * accepted + 2, LONGEST_DRAFT)
            for token in predicted[: accepted + 1]:
                if not job.done:
                    job.extend(token)
