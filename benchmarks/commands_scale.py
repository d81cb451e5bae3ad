"""Time and peak memory of the commands that need no model, at their usual size and at ten times that or more."""

import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import measure_command

RESULTS = Path(__file__).parents[1] / "results"
REAL = ("distilbert__distilgpt2", "openai-community__gpt2", "EleutherAI__pythia-160m")


def write_models(out: Path, models: int) -> None:
    """Each has one real model's results on both boards, under a new name."""
    from harness_ext.results.finding import find_results

    real = [
        [
            replace(r, source=r.table())
            for r in find_results([RESULTS / name])
            if r.task.headline and r.task.design != "trees"
        ]
        for name in REAL
    ]
    for number in range(models):
        for result in real[number % len(real)]:
            model = result.header.model.model_copy(update={"name": f"some-lab/model-{number}-of-a-usual-length"})
            copy = replace(result, header=result.header.model_copy(update={"model": model}))
            copy.place(out).parent.mkdir(parents=True, exist_ok=True)
            copy.place(out).write_bytes(copy.as_bytes())


def show(label: str, *arguments: object) -> None:
    seconds, memory = measure_command("psyling", *arguments)
    print(f"{label}: {seconds:.1f} s, {memory:.2f} GB", flush=True)


def main(folder: Path) -> None:
    show("--help", "--help")
    show("list", "list")
    show("build built-in", "build", "built-in", "--out", folder / "built-in")
    show("build, every task", "build", "--out", folder / "all")
    show("publish --dry-run", "publish", folder / "all", "--repo-id", "a/b", "--dry-run")
    show("survey", "survey", "adj_noun_sensibility", "--out", folder / "survey")
    show("compare, 15 tasks", "compare", *(RESULTS / name for name in REAL[:2]))
    for models in (5, 50, 500):
        measure_command(sys.executable, __file__, runs := folder / f"runs-{models}", models)
        show(f"leaderboard, {models} models", "leaderboard", runs, "--out", site := folder / f"site-{models}")
        print(f"  its overview: {(site / 'index.html').stat().st_size / 1e6:.2f} MB")
        for arguments in [("export", "items.csv"), ("export", "items.parquet")] * (models < 500):
            show(f"{' to '.join(arguments)}, {models} models", arguments[0], runs, "--out", folder / arguments[1])
    show("validate, 5 models", "validate", folder / "runs-5")


if __name__ == "__main__":
    if sys.argv[1:]:  # in a process of its own, since a child's peak memory starts from its parent's
        write_models(Path(sys.argv[1]), int(sys.argv[2]))
    else:
        with TemporaryDirectory() as name:
            main(Path(name))
