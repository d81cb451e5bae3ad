"""The options of `psyling surprisal`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from psyling.cli.options import Columns, Model, ModelArguments, loader, named_columns


def _in(panel: str, text: str, *names: str, **settings: Any) -> Any:
    return typer.Option(*names, help=text, rich_help_panel=panel, **settings)


def surprisal(
    file: Annotated[Path, typer.Argument(help="Plain sentences, a table, a Linger file or a SyntaxGym suite.")],
    model: Model,
    out: Annotated[
        Path | None, typer.Option(help="A folder for tables and plots. Without it, words are printed.")
    ] = None,
    column: Columns = None,
    regions: Annotated[str | None, typer.Option(metavar="A,B,C", help="The columns that make up a sentence.")] = None,
    conditions: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="Columns that each hold a sentence or target, the likeliest first."),
    ] = None,
    count_from: Annotated[
        int | None, typer.Option(metavar="0|1", help="The first word's number in target_position. By default 1.")
    ] = None,
    contrast: Annotated[list[str] | None, typer.Option(help='A formula to test, such as "(3;%a%) - (3;%b%)".')] = None,
    entropy: Annotated[bool, _in("More columns", "The model's uncertainty before each word.", "--entropy")] = False,
    spillover: Annotated[int, _in("More columns", "The values of so many previous words.", min=0)] = 0,
    language: Annotated[
        str | None, _in("More columns", "For word frequencies, such as de. English needs none.")
    ] = None,
    start: Annotated[Literal["one", "none", "space"], _in("Reading", "The start-token rule.")] = "one",
    word_boundary: Annotated[bool, _in("Reading", "Apply the word-boundary correction.", "--word-boundary")] = False,
    overlap: Annotated[
        int | None, _in("Reading", "Tokens that a long text's windows share. By default half a window.", min=1)
    ] = None,
    plot_regions: Annotated[str | None, _in("Figure", "The regions to show.", metavar="A,B,C")] = None,
    plot_label: Annotated[
        list[str] | None, _in("Figure", "What to call a region or condition. Repeatable.", metavar="NAME=LABEL")
    ] = None,
    plot_size: Annotated[str | None, _in("Figure", "In inches, such as 3.3x2.5.", metavar="WxH")] = None,
    model_args: ModelArguments = "",
) -> None:
    """Surprisal by word and by region on your own stimuli, with contrasts and a plot."""
    from psyling.cli.surprisal import figure_choice, show_surprisal
    from psyling.surprisals.sheet import Naming, names_in

    naming = Naming(named_columns(column), names_in(regions or ()), names_in(conditions or ()), count_from)
    show_surprisal(
        file,
        naming,
        loader(model, None, model_args),
        out,
        figure_choice(plot_regions, plot_label or [], plot_size),
        contrasts=contrast or [],
        start=start,
        word_boundary=word_boundary,
        overlap=overlap,
        entropy=entropy,
        spillover=spillover,
        language=language,
    )
