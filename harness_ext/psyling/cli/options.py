"""The arguments that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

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
