"""The `psyling` command. Each command imports its own work, so that the help and the listing answer at once."""

from typing import Annotated

import typer

app = typer.Typer(
    help="Test language models the way psycholinguists test people. Run the tasks with `lm_eval --tasks NAME`.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Task = Annotated[str, typer.Argument(help="A name from `psyling list`.")]


@app.command("list")
def list_tasks() -> None:
    """List the tasks with their tiers, sizes, licences and backends."""
    from harness_ext.commands.listing import show_tasks

    show_tasks()


@app.command()
def path() -> None:
    """Print the folder of task files, for lm-eval's --include_path."""
    from harness_ext.plugin import task_folder

    print(task_folder())


@app.command()
def shortcuts(task: Task) -> None:
    """Score the rules that know no syntax on a task, as if they were models."""
    from harness_ext.commands.shortcuts import show_shortcuts

    show_shortcuts(task)


@app.command()
def grammar(
    language: Annotated[str, typer.Argument(help="A language code, such as en.")],
    sample: Annotated[int, typer.Option(min=0, help="How many sentences to print.")] = 20,
    seed: int = 1,
    trees: Annotated[bool, typer.Option(help="Print each sentence's tree too.")] = False,
) -> None:
    """Check a built-in grammar and print sentences from it."""
    from harness_ext.commands.grammar import show_grammar

    show_grammar(language, sample, seed, trees)
