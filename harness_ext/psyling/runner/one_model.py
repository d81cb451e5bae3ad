"""Loads one checkpoint, and stores each task's result as soon as it is done."""

import os
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from psyling.lmeval.backend_view import BackendView
from psyling.lmeval.plugin import task_manager
from psyling.results.model_info import ModelInfo, file_name, model_kind, shareable
from psyling.results.result import SUFFIX, Header, make_result, read_answer, read_result
from psyling.runner.checkpoints import VLLM_PARALLELISM, Checkpoint, is_local_backend
from psyling.scoring.signature import Signature
from psyling.scoring.study import study_of
from psyling_data.build import data_hash, digest
from psyling_data.catalog import TaskSpec, task_spec
from psyling_data.errors import PsylingError
from psyling_data.io.output import make_folder, write_whole
from psyling_data.loading import task_rows

# They change no score, so a run that ran out of memory resumes with other values.
_ONLY_SPEED = {
    *("batch_size", "max_batch_size", "token_budget", "cache_tokens", "device", "parallelize", "num_concurrent"),
    *("gpu_memory_utilization", "max_num_seqs", "max_num_batched_tokens", "enforce_eager", "max_retries", "timeout"),
    *VLLM_PARALLELISM,
    *("token", "api_key", "auth_token"),
}


@dataclass(frozen=True)
class Settings:
    tasks: list[str]
    out: Path
    backend: str | None
    chat: bool | None
    limit: int | None
    metadata: dict[str, Any]
    keep_replies: bool
    generation: dict[str, Any]


@dataclass
class Outcome:
    files: list[Path]
    failures: list[str]


def is_first_process() -> bool:
    return os.environ.get("RANK", "0") == "0"


def has_other_processes() -> bool:
    return os.environ.get("WORLD_SIZE", "1") != "1"


def say(checkpoint: Checkpoint, message: str) -> None:
    if is_first_process():
        print(f"{checkpoint.label}: {message}", file=sys.stderr)


def cause(error: BaseException) -> str:
    lines = str(error).strip().splitlines()
    return lines[0] if isinstance(error, PsylingError) else ": ".join([type(error).__name__, *lines[:1]])


