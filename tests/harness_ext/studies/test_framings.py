"""`psyling framings`, for the studies other than deletion."""

import json

import pytest
from support import DISTILGPT2, psyling, refusal

from psyling.scoring.study import metrics_of, study_of
from psyling.stats.estimates import Estimate
from psyling.studies.framings import Framed, framings_of, ranges
from psyling_data.catalog import catalog

WITH_ONE_PROMPT = ("adj_noun_sensibility_rating", "adj_noun_sensibility_generate", "pp_attachment_ewt")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("task", "names", "metric"),
    [
        ("adj_noun_contrast", ["likely", "sense", "sentence", "article"], "noun_acc"),
        ("pp_attachment", ["balanced", "paper"], "label_noun_rate"),
    ],
)
def test_each_prompt_is_run(task, names, metric):
    found = json.loads(psyling("framings", task, "--model", DISTILGPT2, "--limit", 8, "--json").stdout)
    assert list(found["framings"]) == names
    assert all(f"|prompt:{name}-" in row["signature"] for name, row in found["framings"].items())
    values = [row[metric]["value"] for row in found["framings"].values()]
    assert found["range"][metric] == pytest.approx(max(values) - min(values))


@pytest.mark.parametrize("task", [*WITH_ONE_PROMPT, "garden_path_mvrr"])
def test_a_task_without_a_choice_is_refused_before_a_model_loads(task):
    assert refusal(psyling("framings", task, "--model", "no/such")) == f"{task} has no choice of prompts"


def test_every_other_task_with_the_option_has_something_to_show():
    for task in catalog().values():
        if study_of(task).prompt_option and not task.name.startswith(WITH_ONE_PROMPT):
            assert metrics_of(task).keys() & set(framings_of(task).metrics), task.name


def test_one_value_has_no_range():
    framed = {name: Framed({"acc": Estimate(value, None)}, "") for name, value in {"a": 0.5, "b": None}.items()}
    assert ranges(framed) == {"acc": None}
