"""One model's result on one task, and its file: a Parquet table of items, with a JSON header in its metadata.

An item has its id, its answers as numbers, and its scores. The first item of each independent unit also has that
unit's totals for the main metrics. From these a score is recomputed and resampled without the task's text.
A built-in item also has its text, so that the file can be read when the task has changed.
"""

import io
import json
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import BaseModel, Field, FiniteFloat, field_validator

from psyling.results.model_info import ModelInfo, file_name
from psyling.scoring.answers import Answer, tally_of, why_no_score
from psyling.scoring.baselines import computed_baselines
from psyling.scoring.outcomes import COMPLETION_TOKENS, Tally, shares_note
from psyling.scoring.scorer import Scorer
from psyling.scoring.signature import Signature, short_hash
from psyling.scoring.study import main_metrics, metrics_of
from psyling.stats.estimates import Measure, from_totals
from psyling.stats.significance import NO_SPREAD, Bounds
from psyling_data import VERSION
from psyling_data.catalog import TaskSpec, task_spec
from psyling_data.errors import PsylingError
from psyling_data.readout import Readout
from psyling_data.standard import Baseline, is_standard, standards

FORMAT = 2  # format 1 lacks the text, the tally and the server
SUFFIX = ".psyling.parquet"
MAX_UNPACKED = 1_000_000_000
_VALUE_BYTES = 40  # what a number takes once it is Python's
HEADER_KEY, _TOTALS, TEXT = b"psyling", "totals.", "text."


class Score(BaseModel, frozen=True):
    value: FiniteFloat | None
    stderr: FiniteFloat | None = None
    interval: tuple[FiniteFloat, FiniteFloat] | None = None

    @field_validator("interval")
    @classmethod
    def _has_width(cls, interval: Bounds | None) -> Bounds | None:
        """One of no width would claim a certainty that no sample gives."""
        return interval if interval and interval[1] - interval[0] > NO_SPREAD else None


MISSING = Score(value=None)


def normal_score(value: float | None, stderr: float | None) -> Score:
    """With a 95% interval from the standard error alone."""
    interval = None if value is None or not stderr else (value - 1.96 * stderr, value + 1.96 * stderr)
    return Score(value=value, stderr=stderr, interval=interval)


class Header(BaseModel, frozen=True):
    format: int = FORMAT
    psyling: str = VERSION
    model: ModelInfo
    signature: Signature
    scores: dict[str, Score]
    totals: dict[str, tuple[int, int]] = {}  # each main metric's groups and terms
    baselines: list[Baseline] = Field(default=[], alias="references")  # only where the data is not the standard
    request: str | None = None  # a hash of what `psyling run` was asked, for resuming
    command: str | None = None  # only where `psyling run` is not the command
    tally: Tally | None = None  # of a task that generates. A test with a reply missing has no item.


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, LookupError, TypeError, RecursionError, pa.ArrowException):
        raise PsylingError(f"{path}: damaged, or not a psyling result") from None


