"""All that psyling changes in lm-eval. The import hook calls `extend`; nothing here touches other tasks."""

import functools
import inspect
import json
import os
import sys
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

from psyling_data.errors import PsylingError
from psyling_data.text.language_files import own_profiles

SUPPORTED_LM_EVAL = ">=0.4.13,<0.5"
BACKENDS = {"hf-trie": "hf_trie:HFTrie", "vllm-trie": "vllm_trie:VLLMTrie", "hf-masked": "hf_masked:HFMasked"}

unscored: dict[str, str] = {}  # why, for each such task of the lm_eval command


@functools.cache
def _version_fault() -> str | None:
    from packaging.specifiers import SpecifierSet

    if SpecifierSet(SUPPORTED_LM_EVAL).contains(found := metadata.version("lm_eval"), prereleases=True):
        return None
    return f"lm-eval {found} is not supported: pip install 'lm_eval{SUPPORTED_LM_EVAL}'"


def require_supported_lm_eval() -> None:
    if fault := _version_fault():
        raise PsylingError(fault)


def task_folder() -> Path:
    installed = Path(__file__).parents[2] / "psyling_task_configs"
    return installed if installed.is_dir() else Path(__file__).parents[3] / "tasks"


@functools.cache
def _own_language_tasks() -> "TemporaryDirectory[str]":
    """Task files for the languages that came with PSYLING_DATA. They are made here, since one can run any code."""
    from psyling_data.catalog import catalog

    folder = TemporaryDirectory(prefix="psyling-")
    for task in catalog().values():
        if task.language in own_profiles():
            config = {"include": str(task_folder() / task.study / f"_{task.readout}_yaml"), "task": task.name}
            Path(folder.name, f"{task.name}.yaml").write_text(json.dumps(config), encoding="utf-8")
    return folder


def task_folders() -> list[Path]:
    return [task_folder(), *([Path(_own_language_tasks().name)] if own_profiles() else [])]


def task_manager(options: dict[str, Any] | None = None) -> Any:
    """Without lm-eval's own 14,000 task files, which take long to index."""
    require_supported_lm_eval()
    import psyling_hook  # noqa: F401  (in a process that is older than the install, this starts it)
    from lm_eval.tasks import TaskManager

    return TaskManager(include_path=task_folders(), include_defaults=False, metadata=options)


def _index_our_tasks(module: ModuleType) -> None:
    stock = module.TaskManager.__init__

    @functools.wraps(stock)
    def with_our_folder(*args: Any, **kwargs: Any) -> None:
        call = inspect.signature(stock).bind(*args, **kwargs)
        call.apply_defaults()
        given = call.arguments["include_path"]
        paths = list(given) if isinstance(given, list | tuple) else [given] if given else []
        if call.arguments["include_defaults"] and os.path.realpath(task_folder()) not in map(os.path.realpath, paths):
            call.arguments["include_path"] = [*task_folders(), *paths]  # later paths win, so the user's own do
        stock(*call.args, **call.kwargs)
        call.arguments["self"].include_path = given

    module.TaskManager.__init__ = with_our_folder


def _our_tasks(loaded: Any) -> list[Any]:
    if isinstance(loaded, dict):
        return [task for item in loaded.values() for task in _our_tasks(item)]
    return [loaded] if hasattr(loaded, "use_psyling_backend") else []


def _show_our_tasks_the_model(module: ModuleType) -> None:
    """lm-eval hides the model from tasks, but start tokens, token joins and the signature all depend on it."""
    stock = module.evaluate

    @functools.wraps(stock)
    def evaluate(*args: Any, **kwargs: Any) -> Any:
        call = inspect.signature(stock).bind(*args, **kwargs)
        if ours := _our_tasks(call.arguments["task_dict"]):
            from psyling.lmeval.asking import StandIn
            from psyling.lmeval.backend_view import BackendView

            BackendView(call.arguments["lm"]).claim_cache()
            for task in ours:
                task.use_psyling_backend(call.arguments["lm"])
            call.arguments["lm"] = StandIn(call.arguments["lm"], {task.task_name: task for task in ours})
            return stock(**call.arguments)
        return stock(*args, **kwargs)

    module.evaluate = evaluate  # type: ignore[attr-defined]


def _note_missing_weights(module: ModuleType) -> None:
    from psyling.lmeval.weights import noting_missing_weights

    module.HFLM._create_model = noting_missing_weights(module.HFLM._create_model)


def _end_the_command_in_one_line(module: ModuleType) -> None:
    """A task without a score lets the others' results be saved first."""
    stock = module.HarnessCLI.execute

    @functools.wraps(stock)
    def execute(*args: Any, **kwargs: Any) -> None:
        unscored.clear()
        try:
            stock(*args, **kwargs)
        except PsylingError as error:
            raise SystemExit(f"psyling: {error}") from None
        if unscored:
            raise SystemExit("\n".join(f"psyling: {task}: {reason}" for task, reason in unscored.items()))

    module.HarnessCLI.execute = execute


def _register_our_backends(_: ModuleType) -> None:
    from lm_eval.api.registry import model_registry

    for name, target in BACKENDS.items():
        model_registry.register(name, target=f"psyling.backends.{target}")


@functools.cache
def _may_extend() -> bool:
    """An unsupported lm-eval must still run everything else."""
    if fault := _version_fault():
        print(f"psyling's tasks and backends are not loaded. {fault}", file=sys.stderr)
    return not fault


def extend(module: ModuleType) -> None:
    if not _may_extend():
        return
    {
        "lm_eval.tasks.manager": _index_our_tasks,
        "lm_eval.evaluator": _show_our_tasks_the_model,
        "lm_eval.models.huggingface": _note_missing_weights,
        "lm_eval._cli.harness": _end_the_command_in_one_line,
        "lm_eval.models": _register_our_backends,
    }[module.__name__](module)
