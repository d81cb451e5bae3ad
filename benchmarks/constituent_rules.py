"""The constituent rates of the deletion paper's released answers, under its stated rule and under looser ones."""

from collections.abc import Iterator
from functools import cache
from statistics import fmean

from nltk import Tree

from psyling.display.tables import number_text, print_table
from psyling.scoring.answer_tables import AnswerTables
from psyling.studies.deletion.pieces import readings
from psyling.studies.deletion.responses import from_tables
from psyling_data.catalog import task_spec
from psyling_data.io.sources import load_source
from psyling_data.studies.deletion.released import RESPONSES, SOURCE
from psyling_data.text.language import load_language
from psyling_data.text.sentence import sentence_from_tree
from psyling_data.text.spans import Span, is_deletion

RULES = {  # whether an answer may delete several pieces, and whether trees are made binary
    "one phrase": (False, False),
    "several phrases": (True, False),
    "one node of a binary tree": (False, True),
    "several nodes of a binary tree": (True, True),
}


@cache
def nodes(bracketed: str, code: str, is_binary: bool) -> set[Span]:
    tree = Tree.fromstring(bracketed)
    if is_binary:
        tree.chomsky_normal_form(factor="right")
    return {phrase.span for phrase in sentence_from_tree(tree, load_language(code)).phrases}


def rates(name: str) -> Iterator[list[str]]:
    task = task_spec(name)
    for who, folder in RESPONSES[task.sentences, task.language].items():
        responses = from_tables(task, AnswerTables(load_source(SOURCE).fetch_folder(folder)))
        counted: dict[str, list[bool]] = {rule: [] for rule in RULES}
        for record in responses.records:
            row, [answer] = responses.scorer.rows[record.test], record.answers
            ways = readings(answer, tuple(row["units"])) if is_deletion(answer, row["units"]) else []
            for rule, (several, is_binary) in RULES.items():
                known = nodes(row["tree"], task.language, is_binary)
                counted[rule].append(any(known.issuperset(way) for way in ways if several or len(way) == 1))
        yield [name, who, *(number_text(fmean(own)) for own in counted.values())]


if __name__ == "__main__":
    names = (f"constituency_deletion_{kind}_{code}" for kind in ("paper", "parallel") for code in ("en", "zh"))
    print_table(["task", "who", *RULES], [row for name in names for row in rates(name)])
