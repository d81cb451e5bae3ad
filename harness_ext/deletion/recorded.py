"""Item records from answers that were collected elsewhere: tables of replies, and stored lm-eval runs."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from datasets_builder.build import build_rows, data_hash
from datasets_builder.catalog import TaskRecord
from datasets_builder.deletion.design import TESTS_PER_RUN
from datasets_builder.deletion.released import REPLY_COLUMNS, RESPONSES, SOURCE
from datasets_builder.deletion.rows import DeletionRow
from datasets_builder.deletion.spans import Answer
from datasets_builder.errors import PsylingError
from datasets_builder.language import load_language
from datasets_builder.sources import load_source
from datasets_builder.table import Columns, Row, read_table
from harness_ext.deletion.replies import read_completion, read_reply
from harness_ext.deletion.scorer import Scorer
from harness_ext.deletion.scorers import scorer_for
from harness_ext.deletion.scoring import DeletionTest, ItemRecord
from harness_ext.stored_runs import read_samples

COLUMNS = Columns(
    REPLY_COLUMNS,
    {
        "run": ("run", "participant", "participant_id", "subject", "subject_id"),
        "trial": ("trial",),
        "demonstration": ("demonstration",),
        "result": ("demonstration_result", "demon_label"),
    },
)


@dataclass
class Recorded:
    scorer: Scorer
    records: list[ItemRecord]
    trials: list[int]  # each record's place in its run, from 1
    resampled: str  # "sentence" or "participant"
    signature: str | None = None
    without_demonstration: int = 0


def from_samples(task: TaskRecord, path: Path) -> Recorded:
    """The stored rows are scored, so a run on other data still opens whole."""
    signature, samples = read_samples(path, task.name)
    schema = TypeAdapter(DeletionRow)
    for sample in samples:
        try:
            schema.validate_python(sample.row)
        except ValueError:
            raise PsylingError(f"{sample.where}: not a row of {task.name}") from None
    rows: Sequence[DeletionRow] = [sample.row for sample in samples]
    # A limited run chose its shortcuts on the whole task.
    if signature.limit != "none" and data_hash(build_rows(task)) == signature.data:
        rows = build_rows(task)
    elif signature.limit == "none" and data_hash(rows) != signature.data:
        raise PsylingError(f"{path}: its {len(rows)} samples are not the whole run that its signature names")
    scorer, records = scorer_for(task, rows), []
    read = read_completion if "-completion-" in signature.prompt else read_reply
    for where, row, results in samples:
        try:
            test = scorer.tests[row["id"]]
            if task.readout == "choice":
                records.append(test.score_likelihoods([float(value) for value, _ in results]))
            else:
                records.append(test.score(read(results[0] or "", row)))
        except (ValueError, TypeError, LookupError):
            raise PsylingError(f"{where}: its stored responses are damaged") from None
    trials = [record.test % TESTS_PER_RUN + 1 for record in records]
    return Recorded(scorer, records, trials, "sentence", str(signature))


class _Matcher:
    """Finds the test that a row of a table answers."""

    def __init__(self, scorer: Scorer) -> None:
        self.task, self.units = scorer.task, cache(load_language(scorer.task.language).units)
        self.by_sentence: dict[Answer, list[DeletionTest]] = defaultdict(list)
        for test in scorer.tests.values():
            self.by_sentence[tuple(test.row["units"])].append(test)

    def match(self, row: Row) -> tuple[DeletionTest, bool]:
        """The test, and whether its demonstration's kind of phrase is known to be the row's."""
        tests = self.by_sentence.get(self.units(row.cells["sentence"]))
        if not tests:
            raise PsylingError(f"{row.where}: {self.task.name} has no sentence {row.cells['sentence']!r:.120}")
        if self.task.design != "any":
            return tests[0], True
        shown, result = (self.units(row.cells.get(field, "")) for field in ("demonstration", "result"))
        fitting = [
            test
            for test in tests
            if shown == self.units(test.row["demonstration"])
            and result in ((), self.units(test.row["demonstration_result"]))
        ]
        is_known = len({tuple(test.row["demonstration_span"]) for test in fitting}) == 1
        return (fitting[0], True) if is_known else (tests[0], False)


def _released_group(task: TaskRecord, path: Path) -> str | None:
    """Whose answers these are, if the file is one that the authors released."""
    groups = RESPONSES.get((task.sentences, task.language), {})
    if not groups:
        return None
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    names = [name for name, sha256 in load_source(SOURCE).sha256.items() if sha256 == digest]
    return next((who for who, folder in groups.items() if any(name.startswith(f"{folder}/") for name in names)), None)


def _trial(row: Row, default: int) -> int:
    text = row.cells.get("trial", str(default)).removesuffix(".0")
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise PsylingError(f"{row.where}: the trial must be a whole number, not {text!r:.40}")
    return int(text)


def from_tables(task: TaskRecord, paths: Sequence[Path], resample: str | None = None) -> Recorded:
    if task.readout == "choice":
        task = replace(task, readout="generation")
    scorer = scorer_for(task)
    matcher, recorded = _Matcher(scorer), Recorded(scorer, [], [], "sentence")
    people = [who for who in RESPONSES.get((task.sentences, task.language), {}) if who != "ChatGPT"]
    runs: dict[object, int] = {}
    lengths: Counter[int] = Counter()
    is_model = False

    @cache
    def score(test: DeletionTest, reply: str, shown: str, result: str, is_reference: bool) -> ItemRecord:
        row = test.row.copy()
        row["demonstration"], row["demonstration_result"] = shown, result
        return test.score(read_reply(reply, row), is_reference)

    for path in paths:
        rows = read_table(path, COLUMNS)
        if not rows:
            raise PsylingError(f"{path}: no replies below the header")
        group = _released_group(task, path)
        is_model |= group == "ChatGPT"
        for row in rows:
            cells = row.cells
            if cells.get("run") == "":
                raise PsylingError(f"{row.where}: its run or participant is empty")
            run = runs.setdefault(cells.get("run", path), len(runs))
            lengths[run] += 1
            test, is_known = matcher.match(row)
            own = (
                (test.row["demonstration"], test.row["demonstration_result"])
                if is_known and task.design == "any"
                else ("", "")
            )
            shown, result = cells.get("demonstration") or own[0], cells.get("result") or own[1]
            record = score(test, cells["reply"], shown, result, people[:1] == [group])
            record = replace(record, run=run, order=len(recorded.records))
            if not is_known:
                record = replace(record, analogy_gain=None, node_rule=0.0, parent_rule=0.0, rule_weight=0.0)
                recorded.without_demonstration += 1
            recorded.records.append(record)
            recorded.trials.append(_trial(row, lengths[run]))
    by_participant = len(runs) > 1 and not is_model if resample is None else resample == "participant"
    if by_participant and task.design != "trees":  # a tree pools the participants
        recorded.resampled = "participant"
        for record in recorded.records:
            record.cluster = record.run
    return recorded
