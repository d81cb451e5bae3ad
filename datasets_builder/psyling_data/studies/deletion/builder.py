"""From a deletion task's record to its rows."""

from dataclasses import replace
from functools import cache
from random import Random

from psyling_data.catalog import TaskSpec
from psyling_data.grammar.generate import generate
from psyling_data.grammar.rules import read_grammar
from psyling_data.studies.deletion.any_design import any_constituent_trials
from psyling_data.studies.deletion.design import np_trials, with_varied_openings
from psyling_data.studies.deletion.released_tasks import (
    ambiguity_rows,
    meaningless_rows,
    paper_tree_rows,
    parallel_rows,
)
from psyling_data.studies.deletion.released_trials import trial_rows
from psyling_data.studies.deletion.rows import DeletionRow, deletion_rows
from psyling_data.studies.deletion.tree_design import demonstration_groups, sentences_by_depth, tree_trials
from psyling_data.text.language import Language, load_language
from psyling_data.text.language_files import LANGUAGES
from psyling_data.text.sentence import Sentence
from psyling_data.treebank.pool import treebank_pool

GRAMMAR_POOL_SIZE = 3000
TWIN_POOL_SIZE = 4000
OTHER_POOL_SIZE = 800  # for the dissociation tests


@cache
def grammar_pool(code: str, seed: int, nonsense: bool = False) -> list[Sentence]:
    language = load_language(code)
    return generate(read_grammar(LANGUAGES / code), language, GRAMMAR_POOL_SIZE, seed, nonsense)


def twin_pool(code: str, seed: int) -> list[Sentence]:
    grammar = read_grammar(LANGUAGES / code)
    return generate(replace(grammar, constructions=grammar.twins), load_language(code), TWIN_POOL_SIZE, seed)


def _needs_comma(sentence: Sentence, language: Language) -> bool:
    """Several words stand before the subject or before a second clause. Our sentences have no punctuation."""
    assert sentence.tree
    first, *rest = sentence.tree
    return len(first.leaves()) > 1 and any(node.label() in {"NP", *language.clause_labels} for node in rest)


def _any_constituent_rows(code: str, seed: int, random: Random) -> list[DeletionRow]:
    language = load_language(code)
    pools = twin_pool(code, seed), generate(read_grammar(LANGUAGES / code), language, OTHER_POOL_SIZE, seed)
    twins, others = ([sentence for sentence in pool if not _needs_comma(sentence, language)] for pool in pools)
    return deletion_rows(any_constituent_trials(twins, language.outline, others, language, random), code)


def rows_from_pool(
    pool: list[Sentence], design: str, code: str, seed: int, demonstrations: int | None
) -> list[DeletionRow]:
    random = Random(key := f"{design} {seed}")
    if design == "trees":
        trials = tree_trials(sentences_by_depth(pool, random), demonstration_groups(pool), demonstrations, key)
        return deletion_rows(trials, code, with_gains=False)
    if design == "any":  # a treebank is too small for outlines, so its twins share only their length
        return deletion_rows(any_constituent_trials(pool, len, pool, load_language(code), random), code)
    return deletion_rows(np_trials(pool, load_language(code), random), code)


@cache
def _rows(sentences: str, design: str, code: str, seed: int, demonstrations: int | None) -> list[DeletionRow]:
    random = Random(key := f"{design} {seed}")
    match sentences:
        case "trials":
            return trial_rows(code)
        case "parallel":
            return parallel_rows(code, random)
        case "meaningless":
            return meaningless_rows(code, random)
        case "ambiguous":
            return ambiguity_rows(random)
        case "paper":
            return paper_tree_rows(code, demonstrations, key)
        case "grammar" if design == "any":
            return _any_constituent_rows(code, seed, random)
        case "nonsense":
            tests = with_varied_openings(grammar_pool(code, seed, nonsense=True))
            return deletion_rows(np_trials(grammar_pool(code, seed), load_language(code), random, tests), code)
    pool = grammar_pool(code, seed) if sentences == "grammar" else treebank_pool(code)
    return rows_from_pool(pool, design, code, seed, demonstrations)


def rows(task: TaskSpec, seed: int) -> list[DeletionRow]:
    """A task and its _choice task have the same rows, but for a tree task's number of demonstrations."""
    return _rows(task.sentences, task.design, task.language, seed, task.demonstrations)


def row_type(task: TaskSpec) -> type:
    return DeletionRow
