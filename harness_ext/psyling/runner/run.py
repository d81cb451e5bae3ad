"""Runs any models on any tasks."""

import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from psyling.lmeval.arguments import positive
from psyling.lmeval.backend_view import BackendView
from psyling.lmeval.reply_limits import TOKEN_LIMITS
from psyling.lmeval.weights import ADAPTERS
from psyling.results.collection import Results
from psyling.runner.checkpoints import Checkpoint, checkpoints
from psyling.runner.isolation import run_in_own_process
from psyling.runner.loading import is_local_backend
from psyling.runner.model import Model, load_model
from psyling.runner.one_model import Settings, label_of, run_model
from psyling.runner.processes import has_other_processes, say
from psyling.scoring.study import study_of
from psyling_data.catalog import TaskSpec, catalog, named_tasks
from psyling_data.errors import PsylingError
from psyling_data.io.output import make_folder
from psyling_data.loading import task_rows

_NAMING_A_MODEL = ("pretrained", "model", *ADAPTERS)


class RunError(PsylingError):
    """Something failed. `results` has all that did not."""

    def __init__(self, message: str, results: Results) -> None:
        super().__init__(message)
        self.results = results


def _task_options(given: Mapping[str, Any]) -> dict[str, Any]:
    known = dict.fromkeys(name for task in catalog().values() for name in study_of(task).options)
    if unknown := sorted(given.keys() - known.keys()):
        raise PsylingError(f"the tasks have no option {unknown[0]!r}; there are {', '.join(known)}")
    return dict(given)


def _generation_options(given: Mapping[str, Any]) -> dict[str, Any]:
    options = {TOKEN_LIMITS[0] if name in TOKEN_LIMITS else name: value for name, value in given.items()}
    positive(TOKEN_LIMITS[0], options.get(TOKEN_LIMITS[0], 1))
    return options


def _within_reach(tasks: Sequence[TaskSpec]) -> tuple[list[str], list[str]]:
    """The tasks whose rows can be had, and why the others' cannot. That shows before any model loads."""
    names, by_cause = [], defaultdict(list)
    for task in tasks:
        try:
            task_rows(task)
            names.append(task.name)
        except PsylingError as error:
            by_cause[str(error)].append(task.name)
    if not names:
        raise PsylingError(next(iter(by_cause), "name at least one task"))
    for cause, own in by_cause.items():
        say(", ".join(own), f"failed: {cause}")
    return names, [f"{', '.join(own)} ({cause})" for cause, own in by_cause.items()]


def _models(given: Any, backend: str | None, arguments: Mapping[str, Any]) -> list[Model | Checkpoint]:
    given = list(given) if isinstance(given, list | tuple) else [given]
    names = [os.fspath(one) for one in given if isinstance(one, str | os.PathLike)]
    if names and (named := [key for key in _NAMING_A_MODEL if key in arguments]):
        raise PsylingError(
            f"the model's arguments may not have {named[0]}: name each model, or adapter's folder, itself"
        )
    models: list[Model | Checkpoint] = [*checkpoints(names, arguments, is_local_backend(backend))]
    models += [load_model(one, backend=backend, **arguments) for one in given if not isinstance(one, str | os.PathLike)]
    if len(labels := [label_of(model) for model in models]) != len(set(labels)) or not labels:
        raise PsylingError("give at least one model, and no two of one name: run those one at a time, with name=")
    return models


def _gives_likelihoods(model: Model | Checkpoint, backend: str | None) -> bool:
    """A server's client is quick to make, but no weights are loaded to find out."""
    if isinstance(model, Checkpoint):
        if is_local_backend(backend):
            return not model.arguments.get("enable_thinking")
        model = Model(model, backend)
    return BackendView(model.lm).can.likelihoods


def _default_tasks(models: Sequence[Model | Checkpoint], backend: str | None) -> list[TaskSpec]:
    """The same for all, so that they can be compared."""
    for model in models:
        if not _gives_likelihoods(model, backend):
            say(label_of(model), "it gives no likelihoods, so the tasks are psyling_human_generate")
            return named_tasks(["psyling_human_generate"])
    return named_tasks(["psyling"])


def _called(model: Model | Checkpoint, name: str | None, step: int | None) -> Model | Checkpoint:
    if step is not None and (isinstance(step, bool) or not isinstance(step, int) or step < 0):
        raise PsylingError(f"step must be a whole number, not {step!r}")
    if name is not None and not (name.isprintable() and 0 < len(name) <= 300):
        raise PsylingError("a name has 1 to 300 printable characters")
    return model.called(name, step) if isinstance(model, Model) else replace(model, name=name or model.name, step=step)


def run(
    model: Any,
    tasks: str | Sequence[str] | None = None,
    *,
    out: str | os.PathLike[str] | None = None,
    name: str | None = None,
    step: int | None = None,
    limit: int | None = None,
    chat: bool | None = None,
    backend: str | None = None,
    model_args: Mapping[str, Any] | None = None,
    metadata: Mapping[str, Any] | None = None,
    gen_kwargs: Mapping[str, Any] | None = None,
    keep_replies: bool = False,
    isolate: bool = False,
) -> Results:
    """Runs tasks on a model, or on several in turn.

    Args:
        model: What `load_model` takes or gives, a folder of checkpoints, or a list of these.
        tasks: Tasks or groups from `psyling list`. Those that the backend cannot do are skipped. By default
            psyling, or psyling_human_generate if a model gives no likelihoods.
        out: A folder that keeps the results, and each of a server's answers. What it has is not run again.
        name, step: What to call one model, and its training step.
        limit: Take only the first tests of each task.
        chat: Use the chat template. By default, if the model is instruction-tuned.
        backend, model_args: As for `load_model`.
        metadata: The tasks' options, such as {"framing": "alien"}.
        gen_kwargs: For tasks that generate, such as {"reasoning_effort": "low"}.
        keep_replies: Store them also for published tasks, whose text they repeat.
        isolate: Give each of several named models its own process. A script then needs `if __name__ == "__main__"`.

    Raises:
        RunError: When all the rest has run, if a model or a task failed.

    Example:
        >>> results = psyling.run("distilbert/distilgpt2", tasks=["garden_path_nps"], limit=10)
        >>> len(results.items)
        10
    """
    specs = None if tasks is None else named_tasks([tasks] if isinstance(tasks, str) else tasks)
    limit = None if limit is None else positive("limit", limit)
    options, generation = _task_options(metadata or {}), _generation_options(gen_kwargs or {})
    models = _models(model, backend, model_args or {})
    if name is not None or step is not None:
        if len(models) > 1:
            raise PsylingError("name= and step= go with one model")
        models = [_called(models[0], name, step)]
    names, failures = _within_reach(_default_tasks(models, backend) if specs is None else specs)
    if folder := None if out is None else Path(out).expanduser():
        make_folder(folder, ["any file"])
    settings, results = Settings(names, folder, chat, limit, options, keep_replies, generation), []
    isolate = isolate and len(models) > 1 and not has_other_processes()
    for one in models:
        if isolate and isinstance(one, Checkpoint):
            progress = run_in_own_process(one, backend, settings)
        else:
            progress = run_model(one, backend, settings)
        results += sorted(progress.results, key=lambda result: names.index(result.task.name))
        failures += [f"{label_of(one)} ({failure})" for failure in progress.failures[:1]]
    if failures:
        raise RunError(f"failed: {'; '.join(failures)}", Results(results))
    return Results(results)
