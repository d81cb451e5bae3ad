"""Item records from tables of labels, and from a parser's trees."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from psyling.responses.participants import placed_rows
from psyling.responses.response_set import ResponseSet, unknown_sentence
from psyling.responses.roles import read_answers, refuse_the_key
from psyling.scoring.answer_tables import AnswerTables
from psyling.studies.pp_attachment.parses import classify, read_bracketing
from psyling.studies.pp_attachment.scoring import AttachmentScorer, Decision, ParseScorer
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.io.columns import column_option, read_roles
from psyling_data.io.table import Columns, NoHeaderError, Row, heading_key, read_text
from psyling_data.loading import task_rows
from psyling_data.readout import GENERATION
from psyling_data.studies.deletion.released import REPLY_COLUMNS
from psyling_data.studies.pp_attachment.rows import AttachmentRow
from psyling_data.text.language import letters
from psyling_data.treebank.notes import without_notes
from psyling_data.treebank.reader import Malformed, tree_texts

TREE_SUFFIXES = (".mrg", ".ptb", ".trees")
LABEL_COLUMNS = Columns(REPLY_COLUMNS, {"phrase": ("phrase",)})
TREE_COLUMNS = Columns({"tree": ("tree", "parse")})

BySentence = dict[str, list[AttachmentRow]]


def _tree_column(tables: AnswerTables, path: Path) -> list[Row]:
    """Nothing for a table of labels."""
    if "tree" in tables.named:
        return read_answers(tables, path, TREE_COLUMNS, "tree")
    if "reply" in tables.named:
        return []
    try:
        _, taken, unused = read_roles(path, TREE_COLUMNS, {})
    except NoHeaderError:
        return []
    if labels := next((heading for heading in unused if heading_key(heading) in REPLY_COLUMNS["reply"]), None):
        options = column_option("tree", taken["tree"]), column_option("reply", labels)
        raise PsylingError(f"{path}: it has both trees and replies; choose with {' or '.join(options)}")
    return read_answers(tables, path, TREE_COLUMNS, "tree")


def _trees(tables: AnswerTables, path: Path) -> Iterator[tuple[str, str]]:
    """Each tree with its place, from a file of trees or a table's column of them."""
    text = "" if path.suffix.lower() == ".xlsx" else read_text(path)
    if not (text.lstrip().startswith("(") or path.suffix.lower() in TREE_SUFFIXES):
        yield from ((row.where, row.cells["tree"]) for row in _tree_column(tables, path))
        return
    if tables.named:
        raise NoHeaderError(f"{path}: a file of trees has no columns to name")
    for found in tree_texts(text.splitlines(keepends=True)):
        if isinstance(found, Malformed):
            raise PsylingError(f"{path}, row {found.line}: {found.reason}")
        yield f"{path}, row {found.line}", found.text


def _from_trees(scorer: ParseScorer, by_sentence: BySentence, trees: list[tuple[str, str]]) -> ResponseSet:
    responses, seen = ResponseSet(scorer), dict[str, set[tuple[int, int]]]()
    for where, tree in trees:
        try:
            readings = [read_bracketing(without_notes(tree), labelled) for labelled in (True, False)]
        except ValueError:
            raise PsylingError(f"{where}: its brackets do not make one tree") from None
        text, spans = next((reading for reading in readings if reading.text in by_sentence), ("", set()))
        if not text:
            raise unknown_sentence(where, scorer.task, " ".join(tree.split()))
        # A sentence with several phrases stands in several rows, so a parser may have been given it twice.
        if seen.setdefault(text, spans) != spans:
            raise PsylingError(f"{where}: a second, different tree for this sentence; score one parser at a time")
    for text, spans in seen.items():
        for row in by_sentence[text]:
            parse_class, label = classify(spans, row)
            responses.records.append(replace(scorer.decided(row, Decision.of_labels(label)), parse_class=parse_class))
    return responses


def _from_labels(scorer: AttachmentScorer, by_sentence: BySentence, tables: AnswerTables) -> ResponseSet:
    responses = ResponseSet(scorer)
    for _, (where, cells), place in placed_rows(tables, LABEL_COLUMNS):
        rows = by_sentence.get(letters(cells["sentence"]))
        if not rows:
            raise unknown_sentence(where, scorer.task, cells["sentence"])
        fitting = [row for row in rows if letters(cells.get("phrase", "")) in ("", letters(row["phrase"]))]
        if len({row["label"] for row in fitting}) != 1 or len({row["phrase"] for row in fitting}) != 1:
            phrases = "; ".join(row["phrase"] for row in rows)
            raise PsylingError(f"{where}: a phrase column must name one of this sentence's phrases: {phrases}")
        responses.records.append(scorer.record(fitting[0], [cells["reply"]], chat=True))
        responses.places.append(place)
    if all(record.acc == 1 for record in responses.records):
        refuse_the_key(tables)
    return responses


def from_labels_or_trees(
    task: TaskSpec, tables: AnswerTables, resample: str | None = None, screen: bool | None = None
) -> ResponseSet:
    """Two labels give no ground to flag anyone, so there is nothing to screen."""
    task, rows = replace(task, readout=GENERATION), task_rows(task)
    by_sentence: BySentence = defaultdict(list)
    for row in rows:
        by_sentence[letters(row["sentence"])].append(row)
    trees = [list(_trees(tables, path)) for path in tables.paths]
    if any(trees):
        if not all(trees) or resample == "participant":
            raise PsylingError(f"{tables.paths[0]}: a parser's trees are scored alone, and have no participants")
        responses = _from_trees(ParseScorer(task, rows), by_sentence, [tree for found in trees for tree in found])
    else:
        responses = _from_labels(AttachmentScorer(task, rows), by_sentence, tables)
        responses.choose_unit(resample)
    asked = {row["id"]: (letters(row["sentence"]), row["phrase"]) for row in rows}  # EWT has a few twice
    answered = {asked[record.test] for record in responses.records}
    responses.count_unanswered(sum(item not in answered for item in asked.values()))
    return responses
