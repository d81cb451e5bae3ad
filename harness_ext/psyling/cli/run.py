"""`psyling run`"""

import gc
import json
import multiprocessing
import os
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from psyling.cli.score_table import print_scores
from psyling.lmeval.arguments import positive
from psyling.results.result import read_result
from psyling.runner.checkpoints import Checkpoint
from psyling.runner.one_model import Outcome, Settings, has_other_processes, is_first_process, run_model, say
from psyling_data.catalog import task_spec
from psyling_data.errors import PsylingError
from psyling_data.io.output import check_writable, make_folder
from psyling_data.loading import task_rows

TASK_OPTIONS = ("framing", "demonstrations", "pp_prompt", "start")
_TOKEN_LIMITS = ("max_new_tokens", "max_tokens", "max_completion_tokens")


def task_options(text: str) -> dict[str, Any]:
    try:
        options = dict(json.loads(text))
    except (TypeError, ValueError):
        raise PsylingError('--metadata must be a JSON object, such as \'{"framing": "alien"}\'') from None
    if unknown := sorted(options.keys() - set(TASK_OPTIONS)):
        raise PsylingError(f"--metadata has no option {unknown[0]!r}; there are {', '.join(TASK_OPTIONS)}")
    return options


def generation_options(given: dict[str, Any]) -> dict[str, Any]:
    """lm-eval would prefer the task's own max_gen_toks to any other name for it."""
    options = {"max_gen_toks" if name in _TOKEN_LIMITS else name: value for name, value in given.items()}
    positive("--gen-kwargs: max_gen_toks", options.get("max_gen_toks", 1))
    return options


def _end_with_parent() -> None:
    def wait() -> None:
        multiprocessing.parent_process().join()  # type: ignore[union-attr]
        os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


def _run_and_clean_up(checkpoint: Checkpoint, settings: Settings) -> Outcome:
    """A process waits for its children before it ends, and vLLM's engine is one."""
    outcome = run_model(checkpoint, settings)
    gc.collect()
    for child in multiprocessing.active_children():
        child.terminate()
    return outcome


def _in_own_process(checkpoint: Checkpoint, settings: Settings) -> Outcome:
    """That frees all of the model's memory, and a crash takes no other model with it."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _end_with_parent) as process:
        try:
            return process.submit(_run_and_clean_up, checkpoint, settings).result()
        except BrokenProcessPool:
            say(checkpoint, failure := "its process was killed, perhaps for lack of memory")
            return Outcome([], [failure])


def run_models(checkpoints: list[Checkpoint], settings: Settings) -> None:
    for name in settings.tasks:  # so that missing data shows before any model loads
        task_rows(task_spec(name))
    make_folder(settings.out, [], [])
    check_writable(settings.out / "any file")
    run = run_model if len(checkpoints) == 1 or has_other_processes() else _in_own_process
    outcomes = {checkpoint.label: run(checkpoint, settings) for checkpoint in checkpoints}
    for_each_model = (map(read_result, outcome.files) for outcome in outcomes.values() if is_first_process())
    print_scores([r for own in for_each_model for r in sorted(own, key=lambda r: settings.tasks.index(r.task.name))])
    if failed := [f"{label} ({outcome.failures[0]})" for label, outcome in outcomes.items() if outcome.failures]:
        raise PsylingError(f"failed: {'; '.join(failed)}")
