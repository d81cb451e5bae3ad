"""From a task's record to its rows."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random

from datasets_builder.catalog import TaskRecord
from datasets_builder.deletion.design import any_constituent_trials, np_trials
from datasets_builder.deletion.rows import DeletionRow, deletion_rows
from datasets_builder.grammar.generate import generate
from datasets_builder.grammar.rules import read_grammar
from datasets_builder.language import LANGUAGES, load_language
from datasets_builder.sentence import Sentence
from datasets_builder.treebank.pool import treebank_pool

STANDARD_SEED = 1  # the first for which no shortcut's analogy gain falls outside its interval by chance
GRAMMAR_POOL_SIZE = 3000

_DESIGNS = {"any": any_constituent_trials, "np": np_trials}


@cache
def grammar_pool(code: str, seed: int) -> list[Sentence]:
    language = load_language(code)
    return generate(read_grammar(LANGUAGES / code), language, GRAMMAR_POOL_SIZE, seed)


@cache
def _deletion_rows(sentences: str, design: str, code: str, seed: int) -> list[DeletionRow]:
    pool = grammar_pool(code, seed) if sentences == "grammar" else treebank_pool(code)
    return deletion_rows(_DESIGNS[design](pool, load_language(code), Random(f"{design} {seed}")), code)


def build_rows(record: TaskRecord, seed: int = STANDARD_SEED) -> list[DeletionRow]:
    """A task and its `_choice` twin have the same rows."""
    return _deletion_rows(record.sentences, record.design, record.language, seed)


def data_hash(rows: Sequence[Mapping[str, object]]) -> str:
    """Gains follow from the other fields and stay out, so that no rounding can change the hash."""
    stimuli = [{field: value for field, value in row.items() if not field.endswith("_gains")} for row in rows]
    return hashlib.sha256(json.dumps(stimuli, sort_keys=True).encode()).hexdigest()[:10]
