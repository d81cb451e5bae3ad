"""The `psyling` command. Each command imports its own work, so that the help and the listing answer at once."""

import atexit
import gc
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from psyling.cli import train_cli
from psyling.cli.options import (
    AsJson,
    Backend,
    Chat,
    Encoding,
    Limit,
    Model,
    ModelArguments,
    Results,
    Task,
    Treebank,
)
from psyling_data import VERSION
from psyling_data.catalog import named_tasks, task_spec
from psyling_data.errors import PsylingError
from psyling_data.readout import CHOICE
from psyling_data.studies.deletion.tasks import TREE_DEMONSTRATIONS

app = typer.Typer(
    help="Test language models the way psycholinguists test people. Run the tasks with `lm_eval --tasks NAME`.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

app.add_typer(train_cli.app, name="train")


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(VERSION)
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


def _loading(model: str, backend: str | None, arguments: str, chat: bool = False) -> Callable[[], Any]:
    """For a command to call once it has checked its input."""

    def load() -> Any:
        from psyling.runner.models import load_model

        return load_model(model, backend, _parsed(arguments), chat)

    return load


def _parsed(arguments: str, option: str = "--model-args") -> dict[str, Any]:
    from psyling.lmeval.plugin import require_supported_lm_eval

    require_supported_lm_eval()
    from lm_eval.utils import simple_parse_args_string

    if any(part and "=" not in part for part in arguments.split(",")):
        raise PsylingError(f"{option} must be NAME=VALUE pairs with commas between them")
    return dict(simple_parse_args_string(arguments))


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
    tasks: Annotated[list[str] | None, typer.Option(help="Tasks or groups, with commas. By default psyling.")] = None,
    limit: Limit = None,
    chat: Annotated[bool | None, typer.Option(help="Use the chat template. By default, if instruction-tuned.")] = None,
    backend: Backend = None,
    model_args: ModelArguments = "",
    metadata: Annotated[str, typer.Option(help="The tasks' options as JSON, as for lm_eval.")] = "{}",
    gen_kwargs: Annotated[
        str, typer.Option("--gen-kwargs", "--gen_kwargs", help="For tasks that generate, such as max_gen_toks=4000.")
    ] = "",
    keep_replies: Annotated[
        bool, typer.Option("--keep-replies", help="Also on published tasks, whose text they repeat.")
    ] = False,
) -> None:
    """Run models or checkpoints with the right defaults. Run it again to resume."""
    names = [task.name for task in named_tasks(tasks or ["psyling"])]
    from psyling.cli.run import generation_options, run_models, task_options
    from psyling.runner.checkpoints import checkpoints
    from psyling.runner.one_model import Settings

    generation = generation_options(_parsed(gen_kwargs, "--gen-kwargs"))
    settings = Settings(names, out, backend, chat, limit, task_options(metadata), keep_replies, generation)
    run_models(checkpoints(models, _parsed(model_args), backend), settings)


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
    from psyling.cli.export import export_items

    export_items(results, out, tasks or [])


@app.command()
def leaderboard(results: Results, out: Annotated[Path, typer.Option(help="The folder for the site.")]) -> None:
    """Build a static site that ranks models and draws the papers' figures."""
    from psyling_leaderboard.site import build_site

    build_site(results, out)


@app.command()
def collect(
    results: Results,
    out: Annotated[Path, typer.Option(help="A folder, such as the project's results.")],
    name: Annotated[str | None, typer.Option(help="Another name for the model.")] = None,
) -> None:
    """Copy results in the compact form, without keys, local paths or published text."""
    from psyling.cli.submission import collect_results

    collect_results(results, out, name)


@app.command()
def validate(results: Results) -> None:
    """Check that results are fit to submit, by rescoring them from their answers."""
    from psyling.cli.submission import validate_results

    validate_results(results)


@app.command()
def score(
    task: Task,
    files: Annotated[
        list[Path],
        typer.Argument(
            help="Tables of replies or ratings, a parser's trees, folders of them, or a stored lm-eval run."
        ),
    ],
    as_json: AsJson = False,
    by: Annotated[
        Literal["trial", "construction", "condition", "preposition", "verb", "verb_class"] | None,
        typer.Option(help="Break the main metrics down."),
    ] = None,
    versus: Annotated[list[Path] | None, typer.Option(help="Another group's file or folder, to test against.")] = None,
    resample: Annotated[
        Literal["participant", "sentence"] | None, typer.Option(help="The independent unit. Use sentence for a model.")
    ] = None,
    means: Annotated[Path | None, typer.Option(help="For ratings: a CSV file for the item means.")] = None,
    exclude_flagged: Annotated[
        bool | None,
        typer.Option(
            "--exclude-flagged/--keep-flagged",
            help="People who gave one answer or noise. By default raters are excluded.",
        ),
    ] = None,
) -> None:
    """Score answers that were collected elsewhere, from people or any system."""
    from psyling.cli.score import show_score

    show_score(task, files, as_json, by, versus or [], resample, means, exclude_flagged)


@app.command()
def baselines(task: Task) -> None:
    """Score a task's shortcuts, and the people and ChatGPT where their answers are released."""
    from psyling.cli.baselines import show_baselines

    show_baselines(task)


@app.command()
def framings(
    task: Task,
    model: Model,
    backend: Backend = None,
    model_args: ModelArguments = "",
    chat: Chat = False,
    limit: Limit = None,
    as_json: AsJson = False,
) -> None:
    """Run a task under each of the six prompt framings, and show the spread."""
    record = task_spec(task)
    if record.study != "deletion":
        raise PsylingError(f"{task} has no framings; the constituency tasks do")
    from psyling.cli.framings import show_framings

    show_framings(record, _loading(model, backend, model_args, chat)(), chat, limit, as_json)


