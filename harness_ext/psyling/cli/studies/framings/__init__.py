"""The command of every study that has a choice of prompts."""

import typer

from psyling.cli.options import AsJson, Backend, Chat, Limit, Model, ModelArguments, Task, loader
from psyling_data.catalog import task_spec

app = typer.Typer()


@app.command("framings")
def framings_command(
    task: Task,
    model: Model,
    backend: Backend = None,
    model_args: ModelArguments = "",
    chat: Chat = False,
    limit: Limit = None,
    as_json: AsJson = False,
) -> None:
    """Run a task under each of its prompts, and show the spread."""
    from psyling.cli.studies.framings.spread import show_spread
    from psyling.studies.framings import framings_of, run_framings

    framings = framings_of(spec := task_spec(task))
    show_spread(run_framings(spec, framings, loader(model, backend, model_args, chat)().lm, chat, limit), as_json)
