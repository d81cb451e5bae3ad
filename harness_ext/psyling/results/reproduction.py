"""The commands that reproduce stored results."""

import json
import shlex
from collections import defaultdict
from collections.abc import Sequence

from psyling.results.model_info import labelled
from psyling.results.result import Result
from psyling.scoring.study import study_of

_CHOSEN_BY_DEFAULT = ("hf-trie", "hf-masked")


def _pairs(values: dict[str, object]) -> str:
    return ",".join(f"{name}={value}" for name, value in values.items())


def _options(result: Result) -> list[str]:
    model, signature, departures = result.header.model, result.header.signature, result.departures
    arguments: dict[str, object] = dict(model.arguments)
    if signature.precision != "unknown":
        arguments["dtype"] = signature.precision.partition("+")[0]
    if signature.readout.masking == "closed":
        arguments["open_end"] = False
    if model.server:
        arguments["base_url"] = "URL"
    metadata = {"start": signature.start} if "start" in departures else {}
    if "prompt" in departures and (option := study_of(result.task).prompt_option):
        metadata[option] = signature.prompt_name
    token_limit = result.compared_readout.token_limit
    options = {
        "--backend": None if model.backend in _CHOSEN_BY_DEFAULT else model.backend,
        "--model-args": _pairs(arguments),
        "--metadata": json.dumps(metadata) if metadata else None,
        "--limit": signature.limit if signature.limit.isdigit() else None,
        "--gen-kwargs": f"max_gen_toks={token_limit}" if token_limit else None,
    }
    given = [part for option, value in options.items() if value for part in (option, value)]
    return [*given, "--chat" if signature.is_chat else "--no-chat"]


def _is_beyond_the_options(result: Result) -> bool:
    signature = result.header.signature
    return (
        signature.has_system_instruction
        or result.compared_readout.decoding not in (None, "greedy")
        or not (signature.is_whole or signature.limit.isdigit())
        or "version" in result.departures
    )


def commands(results: Sequence[Result]) -> list[str]:
    tasks: dict[tuple[str, ...], list[str]] = defaultdict(list)
    given, notes = dict[str, None](), dict[str, None]()
    for result in results:
        if result.header.command:
            given[result.header.command] = None
            continue
        model = result.header.model
        data = [] if result.has_standard_data else [f"PSYLING_DATA=ROWS_{result.header.signature.data}"]
        tasks[*data, "psyling", "run", labelled(model.name, model.revision), *_options(result)].append(result.task.name)
        if _is_beyond_the_options(result):
            notes[f"# {result.task.name} also had other settings or another version: see its signature"] = None
    runs = (shlex.join([*start, "--tasks", ",".join(names), "--out", "runs"]) for start, names in tasks.items())
    return [*given, *runs, *notes]
