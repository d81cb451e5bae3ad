"""The options of `psyling survey`."""

from pathlib import Path
from typing import Annotated

import typer

from psyling.cli.options import Task
from psyling_data.catalog import task_spec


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
