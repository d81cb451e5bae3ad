"""The code on a card gives psyling's scores."""

import re
import zlib

import pytest
from huggingface_hub import DatasetCard
from support import ScriptedLM, evaluate, psyling, rows_of, scores
from tiny_models import save_tiny

from psyling.scoring.recipes import recipes
from psyling.scoring.study import main_metrics
from psyling_data.catalog import task_spec

pytestmark = pytest.mark.slow

ROWS = 48


def code_in(text):
    return re.findall(r"```python\n(.*?)```", text, re.S)


def noise(*texts):
    return zlib.crc32("".join(texts).encode())


class Arbitrary(ScriptedLM):
    """Its answers hang on every character that it is given, so another prompt gives another score."""

    def __init__(self):
        super().__init__(None)

    @staticmethod
    def likelihood(context, continuation):
        """Word by word, so that it adds up as a model's does."""
        ends = [found.end() for found in re.finditer(r"\S+", continuation)]
        return -sum(1 + noise(context, continuation[:end]) % 4096 / 1024 for end in ends)

    @staticmethod
    def complete(context, stop):
        if asked := re.search(r"['“]([^“]*?)(', he would say '|”，他会说：“)$", context.rpartition("For ")[2]):
            units = asked[1].split() if " " in asked[1] else list(asked[1])
            return (" " * (" " in asked[1])).join(units[: 1 + noise(context, *stop) % len(units)])
        replies = {"Attachment:": ["Noun", "verb."], "Answer:": ["Yes", "no."], "Rating:": list("1357")}
        options = [*replies[context.split()[-1]], "perhaps"]
        return " " + options[noise(context, *stop) % len(options)]

    def loglikelihood(self, requests):
        return [(self.likelihood(*request.args), False) for request in requests]

    def generate_until(self, requests):
        return [self.complete(request.args[0], request.args[1]["until"]) for request in requests]


@pytest.mark.parametrize(
    "task",
    [
        *("constituency_deletion_np_en", "constituency_deletion_en_choice", "constituency_deletion_np_zh"),
        *("constituency_deletion_np_zh_choice", "constituency_deletion_paper_en_choice"),
        *("constituency_deletion_parallel_en_choice", "constituency_deletion_ambiguity_choice"),
        *(
            "pp_attachment",
            "pp_attachment_generate",
            "garden_path_nps",
            "garden_path_syntaxgym_mvrr",
            "garden_path_sap",
        ),
        *("garden_path_questions_nps", "garden_path_questions_nps_generate", "adj_noun_contrast"),
        *("adj_noun_sensibility", "adj_noun_sensibility_rating", "adj_noun_sensibility_generate"),
    ],
    indirect=True,
)
def test_a_recipe_gives_psyling_s_score(task):
    [(_, recipe)], metric = recipes([task_spec(task)]), main_metrics(task_spec(task))[0]
    exec(*code_in(recipe), card := {"loglikelihood": Arbitrary.likelihood, "complete": Arbitrary.complete})
    expected = scores(evaluate(Arbitrary(), task, limit=ROWS), task)[metric]
    assert expected != 0
    assert card["score"](task, rows_of(task)[:ROWS], metric) == pytest.approx(expected, abs=1e-9)


def test_a_card_alone_scores_a_model_as_psyling_does(tmp_path):
    psyling("build", "garden_path_nps", "--out", tmp_path / "data")
    text, model = DatasetCard.load(tmp_path / "data/README.md").text, save_tiny(tmp_path / "model")
    assert "0.292" not in text
    assert "| depends on the model |" in text
    _, asking, scoring = code_in(text)
    exec(asking.replace("openai-community/gpt2", model.as_posix()) + scoring, card := {})
    tiny = {"model_args": {"pretrained": str(model), "device": "cpu"}}
    found = evaluate("hf", "garden_path_nps", **tiny, limit=4)
    rows, expected = rows_of("garden_path_nps")[:4], scores(found, "garden_path_nps")
    assert card["score"]("garden_path_nps", rows, "acc") == expected["acc"]
    effects = [none - structural for none, structural, *_ in map(card["surprisals"], rows)]
    assert sum(effects) / 4 == pytest.approx(expected["effect_bits"], abs=1e-3)
    [reply] = evaluate("hf", "constituency_deletion_np_en", **tiny, limit=1)["samples"]["constituency_deletion_np_en"]
    context, settings = reply["arguments"][0]
    assert card["complete"](context.removeprefix("<|endoftext|>"), settings["until"]) == reply["resps"][0][0]


@pytest.mark.usefixtures("published_data")
def test_licences_have_the_hub_s_identifiers(tmp_path):
    psyling("build", "garden_path_nps,garden_path_futrell_mvrr,constituency_deletion_treebank_np_en", "--out", tmp_path)
    assert DatasetCard.load(tmp_path / "README.md").data.license == ["cc-by-3.0", "mit", "unknown"]
