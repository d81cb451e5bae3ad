"""Runs a model in a process of its own. That frees all of its memory, and a crash takes no other model with it."""

import gc
import multiprocessing
import os
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from psyling.runner.checkpoints import Checkpoint
from psyling.runner.one_model import Progress, Settings, run_model
from psyling.runner.processes import say


def _end_with_parent() -> None:
    def wait() -> None:
        multiprocessing.parent_process().join()  # type: ignore[union-attr]
        os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


def _run_and_clean_up(checkpoint: Checkpoint, backend: str | None, settings: Settings) -> Progress:
    """A process waits for its children before it ends, and vLLM's engine is one."""
    progress = run_model(checkpoint, backend, settings)
    gc.collect()
    for child in multiprocessing.active_children():
        child.terminate()
    return progress


def run_in_own_process(checkpoint: Checkpoint, backend: str | None, settings: Settings) -> Progress:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _end_with_parent) as process:
        try:
            return process.submit(_run_and_clean_up, checkpoint, backend, settings).result()
        except BrokenProcessPool:
            say(checkpoint.label, failure := "its process was killed, perhaps for lack of memory")
            return Progress([], [failure])
