"""The options of `psyling surprisal`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from psyling.cli.options import Model, ModelArguments, loader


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

    show_surprisal(file, loader(model, None, model_args), start, word_boundary, contrast or [], out)
