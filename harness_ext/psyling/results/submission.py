"""Results that are fit to share: only what psyling itself writes from their answers."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from psyling.lmeval.hosted import journal
from psyling.results.finding import find_results
from psyling.results.model_info import public_name, public_versions, shareable
from psyling.results.result import HEADER_KEY, SUFFIX, TEXT, Result, Score, make_result, read_result
from psyling.scoring.answers import Answer, read_answer
from psyling.scoring.outcomes import Outcome
from psyling.scoring.study import scorer_for
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.io.output import make_folder, write_own
from psyling_data.loading import rows_with_hash

TOLERANCE = 1e-6
INTERVAL_TOLERANCE = 0.02  # standard errors: a resampled bound can move by one resample with the last bits of a sum

_HASH = "[0-9a-f]{8}"
_TRAIN_OPTION = "task|sizes|repeats|steps|hidden|vectors|treebank|lang|encoding|seed|layers|width|heads|epochs"
_TRAIN_VALUE = r"[\d,]+|PATH|[a-z][a-z0-9_-]{0,60}|[\w-]{1,40}/[\w.-]{1,60}|[\w.-]{1,60}\.(txt|vec|gz|bz2|zip)"
# The text that psyling writes in a header, apart from the model's name.
_FORMS = {
    "psyling": r"\d+\.\d+\.\d+(\.dev\d+)?",
    "request": "[0-9a-f]{16}",
    "command": rf"psyling train (lstm|parser|tree-transformer)( --({_TRAIN_OPTION}) ({_TRAIN_VALUE}))* --out trained",
    "sha": "[0-9a-f]{16}|[0-9a-f]{40}",
    "backend": r"[\w.-]{1,40}|psyling train",
    "server": _HASH,
    "version": r"\d{1,4}",
    "prompt": rf"(none|[\w-]{{1,60}}-{_HASH})(\+system-{_HASH})?",
    "chat": f"none|api|{_HASH}",
    "start": "one|none|space|template|backend",
    "precision": r"(unknown|auto|b?float\d\d?\w{0,9})(\+(b?float\d\d|quantised|head32)){0,3}",
    "limit": rf"none|\d{{1,9}}|samples-{_HASH}",
}
_KEY = re.compile(r"(?<![a-z])(sk-|hf_|gh[pous]_|github_pat_|gsk_|xai-|AIza)[\w-]{6,}")


def _header_fault(result: Result) -> str | None:
    header, model = result.header, result.header.model
    values = dict(header) | dict(model) | header.signature.as_text()
    for field, form in _FORMS.items():
        if values[field] is not None and (not re.fullmatch(form, values[field]) or _KEY.search(values[field])):
            return f"its {field} is not one that psyling writes"
    if bool(header.command) != header.signature.readout.is_trained:
        return "its command is not one that psyling writes"
    names = [model.name, *(model.revision or "").split("/"), *model.served_as]
    if (
        any(name and (public_name(name) != name or _KEY.match(name)) for name in names)
        or public_versions(model.served_as) != model.served_as
        or shareable(model.arguments) != model.arguments
    ):
        return "its model's name or arguments may hold a local path or a key"
    return None


@cache
def _scorer(task: TaskSpec, data: str) -> Any:
    """It keeps what it has worked out of the rows, such as the shortcuts."""
    return (rows := rows_with_hash(task, data)) and scorer_for(task, rows)


def _answers(result: Result, scorer: Any) -> Iterator[Answer]:
    """The stored ones, which must be what any stored replies say."""
    table, tally = result.table(["id", "answers", "replies"]).to_pydict(), result.header.tally
    for number, (test, numbers) in enumerate(zip(table["id"], table["answers"], strict=True)):
        row, replies = scorer.rows[test], table["replies"][number] if "replies" in table else None
        if replies is not None:
            read = read_answer(scorer, row, replies, result.header.signature.is_chat)
            outcomes = tally and tally.irregular.get(test, [Outcome.ANSWER] * len(replies))
            if (
                not read.replies
                or np.array(read.numbers, np.float32).tolist() != numbers
                or outcomes not in (None, read.outcomes)
            ):
                raise PsylingError(f"{result.path}: the replies to test {test} contradict its answers")
        yield Answer(row, numbers, replies)


def _rewritten(result: Result) -> Result:
    header, signature = result.header, result.header.signature
    if fault := _header_fault(result):
        raise PsylingError(f"{result.path}: {fault}")
    if not isinstance(result.source, Path):  # it has just been made from lm-eval's samples
        return result
    if "version" in result.departures:
        raise PsylingError(
            f"{result.path}: of version {signature.version}, where the task's is {result.task.version}: run it again"
        )
    if not (scorer := _scorer(result.task, signature.data)):
        raise PsylingError(
            f"{result.path}: its rows are out of reach; set PSYLING_DATA and PSYLING_SOURCES as for the run"
        )
    result.records(scorer)  # names the file if its answers do not fit the rows
    kept = {name: getattr(header, name) for name in ("psyling", "model", "signature", "request", "command", "tally")}
    try:
        return make_result(result.path, scorer, list(_answers(result, scorer)), **kept)
    except (LookupError, TypeError, ValueError, ZeroDivisionError):
        raise PsylingError(f"{result.path}: damaged, or not a psyling result") from None


def collect_results(paths: Sequence[Path], out: Path, name: str | None) -> list[Path]:
    files, results, taken = {}, find_results(paths), dict[str, bytes]()
    if name and (len({r.header.model.label for r in results}) > 1 or not name.isprintable() or len(name) > 300):
        raise PsylingError("--name gives one model a name of up to 300 printable characters")
    for result in results:
        model = result.header.model.model_copy(update={"name": name} if name else {})
        result = _rewritten(result.with_header(model=model))
        files[place := result.place(out)] = result.as_bytes()
        # Some disks take two names that differ only in case for one.
        if taken.setdefault(str(place).casefold(), files[place]) != files[place]:
            raise PsylingError(f"two different runs would be {place}: leave one out, or rename its model")
        if place.exists() and read_result(place).table(["id", "answers"]) != result.table(["id", "answers"]):
            raise PsylingError(f"{place} holds another run of this task: remove it to replace it")
    for place, content in files.items():
        make_folder(place.parent)
        write_own(place, content)
    return list(files)


def _container_fault(result: Result) -> str | None:
    """Where a file can hold more than its header and its columns."""
    metadata = pq.read_metadata(result.path)
    written = result.header.model_dump_json(by_alias=True, exclude_unset=True)
    stored, own = (json.loads(text, object_pairs_hook=list) for text in (metadata.metadata[HEADER_KEY], written))
    if stored != own or list(metadata.metadata) != [HEADER_KEY]:
        return "its header is not as psyling writes it; `psyling collect` rewrites it"
    groups = map(metadata.row_group, range(metadata.num_row_groups))
    size = sum(group.column(n).total_compressed_size for group in groups for n in range(group.num_columns))
    frame = 12  # Parquet's two marks, and its footer's length
    if result.path.stat().st_size != size + metadata.serialized_size + frame:
        return "it holds more than its header and its columns"
    return None


def _agree(stored: Score, computed: Score) -> bool:
    a, b = (np.array([s.value, s.stderr, *(s.interval or (None, None))], dtype=float) for s in (stored, computed))
    leeway = TOLERANCE + INTERVAL_TOLERANCE * (computed.stderr or 0)
    return bool(np.allclose(a, b, rtol=0, atol=np.array([TOLERANCE, TOLERANCE, leeway, leeway]), equal_nan=True))


def _same(stored: Any, computed: Any) -> bool:
    """Two columns, apart from rounding."""
    if stored.type != computed.type or not stored.is_null().equals(computed.is_null()):
        return False
    if pa.types.is_list(stored.type):
        stored, computed = (column.combine_chunks() for column in (stored, computed))
        return stored.value_lengths().equals(computed.value_lengths()) and _same(stored.flatten(), computed.flatten())
    if not pa.types.is_floating(stored.type):
        return bool(stored.equals(computed))
    a, b = (column.to_numpy(zero_copy_only=False) for column in (stored, computed))
    return np.allclose(a, b, rtol=10 * TOLERANCE, atol=10 * TOLERANCE, equal_nan=True)


def _items_fault(result: Result) -> str | None:
    tally, rows = result.header.tally, _scorer(result.task, result.header.signature.data).rows
    irregular = tally.irregular if tally else {}
    answered = [test for test in rows if not any(outcome.is_missing for outcome in irregular.get(test, ()))]
    if result.table(["id"])["id"].to_pylist() != answered or irregular.keys() - rows.keys():
        return "its items are not the task's"
    if tally and (
        tally.requests % len(rows) or any(len(own) * len(rows) != tally.requests for own in irregular.values())
    ):
        return "its requests are not the task's"
    return tally.why_no_score([]) if tally else None


def _content_fault(result: Result, fresh: Result) -> str | None:
    stored, computed = result.table(), fresh.table()
    if "replies" in stored.column_names and not result.task.material.is_built_in:
        return "its replies may hold the source's text; `psyling collect` removes them"
    keeps_replies = result.task.readout.generates and result.task.material.is_built_in and not result.header.command
    if keeps_replies and "replies" not in stored.column_names:
        return "it lacks its replies"
    expected = [name for name in computed.column_names if result.header.format > 1 or not name.startswith(TEXT)]
    for kind, own, right in [
        ("column", stored.column_names, expected),
        ("metric", result.header.scores, fresh.header.scores),
    ]:
        if sorted(own) != sorted(right):
            name = min(set(own) ^ set(right), default=expected[0])
            return f"its {kind}s are not those that psyling writes, as with {name!r:.60}; `psyling collect` rewrites it"
    for metric, score in fresh.header.scores.items():
        if not _agree(result.header.scores[metric], score):
            return f"its {metric} does not follow from its answers"
    if (result.header.totals, result.header.baselines) != (fresh.header.totals, fresh.header.baselines):
        return "its totals or baselines do not follow from its answers"
    differing = (name for name in expected if not _same(stored[name], computed[name]))
    return next((f"its column {name} does not follow from its answers" for name in differing), None)


def _require_valid(result: Result) -> None:
    fault = _container_fault(result) or _header_fault(result)
    if not (fault or result.header.signature.is_whole):
        fault = "a limited run"
    if not (fault or "version" in result.departures or result.has_standard_data):
        fault = "not a run on the standard data"
    if not fault:
        fresh = _rewritten(result)
        fault = _items_fault(result) or _content_fault(result, fresh)
    if fault:
        raise PsylingError(f"{result.path}: {fault}")


def _is_journal(file: Path) -> bool:
    """A hosted run's, which keeps itself out of git."""
    if file.parent.name != journal.FOLDER or file.name not in (journal.FILE, ".gitignore"):
        return False
    ignore = file.with_name(".gitignore")
    return ignore.is_file() and ignore.read_text(encoding="ascii", errors="replace") == journal.GITIGNORE


def validate_results(paths: Sequence[Path]) -> int:
    """How many results there are."""
    for file in (file for path in paths for file in [path, *path.rglob("*")]):
        is_link = file.is_symlink() and file not in paths
        is_result = file.name.endswith(SUFFIX) and not file.name.startswith(".")
        if is_link or (file.is_file() and not (is_result or _is_journal(file))):
            raise PsylingError(
                f"{file}: no psyling result. Other files may hold keys and paths: use `psyling collect`, or remove it"
            )
    for result in (results := find_results(paths)):
        _require_valid(result)
    return len(results)
