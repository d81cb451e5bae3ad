"""The adjective-noun study's own command."""

from pathlib import Path
from typing import Annotated

import typer

from psyling.cli.options import ModelArguments, loader

app = typer.Typer()


@app.command("sparsity")
def sparsity_command(
    corpus: Annotated[
        list[Path] | None, typer.Argument(help="CoNLL-U files or folders, or counts. By default EWT.")
    ] = None,
    model: Annotated[list[str] | None, typer.Option(help="A model to set beside the corpus. May be repeated.")] = None,
    size: Annotated[int, typer.Option(min=2, max=3000, help="How many adjectives, and how many nouns.")] = 1000,
    out: Annotated[Path, typer.Option(help="The folder for tables, heat maps and progress.")] = Path("sparsity"),
    model_args: ModelArguments = "",
) -> None:
    """How much of the space of adjective-noun pairs a corpus, or a model, uses."""
    from psyling.cli.studies.adjective_noun.sparsity import show_sparsity
    from psyling.studies.adjective_noun.sparsity.analysis import analyse

    show_sparsity(analyse(corpus or [], {name: loader(name, None, model_args) for name in model or []}, size, out))
