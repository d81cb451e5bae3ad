"""`psyling train`"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import typer

from psyling.cli.build import report_faults
from psyling.cli.score_table import print_scores
from psyling.reference_models.training import Training
from psyling.results.model_info import public_name
from psyling_data.errors import PsylingError
from psyling_data.io.output import check_folder, check_writable, make_folder, write_folder
from psyling_data.text.language_files import built_in_languages
from psyling_data.treebank.files import Treebank


def _options(context: typer.Context) -> list[str]:
    """Those that differ from their defaults."""
    options = [str(context.info_name)]
    for option in context.command.params:
        value: Any = context.params[str(option.name)]
        if option.name != "out" and value != option.default:
            options += [
                option.opts[0],
                {"treebank": "PATH", "vectors": public_name(str(value))}.get(str(option.name), str(value)),
            ]
    return options


@contextmanager
def training_run(name: str, context: typer.Context) -> Iterator[Training]:
    given = context.params
    out, treebank = (
        Path(given["out"]),
        Treebank(Path(given["treebank"]), given["encoding"]) if given["treebank"] else None,
    )
    if not treebank and given["lang"] not in built_in_languages():
        raise PsylingError(f"psyling has no treebank for '{given['lang']}': give yours with --treebank")
    check_folder(out, [])
    make_folder(out)
    check_writable(out / "model.safetensors")
    training = Training(name, treebank, given["lang"], given["seed"], _options(context))
    try:
        yield training
    finally:
        if treebank:
            report_faults(treebank)
    training.files |= {result.place(Path("results")).as_posix(): result.as_bytes() for result in training.results}
    report = {"format": 1, "system": name, "options": training.options} | training.report
    write_folder(out, training.files | {"report.json": json.dumps(report, indent=1).encode()}, [])
    print()
    print_scores(training.results)
