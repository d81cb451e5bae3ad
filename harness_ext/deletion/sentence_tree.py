"""The tree that a model's deletions imply for any one sentence."""

from typing import Any

from lm_eval.api.instance import Instance

from datasets_builder.build import STANDARD_SEED
from datasets_builder.deletion.builder import grammar_pool
from datasets_builder.deletion.rows import deletion_rows
from datasets_builder.deletion.tree_design import demonstration_groups, tree_trials
from datasets_builder.errors import PsylingError
from datasets_builder.language import load_language
from datasets_builder.sentence import plain_sentence
from harness_ext.backend_view import BackendView
from harness_ext.deletion.items import DeletionTest, ItemRecord
from harness_ext.deletion.prompts import DeletionPrompt
from harness_ext.deletion.tree_drawing import Node, tree_of
from harness_ext.deletion.tree_metrics import SentenceTrees
from harness_ext.prompting import Prompting
from harness_ext.scorer import loglikelihoods
from harness_ext.stock_repairs import WithRepairs

UNITS = range(3, 41)  # the requests grow with the square of the length


def sentence_tests(text: str, code: str, demonstrations: int) -> list[DeletionTest]:
    language = load_language(code)
    sentence = plain_sentence(text, language)
    if len(sentence.units) not in UNITS:
        raise PsylingError(
            f"the sentence must have {UNITS[0]} to {UNITS[-1]} {language.unit}s, and has {len(sentence.units)}"
        )
    trials = tree_trials([sentence], demonstration_groups(grammar_pool(code, STANDARD_SEED)), demonstrations, "tree")
    return [DeletionTest(row) for row in deletion_rows(trials, code, with_gains=False)]


def choice_records(tests: list[DeletionTest], lm: Any, prompt: DeletionPrompt, chat: bool) -> list[ItemRecord]:
    prompting = Prompting(BackendView(lm), lm.apply_chat_template if chat else None)
    if not prompting.backend.gives_likelihoods():
        raise PsylingError(f"a tree needs log-likelihoods, which {prompting.backend.name} does not give")
    pairs = [pair for test in tests for pair in prompt.choices(test, prompting)]
    requests = [Instance("loglikelihood", {}, pair, 0, ("tree", 0, 1)) for pair in pairs]
    results = iter(WithRepairs(lm, {"tree"}).loglikelihood(requests))
    return [
        test.score_likelihoods(loglikelihoods([next(results) for _ in test.candidates], test.row["id"]))
        for test in tests
    ]


def implied_tree(tests: list[DeletionTest], lm: Any, prompt: DeletionPrompt, chat: bool) -> Node:
    return tree_of(SentenceTrees(tests[0], choice_records(tests, lm, prompt, chat)).pieces)
