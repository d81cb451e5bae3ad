"""The word deletion study's own commands."""

from pathlib import Path
from typing import Annotated

import typer

from psyling.cli.options import Backend, Chat, Model, ModelArguments, Task, loader
from psyling_data.catalog import task_spec
from psyling_data.errors import PsylingError
from psyling_data.readout import CHOICE
from psyling_data.studies.deletion.tasks import TREE_DEMONSTRATIONS

app = typer.Typer()


@app.command("tree")
def tree_command(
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
    from psyling.cli.studies.deletion.tree import show_tree

    show_tree(sentence, loader(model, backend, model_args, chat), lang, framing, demonstrations, chat, out)


@app.command("shapes")
def shapes_command(
    task: Task,
    answers: Annotated[list[Path], typer.Argument(help="A stored run, or tables of replies, as for `psyling score`.")],
    figure: Annotated[Path | None, typer.Option(help="A PDF, SVG or PNG file for the averaged trees.")] = None,
) -> None:
    """Compare the depth and width of the trees that deletions imply with those of gold and random trees."""
    spec = task_spec(task)
    if (spec.study, spec.design) != ("deletion", "trees"):
        raise PsylingError(f"{task} implies no trees; the constituency_trees tasks do")
    from psyling.cli.studies.deletion.shapes import show_shapes

    show_shapes(spec, answers, figure)


@app.command("grammar")
def grammar_command(
    language: Annotated[str, typer.Argument(help="A language code, such as en.")],
    sample: Annotated[int, typer.Option(min=0, help="How many sentences to print.")] = 20,
    seed: int = 1,
    trees: Annotated[bool, typer.Option(help="Print each sentence's tree too.")] = False,
    twins: Annotated[bool, typer.Option(help="Draw from the constructions for twins.")] = False,
) -> None:
    """Check a built-in grammar and print sentences from it."""
    from psyling.cli.studies.deletion.grammar import show_grammar

    show_grammar(language, sample, seed, trees, twins)