class ModelRun:
    def __init__(self, checkpoint: Checkpoint, settings: Settings) -> None:
        from psyling.runner.models import default_backend, model_config, weights_id

        self.checkpoint, self.settings, self.outcome = checkpoint, settings, Outcome([], [])
        self.source, self.arguments = checkpoint.resolved()
        self.config = model_config(self.source, self.arguments) if is_local_backend(settings.backend) else None
        self.backend = settings.backend or default_backend(self.config, self.arguments)
        self.sha = weights_id(checkpoint.source, checkpoint.arguments) if self.config else None
        self.folder = settings.out / file_name(checkpoint.label)

    def request(self, task: TaskSpec) -> str:
        settings = self.settings
        arguments = {key: value for key, value in self.checkpoint.arguments.items() if key not in _ONLY_SPEED}
        chat = None if task.readout.only_reads else settings.chat
        asked = [None if self.config else self.backend, arguments, chat, settings.limit, settings.metadata]
        asked += ["masked-open"] if self.backend == "hf-masked" else []
        if settings.generation and task.readout.generates:
            asked.append(settings.generation)
        return digest([task.name, task.version, data_hash(task_rows(task)), *asked])[:16]

    def stored(self) -> dict[Path, Header]:
        headers = {}
        for path in self.folder.glob(f"*{SUFFIX}"):
            with suppress(PsylingError):  # a damaged result is made again
                has_replies = "replies" in (result := read_result(path)).table().column_names
                lacks_replies = self.settings.keep_replies and result.task.readout.generates and not has_replies
                headers[path] = result.header.model_copy(update={"request": None} if lacks_replies else {})
        if any(self.sha and header.model.sha not in (None, self.sha) for header in headers.values()):
            raise PsylingError(
                f"{self.folder} holds results of other weights: move it, or call these NAME={self.checkpoint.source}"
            )
        return headers

    def describe(self, lm: Any, is_tuned: bool) -> ModelInfo:
        from psyling.runner.models import loaded_parameters

        view = BackendView(lm)
        return ModelInfo(
            name=self.checkpoint.name,
            revision=self.checkpoint.revision,
            sha=self.sha,
            kind=model_kind(
                is_local=view.is_local, is_masked=view.is_masked, is_seq2seq=view.is_seq2seq, is_tuned=is_tuned
            ),
            parameters=loaded_parameters(lm, self.config),
            backend=self.backend,
            arguments=shareable(self.arguments),
        )

    def run(self) -> Outcome:
        import lm_eval

        from psyling.runner.models import is_instruction_tuned, load_model

        done = {header.request: path for path, header in self.stored().items()}
        requests = {name: self.request(task_spec(name)) for name in self.settings.tasks}
        self.outcome.files = [done[request] for request in requests.values() if request in done]
        if self.outcome.files:
            say(self.checkpoint, f"{len(self.outcome.files)} of {len(requests)} tasks are done already")
        if not (to_do := [name for name, request in requests.items() if request not in done]):
            return self.outcome
        tasks = task_manager(self.settings.metadata).load(to_do)["tasks"]
        lm = load_model(self.source, self.backend, self.arguments, bool(self.settings.chat))
        is_tuned = is_instruction_tuned(lm, self.checkpoint.name, self.source, self.arguments)
        chat, model = is_tuned if self.settings.chat is None else self.settings.chat, self.describe(lm, is_tuned)
        say(
            self.checkpoint,
            f"{self.backend}, {BackendView(lm).precision}, {'with its' if chat else 'no'} chat template"
            + f", {lm.world_size} processes" * (lm.world_size > 1),
        )
        for name, task in list(tasks.items()):
            try:
                task.use_psyling_backend(lm)
            except PsylingError as error:
                say(self.checkpoint, f"skipped: {error}")
                del tasks[name]
        if not (tasks or self.outcome.files):
            raise PsylingError(f"{self.backend} can run none of these tasks")
        # The deletion tasks take longest, and go last.
        for name, task in sorted(tasks.items(), key=lambda item: study_of(item[1].spec).is_slow):
            if task.spec.readout.generates:
                task.set_config("generation_kwargs", self.settings.generation, update=True)
            task.override_metric(metric_name="bypass")  # the stored result is scored instead
            try:
                ran = lm_eval.evaluate(
                    lm=lm, task_dict={"tasks": {name: task}}, limit=self.settings.limit, apply_chat_template=chat
                )
                if ran and is_first_process():
                    self.store(task, ran["samples"][name], model, requests[name])
            except PsylingError as error:
                if has_other_processes():
                    raise
                say(self.checkpoint, f"{name} failed: {error}")
                self.outcome.failures.append(f"{name}: {error}")
        return self.outcome

    def store(self, task: Any, samples: list[Any], model: ModelInfo, request: str) -> None:
        signature = Signature.parse(task.signature)
        assert signature
        answers = [read_answer(task.scorer, sample["doc"], sample["filtered_resps"], signature) for sample in samples]
        result = make_result(self.folder, task.scorer, answers, model=model, signature=signature, request=request)
        make_folder(self.folder, [], [])
        path, keep_replies = result.place(self.settings.out), self.settings.keep_replies
        with suppress(PsylingError):  # only the same run is replaced, and replies that were kept stay kept
            if (earlier := read_result(path)).header.signature != signature:
                path = result.place(self.settings.out, in_full=True)
            keep_replies |= "replies" in earlier.table().column_names
        write_whole(path, result.as_bytes(keep_replies))
        self.outcome.files.append(path)


def run_model(checkpoint: Checkpoint, settings: Settings) -> Outcome:
    """Whatever goes wrong is reported, so that the next model still runs."""
    run = None
    try:
        return (run := ModelRun(checkpoint, settings)).run()
    except Exception as error:
        if has_other_processes():  # they would go on, and pool their answers with this one's for the next model
            raise
        say(checkpoint, f"failed: {cause(error)}")
        return Outcome(run.outcome.files if run else [], [cause(error)])
