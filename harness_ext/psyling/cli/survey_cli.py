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
        int | None, typer.Option(min=1, max=1000, help="Questions for each person. By default 24 to 200, by the task.")
    ] = None,
    seed: Annotated[int, typer.Option(help="With a participant's ID, it decides their trials.")] = 0,
    framing: Annotated[str | None, typer.Option(help="For deletion: the story. By default the paper's.")] = None,
    consent: Annotated[Path | None, typer.Option(help="A text file that people must agree to first.")] = None,
    closing: Annotated[Path | None, typer.Option(help="A text file to show at the end.")] = None,
    completion_link: Annotated[
        str | None, typer.Option(metavar="URL", help="Where people go at the end. {participant} stands for their ID.")
    ] = None,
    post_to: Annotated[
        str | None, typer.Option(metavar="URL", help="Where the answers are sent. Without it, people save a file.")
    ] = None,
) -> None:
    """Write a web page that gives people the tests that models get."""
    from psyling.survey.arrangements import arrangements
    from psyling.survey.page import survey_page
    from psyling_data.io.output import check_folder, write_folder

    check_folder(out, [])
    arranged = arrangements(consent, closing, completion_link, post_to)
    write_folder(out, {"index.html": survey_page(task_spec(task), trials, seed, framing, arranged).encode()}, [])
    print(f"Give people {out / 'index.html'}, and score their files with `psyling score {task} FOLDER`.")
    if not (post_to or closing):
        print("They save a file at the end. Say where to send it with --closing, or collect it with --post-to.")
