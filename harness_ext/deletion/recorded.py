"""Item records from tables of deletion replies."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from datasets_builder.catalog import TaskRecord
from datasets_builder.deletion.released import REPLY_COLUMNS, RESPONSES, SOURCE
from datasets_builder.deletion.spans import Answer
from datasets_builder.language import load_language
from datasets_builder.sources import load_source
from datasets_builder.table import Columns, Row
from harness_ext.deletion.items import DeletionTest, ItemRecord
from harness_ext.deletion.replies import read_reply
from harness_ext.deletion.scorer import DeletionScorer
from harness_ext.deletion.screening import why_flagged
from harness_ext.recorded import Recorded, placed_rows, unknown_sentence
from harness_ext.scorers import scorer_for

COLUMNS = Columns(
    REPLY_COLUMNS, {"demonstration": ("demonstration",), "result": ("demonstration_result", "demon_label")}
)


class _Matcher:
    """Finds the test that a row of a table answers."""

    def __init__(self, scorer: DeletionScorer) -> None:
        self.task, self.units = scorer.task, cache(load_language(scorer.task.language).units)
        self.by_sentence: dict[Answer, list[DeletionTest]] = defaultdict(list)
        for test in scorer.tests.values():
            self.by_sentence[tuple(test.row["units"])].append(test)

    def match(self, row: Row) -> tuple[DeletionTest, bool]:
        """The test, and whether its demonstration's kind of phrase is known to be the row's."""
        tests = self.by_sentence.get(self.units(row.cells["sentence"]))
        if not tests:
            raise unknown_sentence(row.where, self.task, row.cells["sentence"])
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


def _released_by(groups: dict[str, str], path: Path) -> str | None:
    """Whose answers these are, if the file is one that the authors released."""
    digest = groups and hashlib.sha256(path.read_bytes()).hexdigest()
    names = [name for name, sha256 in load_source(SOURCE).sha256.items() if sha256 == digest] if groups else []
    return next((who for who, folder in groups.items() if any(name.startswith(f"{folder}/") for name in names)), None)


def from_tables(task: TaskRecord, paths: Sequence[Path], resample: str | None = None) -> Recorded:
    scorer = scorer_for(replace(task, readout="generation"))
    matcher, recorded = _Matcher(scorer), Recorded(scorer, notes={"replies_without_demonstration": 0})
    groups = RESPONSES.get((task.sentences, task.language), {})
    reference = [who for who in groups if who != "ChatGPT"][:1]
    released_by = cache(lambda path: _released_by(groups, path))

    @cache
    def score(test: DeletionTest, reply: str, shown: str, result: str, is_reference: bool) -> ItemRecord:
        row = test.row.copy()
        row["demonstration"], row["demonstration_result"] = shown, result
        return test.score(read_reply(reply, row), is_reference)

    replies = defaultdict(list)
    for path, row, place in placed_rows(paths, COLUMNS):
        test, is_known = matcher.match(row)
        own_result = test.row["demonstration_result"] if is_known and task.design == "any" else ""
        shown, result = row.cells.get("demonstration", ""), row.cells.get("result") or own_result
        record = score(test, row.cells["reply"], shown, result, released_by(path) in reference)
        record = replace(record, run=place.run, order=len(recorded.records))
        if not is_known:
            record = replace(record, analogy_gain=None, node_rule=0.0, parent_rule=0.0, rule_weight=0.0)
            recorded.notes["replies_without_demonstration"] += 1
        recorded.records.append(record)
        recorded.places.append(place)
        if not released_by(path):  # the authors have screened theirs
            answer = next(iter(record.answers)) or matcher.units(row.cells["reply"])
            replies[place.run, place.who].append((row.cells["reply"], answer, tuple(test.row["units"])))
    flagged = {who: reason for who, own in replies.items() if (reason := why_flagged(own))}
    recorded.flagged_runs = {run for run, _ in flagged}
    recorded.notes["flagged"] = [{"participant": name, "reason": reason} for (_, name), reason in flagged.items()]
    are_people = recorded.runs > 1 and "ChatGPT" not in map(released_by, paths)
    if (resample == "participant" if resample else are_people) and task.design != "trees":  # a tree pools people
        recorded.resample_participants()
    return recorded
