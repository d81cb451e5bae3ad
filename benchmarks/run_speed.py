"""`psyling run` against plain `lm_eval` on a minimal run, and where the time of a whole `psyling` group goes."""

import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from timing import measure_command


def minimal(model: str, folder: Path) -> None:
    same = ("--tasks", "garden_path_nps", "--limit", 2)
    stock = ("--model", "hf", "--model_args", f"pretrained={model}", "--device", "cpu", "--log_samples")
    ours = min(measure_command("psyling", "run", model, *same, "--out", folder / str(turn))[0] for turn in range(2))
    plain = min(measure_command("lm_eval", *stock, *same, "--output_path", folder / "plain")[0] for _ in range(2))
    print(f"minimal run: {ours:.1f} s against {plain:.1f} s ({plain / ours:.1f}x)")


def whole(model: str, folder: Path) -> None:
    start, spent = time.perf_counter(), Counter[str]()
    from psyling.backends.hf_trie import HFTrie
    from psyling.cli.app import app
    from psyling.runner import model as loading
    from psyling.runner.loading import load_backend

    def timed(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **options: Any) -> Any:
            before = time.perf_counter()
            found = function(*arguments, **options)
            spent[name] += round(1000 * (time.perf_counter() - before))
            return found

        return call

    spent["imports"] = round(1000 * (time.perf_counter() - start))
    HFTrie.loglikelihood = timed("the backend", HFTrie.loglikelihood)  # type: ignore[method-assign]
    vars(loading)["load_backend"] = timed("loading the model", load_backend)
    app(["run", model, "--out", str(folder / "whole")], standalone_mode=False)
    total = time.perf_counter() - start
    spent["rows, requests, scoring and storing"] = round(1000 * total) - spent.total()
    print(
        f"the psyling group: {total:.0f} s;", ", ".join(f"{name} {ms / 10 / total:.1f}%" for name, ms in spent.items())
    )


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        minimal(sys.argv[1], Path(name))
        whole(sys.argv[1], Path(name))