@app.command()
def tree(
    sentence: str,
    model: Model,
    out: Annotated[Path | None, typer.Option(help="The SVG file. By default it is named after the sentence.")] = None,
    lang: Annotated[str | None, typer.Option(help="By default zh for Chinese characters, and otherwise en.")] = None,
    demonstrations: Annotated[int, typer.Option(min=1)] = TREE_DEMONSTRATIONS[CHOICE],
    framing: str = "john",
    backend: Backend = None,
    model_args: ModelArguments = "",
    chat: Chat = False,
) -> None:
    """Print the tree that a model's deletions imply, and draw it with each span's weight."""
    from psyling.cli.tree import show_tree

    show_tree(sentence, _loading(model, backend, model_args, chat), lang, framing, demonstrations, chat, out)


@app.command()
def surprisal(
    file: Annotated[Path, typer.Argument(help="Plain sentences, a table of items and regions, or a SyntaxGym suite.")],
    model: Model,
    out: Annotated[
        Path | None, typer.Option(help="A folder for tables and plots. Without it, words are printed.")
    ] = None,
    contrast: Annotated[list[str] | None, typer.Option(help='A formula to test, such as "(3;%a%) - (3;%b%)".')] = None,
    start: Annotated[Literal["one", "none", "space"], typer.Option(help="The start-token rule.")] = "one",
    word_boundary: Annotated[bool, typer.Option("--word-boundary", help="Apply the word-boundary correction.")] = False,
    model_args: ModelArguments = "",
) -> None:
    """Surprisal by word and by region on your own stimuli, with contrasts and a plot."""
    from psyling.cli.surprisal import show_surprisal

    arguments = ",".join(filter(None, [model_args, "word_boundary=true" * word_boundary]))
    show_surprisal(file, _loading(model, None, arguments), start, contrast or [], out)


@app.command()
def sentences(
    file: Annotated[Path, typer.Argument(help="Quadruples of verb, noun1, preposition and noun2.")],
    out: Annotated[Path, typer.Option(help="The CSV file to write.")],
    model: Model = "google-bert/bert-base-uncased",
    model_args: ModelArguments = "",
) -> None:
    """Turn PP attachment quadruples into sentences with a masked model, as the paper does."""
    from psyling.cli.sentences import build_sentences

    build_sentences(file, _loading(model, "hf-masked", model_args), out)


@app.command()
def sparsity(
    corpus: Annotated[
        list[Path] | None, typer.Argument(help="CoNLL-U files or folders, or counts. By default EWT.")
    ] = None,
    model: Annotated[list[str] | None, typer.Option(help="A model to set beside the corpus. May be repeated.")] = None,
    size: Annotated[int, typer.Option(min=2, max=3000, help="How many adjectives, and how many nouns.")] = 1000,
    out: Annotated[Path, typer.Option(help="The folder for tables, heat maps and progress.")] = Path("sparsity"),
    model_args: ModelArguments = "",
) -> None:
    """How much of the space of adjective-noun pairs a corpus, or a model, uses."""
    from psyling.cli.sparsity import show_sparsity

    show_sparsity(corpus or [], {name: _loading(name, None, model_args) for name in model or []}, size, out)


@app.command()
def grammar(
    language: Annotated[str, typer.Argument(help="A language code, such as en.")],
    sample: Annotated[int, typer.Option(min=0, help="How many sentences to print.")] = 20,
    seed: int = 1,
    trees: Annotated[bool, typer.Option(help="Print each sentence's tree too.")] = False,
) -> None:
    """Check a built-in grammar and print sentences from it."""
    from psyling.cli.grammar import show_grammar

    show_grammar(language, sample, seed, trees)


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
    from psyling.cli.build import build_from_treebank, build_tasks, use_language
    from psyling_data.build import STANDARD_SEED
    from psyling_data.treebank import files

    if treebank:
        trees, code = files.Treebank(treebank, encoding), use_language(lang, profile)
        build_from_treebank(tasks or [], out, STANDARD_SEED if seed is None else seed, trees, code, profile)
    elif lang or profile:
        raise PsylingError("--lang and --profile go with --treebank")
    else:
        build_tasks(tasks or [], out, seed)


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


@app.command()
def survey(
    task: Task,
    out: Annotated[Path, typer.Option(help="A new folder for the page.")],
    trials: Annotated[
        int | None, typer.Option(min=1, max=1000, help="For each person. By default 24 tests, or 200 pairs.")
    ] = None,
    seed: Annotated[int, typer.Option(help="With a participant's ID, it decides their trials.")] = 0,
    framing: Annotated[str | None, typer.Option(help="For deletion: the story. By default the paper's.")] = None,
) -> None:
    """Write a web page that gives people the tests that models get."""
    from psyling.survey.page import survey_page
    from psyling_data.io.output import check_folder, write_folder

    check_folder(out, [])
    write_folder(out, {"index.html": survey_page(task_spec(task), trials, seed, framing).encode()}, [])
    print(f"Give people {out / 'index.html'}, and score the files that they save with `psyling score {task} FOLDER`.")


def main() -> None:
    # Importing torch makes millions of objects. Searching them for cycles, then and at the exit, takes a second.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]  # on Windows a pipe would refuse Chinese
    try:
        app()
    except PsylingError as error:  # typer would print a traceback
        raise SystemExit(f"psyling: {error}") from None