@dataclass(frozen=True, eq=False)
class Result:
    path: Path
    header: Header
    source: Any  # a Parquet file's path, a table, or None where only the scores were stored
    origin: str | None = None  # what plain lm-eval loaded, which may be a local path

    @cached_property
    def task(self) -> TaskSpec:
        return task_spec(self.header.signature.task)

    @property
    def has_items(self) -> bool:
        return self.source is not None

    @property
    def has_standard_data(self) -> bool:
        return is_standard(self.task.name, self.header.signature.data)

    @property
    def baselines(self) -> list[Baseline]:
        return standards()[self.task.name].baselines if self.has_standard_data else self.header.baselines

    @cached_property
    def compared_readout(self) -> Readout:
        """Without the settings that need not match for two runs to be ranked together."""
        readout = self.header.signature.readout
        if readout.decoding == "provider":  # such a model can be run in no other way
            readout = replace(readout, decoding="greedy")
        cut_nothing_off = self.header.scores.get("cut_off_rate", MISSING).value == 0
        is_usual = readout.token_limit == COMPLETION_TOKENS and not self.header.signature.is_chat
        return replace(readout, token_limit=None) if cut_nothing_off or is_usual else readout

    @cached_property
    def departures(self) -> dict[str, str]:
        """How the run differs from the task's standard form, apart from a chat template or a masked model."""
        readout, found = self.compared_readout, self.header.signature.departures(self.task)
        usual = replace(self.task.readout, decoding="greedy") if self.task.readout.generates else self.task.readout
        if not (readout.is_trained or readout in (usual, replace(usual, masking="open"))):
            found["readout"] = str(readout)
        if self.has_older_headline:
            found["headline"] = next(iter(self.header.totals))
        return found

    @property
    def has_older_headline(self) -> bool:
        """It has a score on today's headline, but not the totals that tests need. `psyling collect` adds them."""
        headline, totals = self.task.headline, self.header.totals
        if not (headline and totals) or headline.name in totals:
            return False
        return self.header.scores.get(headline.name, MISSING).value is not None

    @property
    def main_metrics(self) -> list[str]:
        """The headline first. Another version of the task may have had others."""
        stored = list(self.header.totals or self.header.scores)
        return stored if "version" in self.departures or self.has_older_headline else main_metrics(self.task)

    @property
    def compared_signature(self) -> Signature:
        return replace(self.header.signature, readout=self.compared_readout)

    @property
    def note(self) -> str:
        """What stands beside its score."""
        return shares_note({metric: score.value for metric, score in self.header.scores.items()})

    def with_header(self, **fields: Any) -> "Result":
        return replace(self, header=self.header.model_copy(update=fields))

    def table(self, columns: Sequence[str] | None = None) -> Any:
        """Those of the columns that it has."""
        if not self.has_items:
            raise PsylingError(
                f"{self.path}: no items of {self.task.name}; lm_eval stores them only with --log_samples"
            )
        if not isinstance(self.source, Path):
            return (
                self.source
                if columns is None
                else self.source.select([c for c in columns if c in self.source.schema.names])
            )
        with _reading(self.path), pq.ParquetFile(self.source, page_checksum_verification=True) as file:
            return file.read(columns, use_threads=False)

    def items(self) -> Any:
        table = self.table()
        return table.select([name for name in table.column_names if not name.startswith((_TOTALS, TEXT))])

    def text(self) -> dict[str, Any]:
        """The columns that say what each item was, where they were stored."""
        table = self.table()
        return {name.removeprefix(TEXT): table[name] for name in table.column_names if name.startswith(TEXT)}

    def measure(self, metric: str) -> Measure:
        table = self.table(["unit", _TOTALS + metric])
        if metric not in self.header.totals:
            return Measure([])
        with _reading(self.path):
            declared = metrics_of(self.task).get(metric)
            table = table.drop_null().sort_by("unit")
            cells = table[1].combine_chunks().flatten().to_numpy().reshape(len(table), *self.header.totals[metric])
            measure = from_totals(table[0].to_pylist(), cells).within(declared.bounds if declared else None)
            value, stored = measure.value, self.header.scores[metric].value
        if (value is None) != (stored is None) or not math.isclose(value or 0, stored or 0, abs_tol=1e-9):
            raise PsylingError(f"{self.path}: its {metric} does not follow from its items")
        return measure

    def records(self, scorer: Scorer) -> list[Any]:
        table = self.table(["id", "answers"]).to_pydict()
        with _reading(self.path):
            return [
                scorer.from_numbers(scorer.rows[i], own) for i, own in zip(table["id"], table["answers"], strict=True)
            ]

    def place(self, out: Path, in_full: bool = False) -> Path:
        """Under the model's folder. Only a run with the usual settings has the task's bare name."""
        signature, settings = self.header.signature, self.header.model.settings
        is_unusual = self.departures or settings or signature.precision not in ("float32", "unknown")
        variant = "" if signature.chat == "none" else ".chat"
        if is_unusual or in_full:
            variant += f".{short_hash([str(signature), settings])}"
        return out / file_name(self.header.model.label) / f"{self.task.name}{variant}{SUFFIX}"

    def as_bytes(self, keep_replies: bool = False) -> bytes:
        """A reply repeats its sentence, so replies are kept only where that is ours, unless asked for."""
        table = self.table()
        if not (keep_replies or self.task.material.is_built_in):
            table = table.select([name for name in table.column_names if name != "replies"])
        floats = ["answers.list.element", *(field.name for field in table.schema if field.type == pa.float32())]
        options = {"compression": "zstd", "compression_level": 9, "use_dictionary": False, "write_statistics": False}
        file = io.BytesIO()
        with pq.ParquetWriter(
            file, table.schema, use_byte_stream_split=floats, write_page_checksum=True, store_schema=False, **options
        ) as writer:
            writer.write_table(table)
            writer.add_key_value_metadata({HEADER_KEY: self.header.model_dump_json(by_alias=True)})
        return file.getvalue()


