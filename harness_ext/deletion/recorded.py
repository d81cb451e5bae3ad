"""Item records from tables of deletion replies."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from datasets_builder.catalog import TaskRecord
from datasets_builder.deletion.released import REPLY_COLUMNS, RESPONSES, SOURCE, human_files, standard_people
from datasets_builder.deletion.spans import Answer
from datasets_builder.errors import PsylingError
from datasets_builder.language import load_language
from datasets_builder.sources import load_source
from datasets_builder.table import Columns, Row
from harness_ext.deletion.items import DeletionTest, ItemRecord
from harness_ext.deletion.replies import read_reply
from harness_ext.deletion.scorer import DeletionScorer
from harness_ext.deletion.screening import why_flagged
from harness_ext.participants import Place, placed_rows
from harness_ext.recorded import Recorded, unknown_sentence
from harness_ext.scorers import scorer_for
from harness_ext.significance import SEED

COLUMNS = Columns(
    REPLY_COLUMNS, {"demonstration": ("demonstration",), "result": ("demonstration_result", "demon_label")}
)
Placed = Iterable[tuple[Path, Row, Place]]


class _Matcher:
    """Finds the test that a row of a table answers."""

    def __init__(self, scorer: DeletionScorer) -> None:
        self.task, self.units = scorer.task, cache(load_language(scorer.task.language).units)
        self.by_demonstration = self.task.design in ("any", "trees")
        self.by_sentence: dict[Answer, list[DeletionTest]] = defaultdict(list)
        for test in scorer.tests.values():
            self.by_sentence[tuple(test.row["units"])].append(test)

    def match(self, row: Row) -> tuple[DeletionTest, bool]:
        """The test, and whether its demonstration is known to be like the row's."""
        tests = self.by_sentence.get(self.units(row.cells["sentence"]))
        if not tests:
            raise unknown_sentence(row.where, self.task, row.cells["sentence"])
        if not self.by_demonstration:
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


def _released_by(task: TaskRecord, path: Path) -> str | None:
    """Whose answers these are, if the file is one that the authors released."""
    if not (groups := RESPONSES.get((task.sentences, task.language))):
        return None
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    names = [name for name, sha256 in load_source(SOURCE).sha256.items() if sha256 == digest]
    return next((who for who, folder in groups.items() if any(name.startswith(f"{folder}/") for name in names)), None)


def _reference_runs(task: TaskRecord, matcher: _Matcher, placed: Placed) -> set[int]:
    """Those that the rows' human data consist of. They are known by their answers, however they were saved."""

    def answers_by_run(rows: Placed) -> dict[int, object]:
        given = defaultdict[int, Counter[object]](Counter)
        for _, (_, cells), place in rows:
            given[place.run][matcher.units(cells["sentence"]), matcher.units(cells["reply"])] += 1
        return {run: frozenset(own.items()) for run, own in given.items()}

    if standard_people(task.sentences, task.language):
        with suppress(PsylingError):  # rows from PSYLING_DATA need no sources
            known = set(answers_by_run(placed_rows(human_files(task.sentences, task.language), COLUMNS)).values())
            return {run for run, answers in answers_by_run(placed).items() if answers in known}
    return set()


def _deal_out(records: list[ItemRecord], by_demonstration: bool) -> None:
    """A tree's answers are halved by their order, which must not depend on how the table was sorted."""
    dealt = sorted(records, key=lambda record: (record.test, *record.answers))
    Random(SEED).shuffle(dealt)
    for order, record in enumerate(sorted(dealt, key=lambda record: record.test * by_demonstration)):
        record.order = order


def from_tables(
    task: TaskRecord, paths: Sequence[Path], resample: str | None = None, screen: bool | None = None
) -> Recorded:
    scorer = scorer_for(replace(task, readout="generation"))
    matcher, recorded, placed = _Matcher(scorer), Recorded(scorer), list(placed_rows(paths, COLUMNS))
    released, references = {path: _released_by(task, path) for path in paths}, _reference_runs(task, matcher, placed)
    standard = standard_people(task.sentences, task.language)

    @cache
    def score(test: DeletionTest, reply: str, shown: str, result: str, is_reference: bool) -> ItemRecord:
        row = test.row.copy()
        row["demonstration"], row["demonstration_result"] = shown, result
        return test.score(read_reply(reply, row), is_reference)

    replies, unknown = defaultdict(list), 0
    for path, row, place in placed:
        test, is_known = matcher.match(row)
        own_result = test.row["demonstration_result"] if is_known and matcher.by_demonstration else ""
        shown, result = row.cells.get("demonstration", ""), row.cells.get("result") or own_result
        record = score(test, row.cells["reply"], shown, result, place.run in references or released[path] == standard)
        record = replace(record, run=place.run)
        if not is_known:
            record = replace(record, analogy_gain=None, node_rule=0.0, parent_rule=0.0, rule_weight=0.0)
            unknown += 1
        recorded.records.append(record)
        recorded.places.append(place._replace(is_model=True) if released[path] == "ChatGPT" else place)
        if not (released[path] or record.is_reference):  # the authors have screened theirs
            answer = next(iter(record.answers)) or matcher.units(row.cells["reply"])
            replies[place.run, place.who].append((row.cells["reply"], answer, tuple(test.row["units"])))
    flagged = {who: reason for who, own in replies.items() if (reason := why_flagged(own))}
    recorded.leave_out({run for run, _ in flagged if screen})
    recorded.notes["replies_without_demonstration"] = unknown * (task.design == "any")
    recorded.notes["flagged"] = [{"participant": name, "reason": reason} for (_, name), reason in flagged.items()]
    if task.design != "trees":
        recorded.choose_unit(resample)
        return recorded
    if len({record.is_reference for record in recorded.records}) > 1:
        raise PsylingError(f"{paths[0]}: the {standard}' trees are the standard, so score their answers apart")
    _deal_out(recorded.records, by_demonstration=not unknown)
    return recorded
