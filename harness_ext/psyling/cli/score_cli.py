"""The options of `psyling score`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from psyling.cli.options import AsJson, Columns, Task, named_columns


def score(
    task: Task,
    files: Annotated[
        list[Path],
        typer.Argument(
            help="Tables of replies or ratings, a parser's trees, folders of them, or a stored lm-eval run."
        ),
    ],
    column: Columns = None,
    as_json: AsJson = False,
    by: Annotated[
        str | None, typer.Option(help="Break the main metrics down by trial, or by a field such as condition.")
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

    show_score(task, files, named_columns(column), as_json, by, versus or [], resample, means, exclude_flagged)
