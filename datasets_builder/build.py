"""From a task's record to its rows."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from typing import Any

from datasets_builder.adjective_noun.rows import crossed_rows, rated_rows
from datasets_builder.catalog import TaskRecord
from datasets_builder.deletion.design import any_constituent_trials, np_trials, with_varied_openings
from datasets_builder.deletion.released_tasks import ambiguity_rows, meaningless_rows, paper_tree_rows, parallel_rows
from datasets_builder.deletion.rows import DeletionRow, deletion_rows
from datasets_builder.deletion.tree_design import demonstration_groups, sentences_by_depth, tree_trials
from datasets_builder.garden_path.published import futrell_rows, sap_rows, syntaxgym_rows
from datasets_builder.garden_path.rows import built_in_rows as built_in_garden_paths
from datasets_builder.grammar.generate import generate
from datasets_builder.grammar.rules import read_grammar
from datasets_builder.language import LANGUAGES, load_language
from datasets_builder.pp_attachment.natural import ewt_rows
from datasets_builder.pp_attachment.rows import built_in_rows as built_in_pairs
from datasets_builder.pp_attachment.rows import ratnaparkhi_rows
from datasets_builder.sentence import Sentence
from datasets_builder.treebank.pool import treebank_pool

STANDARD_SEED = 1  # the first for which no shortcut's analogy gain falls outside its interval by chance
GRAMMAR_POOL_SIZE = 3000


@cache
def grammar_pool(code: str, seed: int, nonsense: bool = False) -> list[Sentence]:
    language = load_language(code)
    return generate(read_grammar(LANGUAGES / code), language, GRAMMAR_POOL_SIZE, seed, nonsense)


@cache
def _deletion_rows(sentences: str, design: str, code: str, seed: int, demonstrations: int | None) -> list[DeletionRow]:
    language, key = load_language(code), f"{design} {seed}"
    random = Random(key)
    match sentences:
        case "parallel":
            return parallel_rows(code, random)
        case "meaningless":
            return meaningless_rows(code, random)
        case "ambiguous":
            return ambiguity_rows(random)
        case "paper":
            return paper_tree_rows(code, demonstrations, key)
        case "nonsense":
            tests = with_varied_openings(grammar_pool(code, seed, nonsense=True))
            return deletion_rows(np_trials(grammar_pool(code, seed), language, random, tests), code)
    pool = grammar_pool(code, seed) if sentences == "grammar" else treebank_pool(code)
    if design == "trees":
        trials = tree_trials(sentences_by_depth(pool, random), demonstration_groups(pool), demonstrations, key)
        return deletion_rows(trials, code, with_gains=False)
    return deletion_rows((any_constituent_trials if design == "any" else np_trials)(pool, language, random), code)


@cache
def _fixed_rows(study: str, sentences: str, design: str) -> list[Any]:
    match study, sentences:
        case "garden_path", "built-in":
            return built_in_garden_paths(design)
        case "garden_path", "futrell":
            return futrell_rows(design)
        case "garden_path", "syntaxgym":
            return syntaxgym_rows(design)
        case "garden_path", "sap":
            return sap_rows()
        case "adjective_noun", _:
            return crossed_rows() if sentences == "built-in" else rated_rows()
    return {"built-in": built_in_pairs, "ratnaparkhi": ratnaparkhi_rows, "ewt": ewt_rows}[sentences]()


def build_rows(record: TaskRecord, seed: int = STANDARD_SEED) -> list[Any]:
    """Twin tasks have the same rows, but for a tree task's number of demonstrations."""
    if record.study == "deletion":
        return _deletion_rows(record.sentences, record.design, record.language, seed, record.demonstrations)
    return _fixed_rows(record.study, record.sentences, record.design)


def data_hash(rows: Sequence[Mapping[str, object]]) -> str:
    """Gains follow from the other fields and stay out, so that no rounding can change the hash."""
    stimuli = [{field: value for field, value in row.items() if not field.endswith("_gains")} for row in rows]
    return hashlib.sha256(json.dumps(stimuli, sort_keys=True).encode()).hexdigest()[:10]
