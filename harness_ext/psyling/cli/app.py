"""The `psyling` command. Each command imports its own work, so that the help and the listing answer at once."""

import atexit
import gc
import json
import pkgutil
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

import psyling
from psyling.cli import score_cli, studies, surprisal_cli, survey_cli, train_cli
from psyling.cli.options import (
    AsJson,
    Backend,
    Encoding,
    Limit,
    ModelArguments,
    Results,
    Task,
    Treebank,
    parsed,
)
from psyling_data import VERSION
from psyling_data.catalog import named_tasks
from psyling_data.errors import PsylingError

app = typer.Typer(
    help="Test language models the way psycholinguists test people. Run the tasks with `lm_eval --tasks NAME`.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

app.add_typer(train_cli.app, name="train")
for module in pkgutil.iter_modules(studies.__path__):
    app.add_typer(import_module(f"{studies.__name__}.{module.name}").app)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(VERSION)
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


@app.command("list")
def list_tasks() -> None:
    """List the tasks with their tiers, sizes, licences and backends."""
    from psyling.cli.listing import show_tasks

    show_tasks()


@app.command()
def path() -> None:
    """Print the folder of task files, for lm-eval's --include_path."""
    from psyling.lmeval.plugin import task_folder

    print(task_folder())


@app.command()
def run(
    models: Annotated[
        list[str], typer.Argument(help="Hub names with any @revision, model folders, or folders of checkpoints.")
    ],
    out: Annotated[Path, typer.Option(help="The folder for results. What it has already is not run again.")],
    tasks: Annotated[
        list[str] | None,
        typer.Option(
            help="Tasks or groups, with commas. By default psyling, or psyling_human_generate for a chat API."
        ),
    ] = None,
    limit: Limit = None,
    chat: Annotated[bool | None, typer.Option(help="Use the chat template. By default, if instruction-tuned.")] = None,
    backend: Backend = None,
    model_args: ModelArguments = "",
    metadata: Annotated[str, typer.Option(help="The tasks' options as JSON, as for lm_eval.")] = "{}",
    gen_kwargs: Annotated[
        str, typer.Option("--gen-kwargs", "--gen_kwargs", help="For tasks that generate, such as reasoning_effort=low.")
    ] = "",
    keep_replies: Annotated[
        bool, typer.Option("--keep-replies", help="Also on published tasks, whose text they repeat.")
    ] = False,
) -> None:
    """Run models or checkpoints with the right defaults. Run it again to resume."""
    names = [task.name for task in named_tasks(tasks)] if tasks else None
    try:
        options = dict(json.loads(metadata))
    except (TypeError, ValueError):
        raise PsylingError('--metadata must be a JSON object, such as \'{"framing": "alien"}\'') from None
    from psyling.cli.score_table import print_scores
    from psyling.runner.processes import end_together

    try:
        results = psyling.run(
            models,
            names,
            out=out,
            limit=limit,
            chat=chat,
            backend=backend,
            model_args=parsed(model_args),
            metadata=options,
            gen_kwargs=parsed(gen_kwargs, "--gen-kwargs"),
            keep_replies=keep_replies,
            isolate=True,
        )
    except psyling.RunError as error:
        print_scores(error.results.runs)
        raise
    print_scores(results.runs)
    end_together()


@app.command()
def compare(
    a: Annotated[Path, typer.Argument(help="One model's results.")],
    b: Annotated[Path, typer.Argument(help="Another's.")],
    metric: Annotated[list[str] | None, typer.Option(help="A main metric, or all. By default each headline.")] = None,
    figure: Annotated[Path | None, typer.Option(help="A PDF, SVG or PNG file for both models' scores.")] = None,
    as_json: AsJson = False,
) -> None:
    """Paired differences between two runs, with intervals and corrected p-values."""
    from psyling.cli.compare import show_comparison

    show_comparison(a, b, metric or [], as_json, figure)


@app.command()
def export(
    results: Results,
    out: Annotated[Path, typer.Option(help="A .csv or .parquet file.")],
    tasks: Annotated[list[str] | None, typer.Option(help="Only these tasks or groups.")] = None,
) -> None:
    """Write one tidy row an item, for R or pandas."""
    psyling.load_results(results, tasks or []).export(out)


@app.command()
def leaderboard(results: Results, out: Annotated[Path, typer.Option(help="The folder for the site.")]) -> None:
    """Build a static site that ranks models and draws the papers' figures."""
    from psyling_leaderboard.site import build_site

    print(f"{build_site(results, out)} model(s). Open {out / 'index.html'}")


@app.command()
def collect(
    results: Results,
    out: Annotated[Path, typer.Option(help="A folder, such as the project's results.")],
    name: Annotated[str | None, typer.Option(help="Another name for the model.")] = None,
) -> None:
    """Copy results in the compact form, without keys, local paths or published text."""
    from psyling.results.submission import collect_results

    for place in collect_results(results, out, name):
        print(f"Wrote {place}", file=sys.stderr)


@app.command()
def validate(results: Results) -> None:
    """Check that results are fit to submit, by rescoring them from their answers."""
    from psyling.results.submission import validate_results

    print(f"{validate_results(results)} results follow from their answers.")


@app.command()
def baselines(task: Task) -> None:
    """Score a task's shortcuts, and the people and models where their answers are released."""
    from psyling.cli.baselines import show_baselines

    show_baselines(task)


@app.command()
def build(
    out: Annotated[Path, typer.Option(help="The folder to write.")],
    tasks: Annotated[
        list[str] | None, typer.Argument(help="Tasks, groups, built-in or published. By default all.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(min=0, help="Draw fresh deletion tests; by default of the built-in tasks.")
    ] = None,
    treebank: Treebank = None,
    lang: Annotated[str | None, typer.Option(help="The treebank's language: en, zh, or a profile's code.")] = None,
    profile: Annotated[Path | None, typer.Option(help="A YAML file that describes another language.")] = None,
    encoding: Encoding = "utf-8",
) -> None:
    """Write tasks' rows as a data set, with its card. With --treebank, make them from your own trees."""
    from psyling.building import build_tasks, use_language
    from psyling.cli.build import build_from_treebank, show_built
    from psyling_data.build import STANDARD_SEED
    from psyling_data.treebank import files

    if treebank:
        trees, code = files.Treebank(treebank, encoding), use_language(lang, profile)
        build_from_treebank(tasks or [], out, STANDARD_SEED if seed is None else seed, trees, code, profile)
    elif lang or profile:
        raise PsylingError("--lang and --profile go with --treebank")
    else:
        show_built(build_tasks(tasks or [], out, seed), out)


@app.command()
def publish(
    folder: Annotated[Path, typer.Argument(help="A folder from `psyling build`.")],
    repo_id: Annotated[str, typer.Option(help="OWNER/NAME of a data set on the Hugging Face Hub.")],
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="List what would go up, without a token or network.")
    ] = False,
    private: Annotated[bool, typer.Option("--private", help="Keep the repository private.")] = False,
    restricted: Annotated[
        bool, typer.Option("--restricted", help="With --private: also tasks that may not be republished.")
    ] = False,
    tag: Annotated[str | None, typer.Option(help="By default v and psyling's version.")] = None,
) -> None:
    """Upload a built folder to the Hub in one commit, and tag it."""
    from psyling.cli.publish import publish_folder

    publish_folder(folder, repo_id, dry_run, private, restricted, tag)


for command in (score_cli.score, surprisal_cli.surprisal, survey_cli.survey):
    app.command()(command)


def main() -> None:
    # Importing torch makes millions of objects. Searching them for cycles, then and at the exit, takes a second.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]  # on Windows a pipe would refuse Chinese
    try:
        app()
    except PsylingError as error:  # typer would print a traceback
        raise SystemExit(f"psyling: {error}") from None
