"""Finds and reads the samples that `lm_eval --log_samples` stored."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from psyling.scoring.answers import Answer, read_answer, why_no_score
from psyling.scoring.outcomes import CUT_OFF_RATE
from psyling.scoring.scorer import Scorer
from psyling.scoring.signature import Signature
from psyling.scoring.study import scorer_for
from psyling_data.build import data_hash, row_type
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.io.table import read_json_records
from psyling_data.loading import rows_with_hash

TIME = r"\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d(?:\.\d+)?"


class Sample(NamedTuple):
    where: str
    row: Any
    results: list[Any]
    has_outcomes: bool  # or else a reply may have been cut off without saying so


def samples_file(path: Path, task: str) -> Path | None:
    """The task's samples, given them, their results file or a folder above. None where this is no lm-eval output."""
    if path.is_dir():
        stored = sorted(path.rglob("samples_*.jsonl"))
        if not stored and not any(re.fullmatch(rf"results_{TIME}", file.stem) for file in path.rglob("*.json")):
            return None
    elif path.suffix == ".json" and (time := re.search(f"{TIME}$", path.stem)):
        stored = sorted(path.parent.glob(f"samples_*_{time[0]}.jsonl"))
    else:
        return path if path.suffix == ".jsonl" and _holds_samples(path) else None
    found = [file for file in stored if re.fullmatch(rf"samples_{re.escape(task)}_{TIME}", file.stem)]
    if not found:
        raise PsylingError(f"{path}: no samples of {task}; lm_eval stores them only with --log_samples")
    if len(found) > 1:
        raise PsylingError(f"{path}: {len(found)} runs of {task}; name one, such as {found[-1]}")
    return found[0]


def _holds_samples(path: Path) -> bool:
    _, first = next(read_json_records(path), ("", {}))
    return {"doc", "filtered_resps"} <= first.keys()


def read_samples(path: Path, task: str) -> tuple[Signature, Sequence[Sample]]:
    samples: dict[int, Sample] = {}
    signatures = set()
    for where, stored in read_json_records(path):
        row, results = stored.get("doc"), stored.get("filtered_resps")
        signature = Signature.parse(str(stored.get("target")))
        if not (signature and isinstance(row, dict) and isinstance(row.get("id"), int) and isinstance(results, list)):
            raise PsylingError(f"{where}: not a sample of a psyling task")
        if signature.task != task:
            raise PsylingError(f"{where}: a sample of {signature.task}, not of {task}")
        signatures.add(signature)
        if len(signatures) > 1 or row["id"] in samples:
            raise PsylingError(f"{where}: this file holds more than one run")
        samples[row["id"]] = Sample(where, row, results, CUT_OFF_RATE.name in stored)
    if not samples:
        raise PsylingError(f"{path}: no samples")
    return signatures.pop(), [samples[number] for number in sorted(samples)]


def stored_answers(task: TaskSpec, path: Path) -> tuple[Signature, Scorer, list[Answer]]:
    """The stored rows are scored, so a run on other data still opens whole."""
    signature, samples = read_samples(path, task.name)
    schema = TypeAdapter(row_type(task))
    for sample in samples:
        try:
            schema.validate_python(sample.row)
        except ValueError:
            raise PsylingError(f"{sample.where}: not a row of {task.name}") from None
    rows = [sample.row for sample in samples]
    if signature.is_whole and data_hash(rows) != signature.data:
        raise PsylingError(f"{path}: its {len(rows)} samples are not the whole run that its signature names")
    if signature.limit.isdigit() and len(rows) != int(signature.limit):
        raise PsylingError(f"{path}: its {len(rows)} samples are not the {signature.limit} that its signature names")
    if not signature.is_whole:
        rows = rows_with_hash(task, signature.data) or rows  # a limited run chose its shortcuts on the whole task
    scorer, answers = scorer_for(task, rows), []
    for where, row, results, _ in samples:
        try:
            answers.append(answer := read_answer(scorer, row, results, signature.is_chat))
            scorer.from_numbers(row, answer.numbers)
        except (ValueError, TypeError, LookupError):
            raise PsylingError(f"{where}: its stored responses are damaged") from None
        except PsylingError as error:
            raise PsylingError(f"{where}: {error}") from None
    if reason := why_no_score(answers):
        raise PsylingError(f"{path}: {reason}")
    if not (samples[0].has_outcomes or any(any(answer.outcomes) for answer in answers)):
        answers = [answer._replace(outcomes=()) for answer in answers]
    return signature, scorer, answers
