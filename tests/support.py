"""What several test modules share."""

import threading
from contextlib import contextmanager
from functools import cache
from http.server import ThreadingHTTPServer
from pathlib import Path

import lm_eval
import pytest
from lm_eval.api.instance import Instance
from lm_eval.api.model import LM
from nltk import Tree
from typer.testing import CliRunner

from psyling.cli.app import app
from psyling.lmeval.plugin import task_manager
from psyling.scoring.study import scorer_for
from psyling.studies.deletion.items import DeletionTest
from psyling_data.build import STANDARD_SEED, build_rows
from psyling_data.catalog import catalog, task_spec
from psyling_data.errors import PsylingError
from psyling_data.studies.deletion.design import Demonstration, Trial
from psyling_data.studies.deletion.rows import deletion_rows
from psyling_data.text.language import load_language
from psyling_data.text.sentence import sentence_from_tree
from psyling_data.treebank.reader import Malformed, parse_tree, tree_texts

ROOT = Path(__file__).parents[1]
SMOLLM = "HuggingFaceTB/SmolLM2-135M-Instruct"
DISTILGPT2 = "distilbert/distilgpt2"
GPT2 = "openai-community/gpt2"
BERT = "google-bert/bert-base-uncased"
FLAN_T5 = "google/flan-t5-small"


def each_task(**fields):
    """A field may name several values, with spaces between them."""
    fields = {"readout": "generation surprisal", "study": "deletion"} | fields
    names = [
        r.name
        for r in catalog().values()
        if all(str(getattr(r, field)) in value.split() for field, value in fields.items())
    ]
    assert names
    return pytest.mark.parametrize("task", names, indirect=True)


def rows_of(task, seed=STANDARD_SEED):
    return build_rows(task_spec(task), seed)


@cache
def deletion_tests(task, seed=STANDARD_SEED):
    return [DeletionTest(row) for row in rows_of(task, seed)]


@cache
def _scorer(task):
    return scorer_for(task_spec(task))


def summarise(records, task="constituency_deletion_en"):
    scorer = _scorer(task)
    return {metric: measure.estimate for metric, measure in scorer.measures(records).items()}


def psyling(*arguments):
    """The command, in this process: its exit code or error, and what it printed."""
    return CliRunner().invoke(app, list(map(str, arguments)))


def parse(bracketed, language="en"):
    return sentence_from_tree(Tree.fromstring(bracketed), load_language(language), "")


def rows_from(*bracketed):
    """Tests whose demonstration deletes an NP under a VP."""
    shown = parse("(S (NP (PRP we)) (VP (VBD fed) (NP (DT the) (NNS ducks))))")
    demonstration = Demonstration(shown, next(phrase for phrase in shown.phrases if phrase.type == ("NP", "VP")))
    return deletion_rows([Trial(parse(tree), demonstration, "child") for tree in bracketed], "en")


def evaluate(model, *tasks, metadata=None, **options):
    manager = task_manager(metadata)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("lm_eval.evaluator.add_env_info", lambda results: None)  # it runs pip, which takes seconds
        return lm_eval.simple_evaluate(model=model, tasks=list(tasks), task_manager=manager, **options)


def scores(results, task):
    return {key.removesuffix(",none"): value for key, value in results["results"][task].items() if "," in key}


def signature(results, task):
    return dict(field.split(":") for field in results["configs"][task]["metadata"]["signature"].split("|"))


class ScriptedLM(LM):
    """Gives each test the answer that a function of its row names."""

    def __init__(self, answer):
        super().__init__()
        self.answer = answer

    def generate_until(self, requests):
        return [self.answer(request.doc) for request in requests]

    def loglikelihood(self, requests):
        def fits(request):
            units = load_language(request.doc["language"]).units
            return units(request.args[1]) == units(self.answer(request.doc))

        return [(-1.0 if fits(request) else -10_000.0, False) for request in requests]

    def loglikelihood_rolling(self, requests):
        raise NotImplementedError


@contextmanager
def serving(handler):
    """A loopback server's URL."""
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def likelihood_requests(pairs):
    return [Instance("loglikelihood", {}, tuple(pair), 0) for pair in pairs]


def assert_same_scores(found, expected, nats=1e-3):
    assert [value for value, _ in found] == pytest.approx([value for value, _ in expected], abs=nats)
    assert [is_greedy for _, is_greedy in found] == [is_greedy for _, is_greedy in expected]


def refusal(done):
    """The one line with which a command refused."""
    assert isinstance(done.exception, PsylingError), (done.exception, done.output)
    assert "\n" not in str(done.exception)
    return str(done.exception)


def read_trees(text):
    found = tree_texts(text.splitlines(keepends=True))
    return [one if isinstance(one, Malformed) else parse_tree(*one) for one in found]
