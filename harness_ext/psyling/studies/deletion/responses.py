"""Item records from tables of deletion replies."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from psyling.responses.participants import Place, placed_rows
from psyling.responses.response_set import ResponseSet, unknown_sentence
from psyling.scoring.answer_tables import AnswerTables
from psyling.scoring.study import scorer_for
from psyling.stats.significance import SEED
from psyling.studies.deletion.items import DeletionTest, ItemRecord
from psyling.studies.deletion.replies import read_reply
from psyling.studies.deletion.scoring import DeletionScorer
from psyling.studies.deletion.screening import why_flagged
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.io.sources import load_source
from psyling_data.io.table import Columns, Row
from psyling_data.readout import GENERATION
from psyling_data.studies.deletion.released import REPLY_COLUMNS, RESPONSES, SOURCE, human_files, standard_people
from psyling_data.text.language import load_language
from psyling_data.text.spans import Answer

COLUMNS = Columns(
    REPLY_COLUMNS,
    {"demonstration": ("demonstration",), "demonstration_result": ("demonstration_result", "demon_label")},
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

    def has_sentence(self, row: Row) -> bool:
        return self.units(row.cells["sentence"]) in self.by_sentence

    def match(self, row: Row) -> tuple[DeletionTest, bool]:
        """The test, and whether its demonstration is known to be like the row's."""
        if not self.has_sentence(row):
            raise unknown_sentence(row.where, self.task, row.cells["sentence"])
        tests = self.by_sentence[self.units(row.cells["sentence"])]
        if not self.by_demonstration:
            return tests[0], True
        shown, result = (self.units(row.cells.get(field, "")) for field in ("demonstration", "demonstration_result"))
        fitting = [
            test
            for test in tests
            if shown == self.units(test.row["demonstration"])
            and result in ((), self.units(test.row["demonstration_result"]))
        ]
        is_known = len({tuple(test.row["demonstration_span"]) for test in fitting}) == 1
        return (fitting[0], True) if is_known else (tests[0], False)


def _released_by(task: TaskSpec, path: Path) -> str | None:
    """Whose answers these are, if the file is one that the authors released."""
    if not (groups := RESPONSES.get((task.sentences, task.language))):
        return None
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    names = [name for name, sha256 in load_source(SOURCE).sha256.items() if sha256 == digest]
    return next((who for who, folder in groups.items() if any(name.startswith(f"{folder}/") for name in names)), None)


def _runs_in_norms(task: TaskSpec, matcher: _Matcher, placed: Placed) -> set[int]:
    """Those that the rows' human data consist of. They are known by their answers, however they were saved."""

    def answers_by_run(rows: Placed) -> dict[int, object]:
        given = defaultdict[int, Counter[object]](Counter)
        for _, (_, cells), place in rows:
            given[place.run][matcher.units(cells["sentence"]), matcher.units(cells["reply"])] += 1
        return {run: frozenset(own.items()) for run, own in given.items()}

    if standard_people(task.sentences, task.language):
        with suppress(PsylingError):  # rows from PSYLING_DATA need no sources
            released = AnswerTables(human_files(task.sentences, task.language))
            known = set(answers_by_run(placed_rows(released, COLUMNS)).values())
            return {run for run, answers in answers_by_run(placed).items() if answers in known}
    return set()


def _deal_out(records: list[ItemRecord], by_demonstration: bool) -> None:
    """A tree's answers are halved by their order, which must not depend on how the table was sorted."""
    dealt = sorted(records, key=lambda record: (record.test, *record.answers))
    Random(SEED).shuffle(dealt)
    for order, record in enumerate(sorted(dealt, key=lambda record: record.test if by_demonstration else 0)):
        record.order = order


def _note_unknown_demonstrations(responses: ResponseSet, replies: int) -> None:
    remark = "replies name no demonstration of the task, and stay out of analogy_gain and the rules"
    responses.count("replies_without_demonstration", replies, remark)
    if replies:
        reason = "a reply's condition depends on its demonstration, and some of these name none"
        responses.unknown_fields["condition"] = reason


def from_tables(
    task: TaskSpec, tables: AnswerTables, resample: str | None = None, screen: bool | None = None
) -> ResponseSet:
    scorer = scorer_for(replace(task, readout=GENERATION))
    matcher, responses, placed = _Matcher(scorer), ResponseSet(scorer), list(placed_rows(tables, COLUMNS))
    released = {path: _released_by(task, path) for path in tables.paths}
    norm_runs = _runs_in_norms(task, matcher, placed)
    standard = standard_people(task.sentences, task.language)

    @cache
    def score(test: DeletionTest, reply: str, shown: str, result: str, is_in_norms: bool) -> ItemRecord:
        row = test.row.copy()
        row["demonstration"], row["demonstration_result"] = shown, result
        return test.score(read_reply(reply, row), is_in_norms)

    replies, unknown = defaultdict(list), 0
    for path, row, place in placed:
        # The authors' other groups also got sentences that no native speaker did, and those have no tree.
        if released[path] and not matcher.has_sentence(row):
            continue
        test, is_known = matcher.match(row)
        own_result = test.row["demonstration_result"] if is_known and matcher.by_demonstration else ""
        shown, result = row.cells.get("demonstration", ""), row.cells.get("demonstration_result") or own_result
        record = score(test, row.cells["reply"], shown, result, place.run in norm_runs or released[path] == standard)
        record = replace(record, run=place.run)
        if not is_known:
            record = replace(record, analogy_gain=None, hit_rate=None, node_rule=0.0, parent_rule=0.0, rule_weight=0.0)
            unknown += 1
        responses.records.append(record)
        responses.places.append(place._replace(is_model=True) if released[path] == "ChatGPT" else place)
        if not (released[path] or record.is_in_norms):  # the authors have screened theirs
            answer = next(iter(record.answers)) or matcher.units(row.cells["reply"])
            replies[place.run, place.who].append((row.cells["reply"], answer, tuple(test.row["units"])))
    if others := len(placed) - len(responses.records):
        remark = "more replies are to sentences that the task does not have, and are not scored"
        responses.count("replies_to_other_sentences", others, remark)
    flagged = {who: reason for who, own in replies.items() if (reason := why_flagged(own))}
    responses.leave_out({run for run, _ in flagged if screen})
    responses.flag(((name, reason) for (_, name), reason in flagged.items()), bool(screen))
    _note_unknown_demonstrations(responses, unknown if task.design == "any" else 0)
    if task.design != "trees":
        responses.choose_unit(resample)
        return responses
    if len({record.is_in_norms for record in responses.records}) > 1:
        raise PsylingError(f"{tables.paths[0]}: the {standard}' trees are the standard, so score their answers apart")
    _deal_out(responses.records, by_demonstration=not unknown)
    return responses
