"""Runs one model, and stores each task's result as soon as it is done."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import lm_eval

from psyling.lmeval.backend_view import BackendView
from psyling.lmeval.capabilities import capabilities_of
from psyling.lmeval.hosted.journal import Journal
from psyling.lmeval.hosted.server import server_of
from psyling.lmeval.plugin import task_manager
from psyling.results.model_info import EFFORT, ModelInfo, file_name, labelled, model_kind, public_versions, shareable
from psyling.results.result import SUFFIX, Result, make_result, read_result
from psyling.runner.checkpoints import VLLM_PARALLELISM, Checkpoint
from psyling.runner.loading import backend_class, is_instruction_tuned, loaded_parameters, require_chat_template
from psyling.runner.model import Model
from psyling.runner.processes import has_other_processes, say
from psyling.scoring.answers import read_answer
from psyling.scoring.outcomes import Outcome
from psyling.scoring.study import study_of
from psyling_data.build import data_hash, digest
from psyling_data.catalog import TaskSpec, task_spec
from psyling_data.errors import PsylingError
from psyling_data.io.output import make_folder, write_own
from psyling_data.loading import rows_version, task_rows

# They change no score, so a run that ran out of memory resumes with other values.
_ONLY_SPEED = {
    *("batch_size", "max_batch_size", "token_budget", "cache_tokens", "device", "parallelize", "num_concurrent"),
    *("gpu_memory_utilization", "max_num_seqs", "max_num_batched_tokens", "enforce_eager", "max_retries", "timeout"),
    *VLLM_PARALLELISM,
    *("token", "api_key", "auth_token", "header"),
}


@dataclass(frozen=True)
class Settings:
    tasks: list[str]
    out: Path | None
    chat: bool | None
    limit: int | None
    metadata: dict[str, Any]
    keep_replies: bool
    generation: dict[str, Any]


@dataclass
class Progress:
    results: list[Result] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)


def cause(error: BaseException) -> str:
    lines = str(error).strip().splitlines()
    return lines[0] if isinstance(error, PsylingError) else ": ".join([type(error).__name__, *lines[:1]])


def _same_run(a: Result, b: Result) -> bool:
    return (a.compared_signature, a.header.model.settings) == (b.compared_signature, b.header.model.settings)


class ModelRun:
    def __init__(self, model: Model, settings: Settings, progress: Progress) -> None:
        self.model, self.settings, self.progress, self.sha = model, settings, progress, model.sha()
        self.arguments = shareable(model.arguments, settings.generation)
        self.server = None if model.config else server_of(BackendView(model.lm))
        if model.config and EFFORT in settings.generation:
            raise PsylingError(f"a local model takes its {EFFORT} among the model's arguments")
        self.server_name = self.server.name if self.server else None
        checkpoint = model.checkpoint
        self.label = labelled(checkpoint.name, checkpoint.revision, self.arguments.get(EFFORT), self.server_name)
        self.folder = (settings.out or Path()) / file_name(self.label)
        if self.server and settings.out:
            self.server.keep_in(Journal(self.folder))
        self.earlier = list(self._earlier())

    def request(self, task: TaskSpec) -> str:
        settings, model = self.settings, self.model
        arguments = {key: value for key, value in model.checkpoint.arguments.items() if key not in _ONLY_SPEED}
        chat = None if task.readout.only_reads else settings.chat
        asked = [None if model.config else model.backend, arguments, chat, settings.limit, settings.metadata]
        if capabilities_of(backend_class(model.backend)).is_masked:
            asked.append("masked-open")
        if settings.generation and task.readout.generates:
            asked.append(settings.generation)
        return digest([task.name, rows_version(task), data_hash(task_rows(task)), *asked])[:16]

    def _is_finished(self, result: Result) -> bool:
        """Requests that failed are tried again."""
        has_replies, tally = "replies" in result.table().column_names, result.header.tally
        if not result.task.readout.generates:
            return True
        return bool(tally and not tally.counts[Outcome.FAILED]) and (has_replies or not self.settings.keep_replies)

    def _earlier(self) -> Iterator[Result]:
        for path in sorted(self.folder.glob(f"*{SUFFIX}")) if self.settings.out else ():
            with suppress(PsylingError):  # a damaged result is made again
                (result := read_result(path)).table()
                yield result

    def finished(self) -> dict[str | None, Result]:
        """By their requests."""
        if any(self.sha and result.header.model.sha not in (None, self.sha) for result in self.earlier):
            raise PsylingError(
                f"{self.folder} holds results of other weights, or of another tokenizer or chat template: move it, "
                f"or give this model another name, as in NAME={self.model.checkpoint.source}"
            )
        return {result.header.request: result for result in self.earlier if self._is_finished(result)}

    def describe(self, is_tuned: bool) -> ModelInfo:
        model, view = self.model, BackendView(self.model.lm)
        return ModelInfo(
            name=model.checkpoint.name,
            revision=model.checkpoint.revision,
            sha=self.sha,
            kind=model_kind(
                is_local=view.is_local, is_masked=view.is_masked, is_seq2seq=view.is_seq2seq, is_tuned=is_tuned
            ),
            parameters=loaded_parameters(model.lm, model.config),
            backend=model.backend,
            arguments=self.arguments,
            server=self.server_name,
        )

    def _runnable(self, names: list[str]) -> list[Any]:
        """The slow ones last."""
        lm = self.model.lm  # a model that does not load is no reason to skip a task
        effort = {EFFORT: self.arguments[EFFORT]} if EFFORT in self.arguments else {}
        tasks, runnable = task_manager(self.settings.metadata | effort).load(names)["tasks"], []
        for task in tasks.values():
            try:
                task.use_psyling_backend(lm)
            except PsylingError as error:
                say(self.label, f"skipped: {error}")
                continue
            if task.spec.readout.generates:
                task.set_config("generation_kwargs", self.settings.generation, update=True)
            task.override_metric(metric_name="bypass")  # the stored result is scored instead
            runnable.append(task)
        if not (runnable or self.progress.results):
            raise PsylingError(f"{self.model.backend} can run none of these tasks")
        return sorted(runnable, key=lambda task: study_of(task.spec).is_slow)

    def _announce(self, tasks: list[Any], chat: bool) -> None:
        lm = self.model.lm
        details = [self.model.backend]
        if self.model.config:
            details.append(BackendView(lm).precision)
        if not all(task.spec.readout.only_reads for task in tasks):
            details.append("with its chat template" if chat else "no chat template")
        if lm.world_size > 1:
            details.append(f"{lm.world_size} processes")
        if self.server:
            for task in tasks:
                with suppress(PsylingError):  # the task then fails in its turn
                    task.build_all_requests(
                        limit=self.settings.limit, apply_chat_template=chat, chat_template=lm.apply_chat_template
                    )
            requests = [request for task in tasks for request in task.instances or ()]
            details.append(f"{len(self.server.unanswered(requests))} requests to send, of {len(requests)}")
        say(self.label, ", ".join(details))

    def run(self) -> None:
        finished, model = self.finished(), self.model
        requests = {name: self.request(task_spec(name)) for name in self.settings.tasks}
        if done := [finished[request] for request in requests.values() if request in finished]:
            self.progress.results += done
            say(self.label, f"{len(done)} of {len(requests)} tasks are done already")
        if not (to_do := [name for name, request in requests.items() if request not in finished]):
            return
        tasks = self._runnable(to_do)
        if self.settings.chat:
            require_chat_template(model.lm)
        is_tuned = is_instruction_tuned(model.lm, model.checkpoint.name, model.source, model.arguments)
        chat, info = is_tuned if self.settings.chat is None else self.settings.chat, self.describe(is_tuned)
        self._announce(tasks, chat)
        for task in tasks:
            name = task.spec.name
            try:
                ran = lm_eval.evaluate(
                    lm=model.lm, task_dict={"tasks": {name: task}}, limit=self.settings.limit, apply_chat_template=chat
                )
                if ran:  # of several processes, the first alone has the answers
                    self.progress.results.append(
                        self._stored(self._result(task, ran["samples"][name], info, requests[name]))
                    )
            except PsylingError as error:
                if model.lm.world_size > 1:
                    raise
                say(self.label, f"{name} failed: {error}")
                self.progress.failures.append(f"{name}: {error}")

    def _result(self, task: Any, samples: list[Any], info: ModelInfo, request: str) -> Result:
        answers = [read_answer(task.scorer, s["doc"], s["filtered_resps"], task.signature.is_chat) for s in samples]
        info = info.model_copy(update={"served_as": public_versions(task.config.metadata.get("served_as", []))})
        if len(info.served_as) > 1:
            say(self.label, f"several versions answered {task.spec.name}: {', '.join(info.served_as)}")
        return make_result(self.folder, task.scorer, answers, model=info, signature=task.signature, request=request)

    def _stored(self, result: Result) -> Result:
        if not (out := self.settings.out):
            return result
        make_folder(self.folder)
        taken = {earlier.path for earlier in self.earlier}
        path, keep_replies = result.place(out, in_full=result.place(out) in taken), self.settings.keep_replies
        for earlier in self.earlier:  # only the same run is replaced, and replies that were kept stay kept
            if _same_run(earlier, result):
                path, keep_replies = earlier.path, keep_replies or "replies" in earlier.table().column_names
        write_own(path, result.as_bytes(keep_replies))
        print(f"Wrote {path}", file=sys.stderr)
        return read_result(path)


def run_model(model: Model | Checkpoint, backend: str | None, settings: Settings) -> Progress:
    """Whatever goes wrong is reported, so that the next model still runs."""
    progress = Progress()
    try:
        generates = any(task_spec(name).readout.generates for name in settings.tasks)
        loaded = model if isinstance(model, Model) else Model(model, backend, generates)
        with loaded.in_use():
            ModelRun(loaded, settings, progress).run()
    except Exception as error:
        if has_other_processes() and isinstance(
            model, Checkpoint
        ):  # they would go on, and pool their answers with this one's for the next model
            raise
        say(label_of(model), f"failed: {cause(error)}")
        progress.failures.append(cause(error))
    return progress


def label_of(model: Model | Checkpoint) -> str:
    return (model.checkpoint if isinstance(model, Model) else model).label
