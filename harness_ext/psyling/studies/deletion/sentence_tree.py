"""The tree that a model's deletions imply for any one sentence."""

from typing import Any

from lm_eval.api.instance import Instance

from psyling.lmeval.asking import likelihoods
from psyling.lmeval.backend_view import BackendView
from psyling.lmeval.prompting import Prompting
from psyling.scoring.scorer import loglikelihoods
from psyling.studies.deletion.items import DeletionTest, ItemRecord
from psyling.studies.deletion.prompts import DeletionPrompt
from psyling.studies.deletion.tree_drawing import Node, tree_of
from psyling.studies.deletion.tree_metrics import SentenceTrees
from psyling_data.build import STANDARD_SEED
from psyling_data.errors import PsylingError
from psyling_data.studies.deletion.builder import grammar_pool
from psyling_data.studies.deletion.rows import deletion_rows
from psyling_data.studies.deletion.tree_design import demonstration_groups, tree_trials
from psyling_data.text.language import load_language
from psyling_data.text.sentence import plain_sentence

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
    if not prompting.backend.can.likelihoods:
        raise PsylingError(f"a tree needs log-likelihoods, which {prompting.backend.name} does not give")
    pairs = [pair for test in tests for pair in prompt.choices(test, prompting)]
    requests = [Instance("loglikelihood", {}, pair, 0, ("tree", 0, 1)) for pair in pairs]
    results = iter(likelihoods(lm, requests))
    return [
        test.score_likelihoods(loglikelihoods([next(results) for _ in test.candidates], test.row["id"]))
        for test in tests
    ]


def implied_tree(tests: list[DeletionTest], lm: Any, prompt: DeletionPrompt, chat: bool) -> Node:
    return tree_of(SentenceTrees(tests[0], choice_records(tests, lm, prompt, chat)).pieces)
