"""Time and peak memory of the commands that need no model, at their usual size and at ten times that or more."""

from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from timing import in_own_process, show

RESULTS = Path(__file__).parents[1] / "results"
REAL = ("distilbert__distilgpt2", "openai-community__gpt2", "EleutherAI__pythia-160m")
DELETION = "constituency_deletion_en"


def write_models(out: Path, models: int) -> None:
    """Each has one real model's results on both boards, under a new name."""
    from psyling.results.finding import find_results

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


def write_people(out: Path, times: int) -> None:
    """Two groups' deletions, and 200 ratings from each rater."""
    from psyling_data.build import build_rows
    from psyling_data.catalog import task_spec
    from psyling_data.io.output import as_csv

    out.mkdir()
    random, tests, pairs = Random(0), *(build_rows(task_spec(name)) for name in (DELETION, "adj_noun_sensibility"))
    for name in ("a.csv", "b.csv"):
        replies = (
            [who, row["sentence"], row["demonstration"], " ".join(row["units"][: random.randrange(1, 4)])]
            for who in range(30 * times)
            for row in random.sample(tests, 24)
        )
        (out / name).write_text(as_csv(["participant", "sentence", "demonstration", "reply"], replies))
    ratings = (
        [who, row["adjective"], row["noun"], random.choice(row["ratings"])]
        for who in range(100 * times)
        for row in [*pairs[:30], *random.sample(pairs[30:], 170)]
    )
    (out / "ratings.csv").write_text(as_csv(["rater", "adjective", "noun", "rating"], ratings))


def main(folder: Path) -> None:
    show("--help", "--help")
    show("list", "list")
    show("build built-in", "build", "built-in", "--out", folder / "built-in")
    show("build, every task", "build", "--out", folder / "all")
    show("publish --dry-run", "publish", folder / "all", "--repo-id", "a/b", "--dry-run")
    for trials in (100, 1000):
        show(
            f"survey, {trials} trials",
            "survey",
            "adj_noun_sensibility",
            "--trials",
            trials,
            "--out",
            folder / f"{trials}",
        )
    pair = [RESULTS / name for name in REAL[:2]]
    show("compare, 15 tasks", "compare", *pair)
    show("compare, all their main metrics", "compare", *pair, "--metric", "all")
    for times in (1, 10):
        in_own_process(write_people, inputs := folder / f"inputs-{times}", times)
        show(f"score, {30 * times} people", "score", DELETION, inputs / "a.csv")
        show("  against as many", "score", DELETION, inputs / "a.csv", "--versus", inputs / "b.csv")
        show(f"score, {100 * times} raters", "score", "adj_noun_sensibility", inputs / "ratings.csv")
    for models in (5, 50, 500):
        in_own_process(write_models, runs := folder / f"runs-{models}", models)
        show(f"leaderboard, {models} models", "leaderboard", runs, "--out", site := folder / f"site-{models}")
        print(f"  its overview: {(site / 'index.html').stat().st_size / 1e6:.2f} MB")
        for arguments in [("export", "items.csv"), ("export", "items.parquet")] if models < 500 else []:
            show(f"{' to '.join(arguments)}, {models} models", arguments[0], runs, "--out", folder / arguments[1])
        if models < 500:
            show(f"collect, {models} models", "collect", runs, "--out", folder / f"collected-{models}")
            show(f"validate, {models} models", "validate", runs)


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        main(Path(name))