def _most_unpacked(metadata: Any) -> int:
    """In bytes. A few encoded bytes can stand for any number of values, and each value for all of a dictionary."""
    size = 0
    for group in map(metadata.row_group, range(metadata.num_row_groups)):
        for chunk in map(group.column, range(group.num_columns)):
            repeats = "BYTE_ARRAY" in chunk.physical_type and not set(chunk.encodings) <= {"PLAIN", "RLE"}
            size += (
                chunk.total_uncompressed_size * (chunk.num_values if repeats else 1) + _VALUE_BYTES * chunk.num_values
            )
    return size


def read_result(path: Path) -> Result:
    with _reading(path):
        metadata = pq.read_metadata(path)
        stored = json.loads(metadata.metadata[HEADER_KEY])
        if stored["format"] not in range(1, FORMAT + 1):
            raise PsylingError(f"{path}: its format is {stored['format']!r:.20}, which needs a newer psyling")
        if _most_unpacked(metadata) > MAX_UNPACKED:
            raise PsylingError(f"{path}: may unpack to more than {MAX_UNPACKED // 10**9} GB")
        return Result(path, Header.model_validate(stored), path)


def _columns(scorer: Scorer, answers: Sequence[Answer], numbers: Any, records: Sequence[Any]) -> dict[str, Any]:
    columns = {"id": [r.test for r in records], "unit": [r.cluster for r in records], "answers": numbers}
    items = [scorer.item(record) for record in records]
    columns |= {name: pa.array([item[name] for item in items], pa.float32()) for name in items[0]}
    if answers[0].replies is not None:
        columns["replies"] = [[reply.encode(errors="replace").decode() for reply in a.replies or []] for a in answers]
    if scorer.task.material.is_built_in:
        texts = [scorer.stimulus(answer.row) for answer in answers]
        columns |= {TEXT + name: [text[name] for text in texts] for name in texts[0] if name not in ("id", "unit")}
    return columns


def make_result(path: Path, scorer: Scorer, answers: Sequence[Answer], **header: Any) -> Result:
    """Scores the answers as they will be stored, in float32, so that rescoring the file gives the same values."""
    if reason := why_no_score(answers):
        raise PsylingError(reason)
    tally = header.setdefault("tally", tally_of(answers))
    answers = sorted((answer for answer in answers if not answer.is_missing), key=lambda answer: answer.row["id"])
    numbers = pa.array([answer.numbers for answer in answers], pa.list_(pa.float32()))
    records = [scorer.from_numbers(a.row, own) for a, own in zip(answers, numbers.to_pylist(), strict=True)]
    columns, measures = _columns(scorer, answers, numbers, records), scorer.measures(records)
    totalled = {metric: measures[metric] for metric in scorer.main if measures[metric].clusters}
    for metric, measure in totalled.items():
        left = dict(zip(measure.clusters, measure.cells.reshape(len(measure.cells), -1).tolist(), strict=True))
        columns[_TOTALS + metric] = pa.array(
            [left.pop(record.cluster, None) for record in records], pa.list_(pa.float64())
        )
    scores = {
        metric: Score(**measure.estimate._asdict(), interval=measure.interval() if metric in totalled else None)
        for metric, measure in measures.items()
    }
    if tally:
        scores |= {metric: Score(value=rate) for metric, rate in tally.rates.items()}
    baselines = []
    if not is_standard(scorer.task.name, header["signature"].data):
        baselines = computed_baselines(scorer.task, list(scorer.rows.values()))
    return Result(
        path,
        Header(
            scores=scores,
            totals={metric: np.shape(measure.cells)[1:] for metric, measure in totalled.items()},
            references=baselines,
            **header,
        ),
        pa.table(columns),
    )
