"""`psyling tree`, `psyling framings`, and the framings themselves."""

import json
from xml.etree import ElementTree

import pytest
from nltk import Tree
from support import DISTILGPT2, ScriptedLM, evaluate, psyling, rows_of, signature

from psyling.studies.deletion.prompts import DeletionPrompt, framing_names
from psyling.studies.deletion.replies import read_reply
from psyling.studies.deletion.sentence_tree import implied_tree, sentence_tests
from psyling.studies.deletion.tree_drawing import as_brackets, as_svg
from psyling_data.errors import PsylingError

pytestmark = pytest.mark.slow

EN = "constituency_deletion_en"


@pytest.mark.parametrize("code", ["en", "zh"])
def test_six_framings_that_the_user_selects_and_the_signature_records(code):
    task, prompts = f"constituency_deletion_{code}", set()
    row = rows_of(task)[0]
    for name in framing_names(code):
        results = evaluate(ScriptedLM(lambda row: ""), task, limit=1, metadata={"framing": name})
        [[context, _]] = results["samples"][task][0]["arguments"]
        prompts.add(context)
        assert signature(results, task)["prompt"].startswith(f"{name}-completion-")
        assert all(row[field] in context for field in ("sentence", "demonstration", "demonstration_result"))
        prompt = DeletionPrompt(code, name)
        echo = (prompt.framing.story + prompt.framing.instruction).format_map(row)
        assert read_reply(f"{echo}\n{prompt.framing.reply_start}{row['units'][1]}{prompt.end_mark}", row) == (
            row["units"][1],
        )
    assert len(prompts) == 6


def test_an_unknown_framing_lists_the_known():
    with pytest.raises(PsylingError, match="alien"):
        evaluate(ScriptedLM(lambda row: ""), EN, metadata={"framing": "pirate"})


def test_framings_gives_a_model_s_spread():
    result = json.loads(psyling("framings", f"{EN}_choice", "--model", DISTILGPT2, "--limit", 2, "--json").stdout)
    rates = [row["constituent_rate"]["value"] for row in result["framings"].values()]
    assert len(set(rates)) == 6
    assert result["range"]["constituent_rate"] == pytest.approx(max(rates) - min(rates))


class DeletesPhrases(ScriptedLM):
    def loglikelihood(self, requests):
        return [(-1.0 if request.args[1][:-2] in self.answer else -1e4, False) for request in requests]


def test_the_tree_is_the_one_that_the_deletions_imply():
    lm = DeletesPhrases({"saw a cat", "The dog", "The dog saw"})
    root = implied_tree(sentence_tests("The dog saw a cat.", "en", 2), lm, DeletionPrompt("en"), chat=False)
    words = ["The", "dog", "saw", "a", "<cat> &"]
    assert as_brackets(root, words) == "((The dog) (saw (a <cat> &)))"
    texts = [element.text for element in ElementTree.fromstring(as_svg(root, words)).findall("{*}text")]
    assert sorted(texts) == sorted([*words, "0.33", "0.33", "0.33"])


@pytest.mark.parametrize(
    ("sentence", "leaves"), [("The dog's owner, Zoë, slept.", "The dog's owner Zoë slept"), ("猫睡了", "猫 睡 了")]
)
def test_tree_prints_and_draws_with_a_real_model(sentence, leaves, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = psyling("tree", sentence, "--model", DISTILGPT2, "--demonstrations", 2)
    assert Tree.fromstring(result.stdout.replace("(", "(X ")).leaves() == leaves.split()
    [picture] = tmp_path.glob("[!.]*")
    assert ElementTree.parse(picture).find("{*}title").text == result.stdout.strip()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Too short", "--model", DISTILGPT2], "3 to 40 words"),
        (["a b c", "--model", DISTILGPT2, "--out", "no/such/folder.svg"], "cannot write"),
        (["a b c", "--model", DISTILGPT2, "--chat"], "no chat template"),
        (["a b c", "--model", "./no/such/model"], "cannot load"),
    ],
)
def test_tree_refuses_in_one_line(arguments, message):
    error = psyling("tree", *arguments).exception
    assert isinstance(error, PsylingError)
    assert message in str(error)
