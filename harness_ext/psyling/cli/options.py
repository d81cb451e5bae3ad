"""The arguments that several commands take."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

import psyling
from psyling_data.errors import PsylingError

Task = Annotated[str, typer.Argument(help="A name from `psyling list`.")]
Model = Annotated[str, typer.Option(help="A name on the Hugging Face Hub, or a folder.")]
Backend = Annotated[str | None, typer.Option(help="An lm-eval backend. By default hf-trie or hf-masked.")]
ModelArguments = Annotated[
    str, typer.Option("--model-args", "--model_args", help="More of lm-eval's --model_args, such as dtype=bfloat16.")
]
Chat = Annotated[bool, typer.Option("--chat", help="Ask through the model's chat template.")]
Treebank = Annotated[Path | None, typer.Option(help="Bracketed trees: a file, a folder or an archive.")]
Encoding = Annotated[str, typer.Option(help="The treebank's encoding, such as gb18030.")]
Results = Annotated[list[Path], typer.Argument(help="Folders or files from `psyling run` or `lm_eval --output_path`.")]
Limit = Annotated[int | None, typer.Option(min=1, help="Take only the first tests.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--column", metavar="ROLE=HEADING", help="Which column has a role, such as sentence=Text. Repeatable."
    ),
]


def named_columns(options: list[str] | None) -> dict[str, str]:
    """From `Columns` to the `columns` that the Python functions take. `ROLE=` says that no column has the role."""
    named: dict[str, str] = {}
    for option in options or []:
        role, sign, heading = (part.strip() for part in option.partition("="))
        if not (role and sign):
            raise PsylingError(f"--column takes ROLE=HEADING, such as sentence=Text, not {option!r:.60}")
        if named.setdefault(role.casefold(), heading) != heading:
            raise PsylingError(f"--column names two columns for the {role}")
    return named


def parsed(arguments: str, option: str = "--model-args") -> dict[str, Any]:
    from psyling.lmeval.plugin import require_supported_lm_eval

    require_supported_lm_eval()
    from lm_eval.utils import simple_parse_args_string

    if any(part and "=" not in part for part in arguments.split(",")):
        raise PsylingError(f"{option} must be NAME=VALUE pairs with commas between them")
    return dict(simple_parse_args_string(arguments))


def loader(model: str, backend: str | None, arguments: str, chat: bool = False) -> Callable[[], "psyling.Model"]:
    """For a command to call once it has checked its input."""

    def load() -> "psyling.Model":
        from psyling.runner.loading import require_chat_template

        given = parsed(arguments)
        if named := sorted(given.keys() & {"model", "backend"}):
            raise PsylingError(f"--model-args may not have {named[0]}")
        loaded = psyling.load_model(model, backend=backend, **given)
        if chat:
            require_chat_template(loaded.lm)
        return loaded

    return load
