"""The PP attachment study's own command."""

from pathlib import Path
from typing import Annotated

import typer

from psyling.cli.options import Model, ModelArguments, loader

app = typer.Typer()


@app.command("sentences")
def sentences_command(
    file: Annotated[Path, typer.Argument(help="Quadruples of verb, noun1, preposition and noun2.")],
    out: Annotated[Path, typer.Option(help="The CSV file to write.")],
    model: Model = "google-bert/bert-base-uncased",
    model_args: ModelArguments = "",
) -> None:
    """Turn PP attachment quadruples into sentences with a masked model, as the paper does."""
    from psyling.cli.studies.pp_attachment.sentences import build_sentences

    build_sentences(file, loader(model, "hf-masked", model_args), out)
