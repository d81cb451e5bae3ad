"""Times a backend, and compares its answers with another's."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def answer(lm: Any, requests: Sequence[Any]) -> tuple[float, Any]:
    return timed(lambda: getattr(lm, requests[0].request_type)(requests, disable_tqdm=True))


def agreement(ours: Sequence[Any], theirs: Sequence[Any]) -> str:
    pairs = list(zip(ours, theirs, strict=True))
    if isinstance(ours[0], str):
        return f"{sum(a == b for a, b in pairs)}/{len(pairs)} replies equal"
    return f"{max(abs(a[0] - b[0]) for a, b in pairs):.0e} nats, {sum(a[1] != b[1] for a, b in pairs)} is_greedy differ"


def measure_command(*command: object) -> tuple[float, float]:
    """Its wall seconds, and its peak memory in GB. On Linux."""
    start = time.perf_counter()
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        output.seek(0)
        assert status == 0, output.read()[-2000:].decode(errors="replace")
    return time.perf_counter() - start, usage.ru_maxrss / 1e6


def show(label: str, *arguments: object) -> None:
    seconds, memory = measure_command("psyling", *arguments)
    print(f"{label}: {seconds:.1f} s, {memory:.2f} GB", flush=True)


def in_own_process(work: Callable[..., object], *arguments: object) -> None:
    """For writing inputs, since a measured command's peak memory starts from its parent's."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        process.submit(work, *arguments).result()
