"""What a model's page holds beside its scores: the commands that reproduce them, and its items."""

import json
import re
import shlex
import sys
from collections import defaultdict
from functools import cache
from typing import Any

import numpy as np

from psyling.results.result import Result
from psyling.scoring.study import main_metrics, scorer_for
from psyling_data.catalog import TaskSpec
from psyling_data.loading import rows_with_hash
from psyling_data.text.language import load_language
from psyling_leaderboard.rankings import Model

REPLY_SHOWN = 200  # characters
_ALSO_SHOWN = ("deleted_start", "deleted_end", "probability", "noun_log_odds", "constituent_rate", "replies")


@cache
def _standard_rows(task: TaskSpec, data: str) -> list[Any] | None:
    if (rows := rows_with_hash(task, data)) is None:
        print(f"The rows of {task.name} are out of reach, so its items and some figures are left out.", file=sys.stderr)
    return rows


def rows_of(result: Result) -> list[Any] | None:
    """Only standard ones: a fresh seed's items, or a user's treebank, must not reach a public page."""
    return (
        _standard_rows(result.task, result.header.signature.data)
        if result.has_standard_data and result.has_items
        else None
    )


def shows_text(result: Result) -> bool:
    return result.task.material.may_republish and rows_of(result) is not None


def _options(result: Result) -> list[str]:
    model, signature = result.header.model, result.header.signature
    options = ["--backend", model.backend] * (model.backend not in ("hf-trie", "hf-masked"))
    precision = {"dtype": signature.precision.partition("+")[0]} if signature.precision != "unknown" else {}
    end = {"open_end": "False"} if signature.readout.endswith("+masked") else {}
    if arguments := model.arguments | precision | end:
        options += ["--model-args", ",".join(f"{name}={value}" for name, value in arguments.items())]
    metadata = {"start": signature.start} if signature.start in ("none", "space") else {}
    option = {"deletion": "framing", "pp_attachment": "pp_prompt"}.get(result.task.study)
    departures = signature.departures(result.task)
    if option and f"prompt {signature.prompt}" in departures:
        metadata[option] = signature.prompt.partition("-")[0]
    options += ["--metadata", json.dumps(metadata)] * bool(metadata) + [
        "--limit",
        signature.limit,
    ] * signature.limit.isdigit()
    tokens = re.fullmatch(r"generation-greedy-(\d+)", signature.readout)
    if tokens and f"readout {signature.readout}" in departures:
        options += ["--gen-kwargs", f"max_gen_toks={tokens[1]}"]
    return [*options, "--no-chat" if signature.chat == "none" else "--chat"]


def commands(model: Model) -> list[str]:
    tasks: dict[tuple[str, ...], list[str]] = defaultdict(list)
    notes: dict[str, None] = {}
    for result in model.results:
        if not result.header.command:
            data = [f"PSYLING_DATA=ROWS_{result.header.signature.data}"] * (not result.has_standard_data)
            tasks[*data, "psyling", "run", result.header.model.label, *_options(result)].append(result.task.name)
            # What `psyling run` has no option for.
            if "+system" in result.header.signature.prompt or any(
                d.startswith(("readout generation-custom", "limit samples", "version"))
                for d in result.header.signature.departures(result.task)
            ):
                notes[f"# {result.task.name} also had other settings or another version: see its signature"] = None
    given = dict.fromkeys(result.header.command for result in model.results if result.header.command)
    return [
        *given,
        *(shlex.join([*start, "--tasks", ",".join(names), "--out", "runs"]) for start, names in tasks.items()),
        *notes,
    ]


def stimuli_script(result: Result) -> str:
    """One file for all models. A page that is opened from a file may load a script, but not fetch JSON."""
    rows = rows_of(result) or []
    if "demonstration_span" in rows[0]:
        language = load_language(result.task.language)
        shown = [
            [language.split(r["sentence"]), language.split(r["demonstration"]), r["demonstration_span"]] for r in rows
        ]
        content = {"space": language.join(["", ""]), "rows": shown}
    else:
        described = map(scorer_for(result.task, rows).stimulus, rows)
        texts = [
            row.get("sentence", "") + (f" [{row['phrase']}: {row['label']}]" if "phrase" in row else "")
            for row in described
        ]
        content = {"rows": texts}
    return (
        f"(window.stimuli ??= {{}})[{json.dumps(result.task.name)}] = {json.dumps(content, separators=(',', ':'))};\n"
    )


def item_columns(result: Result) -> dict[str, list[Any]]:
    table = result.table(list(dict.fromkeys(["id", *main_metrics(result.task)[:3], *_ALSO_SHOWN])))
    columns: dict[str, list[Any]] = {}
    for name in table.column_names:
        if name == "replies":
            if result.task.material.tier == "built in":
                columns["reply"] = [" | ".join(replies or [])[:REPLY_SHOWN] for replies in table[name].to_pylist()]
        elif table[name].null_count < len(table) and (name != "probability" or result.task.readout == "choice"):
            # In thousandths, which is short and quick to write.
            values = table[name].to_numpy().astype(float) * 1000
            rounded = np.nan_to_num(values, posinf=0, neginf=0).round().astype(int).astype(object)
            rounded[~np.isfinite(values)] = None
            columns[name] = rounded.tolist()
    return columns
