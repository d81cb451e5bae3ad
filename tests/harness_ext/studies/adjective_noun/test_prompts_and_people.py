"""The choice of prompts, and the rows of people on the rated pairs."""

import numpy as np
import pytest
from scipy.stats import pearsonr, spearmanr
from support import ROOT, ScriptedLM, evaluate, psyling, signature

from psyling.results.finding import find_results
from psyling.scoring.signature import short_hash
from psyling.scoring.study import scorer_for
from psyling.studies.adjective_noun.prompts import LEAD_INS
from psyling_data.catalog import task_spec
from psyling_data.errors import PsylingError
from psyling_data.standard import standards

RATED, CROSSED = "adj_noun_sensibility", "adj_noun_contrast"
CEILING, VECCHI = "other raters, as a ceiling", "Vecchi et al.'s participants (forced choices; 9,895 of 9,907 pairs)"
published = pytest.mark.usefixtures("published_data")


class Listens(ScriptedLM):
    def loglikelihood(self, requests):
        self.contexts = [request.args[0] for request in requests]
        return [(-1.0, False)] * len(requests)


@pytest.mark.parametrize("task", [CROSSED, RATED], indirect=True)
@pytest.mark.parametrize("name", [None, "article"])
def test_the_chosen_prompt_starts_every_request_and_is_in_the_signature(task, name):
    results = evaluate(lm := Listens(None), task, limit=2, metadata={"adj_noun_prompt": name} if name else None)
    lead_in, prompt = LEAD_INS[name or "likely"], signature(results, task)["prompt"]
    assert {context[: len(lead_in)] for context in lm.contexts} == {lead_in}
    assert prompt == (f"{name}-{short_hash(lead_in)}" if name else "likely-4bcada49")


def test_an_unknown_prompt_is_refused():
    with pytest.raises(PsylingError, match="one of likely, sense"):
        evaluate(Listens(None), CROSSED, metadata={"adj_noun_prompt": "pirate"})


@published
def test_vecchi_s_scores_correlate_with_the_ratings_as_the_reference_says():
    scorer = scorer_for(task_spec(RATED))
    shared = np.array([(r.score, scorer.rows[r.test]["rating"]) for r in scorer.released_people[VECCHI]])
    assert (len(shared), pearsonr(*shared.T).statistic) == pytest.approx((9895, 0.681), abs=0.000501)
    for task in (RATED, f"{RATED}_rating", f"{RATED}_generate"):
        people = {baseline.who: baseline for baseline in standards()[task].baselines if baseline.kind == "people"}
        assert people[VECCHI].value("spearman") == pytest.approx(spearmanr(*shared.T).statistic, abs=1e-4)
        assert people[VECCHI].value("partial_spearman") < people[CEILING].value("partial_spearman")


def test_the_partial_ceiling_is_what_the_true_values_score():
    """Here most of a rating is the noun's frequency, so the plain ceiling is far too high for the partial score."""
    random = np.random.default_rng(0)
    zipfs, meanings = random.normal(size=(2, 4000))
    truth = 2 * zipfs + meanings
    rows = [
        {"id": n, "adjective_id": n // 10, "adjective": "odd", "noun": "thing", "agreement": "high"}
        | {"adjective_zipf": 1, "noun_zipf": zipfs[n], "ratings": list(own), "rating": own.mean()}
        for n, own in enumerate(truth[:, None] + random.normal(0, 3, (4000, 8)))
    ]
    scorer = scorer_for(task_spec(RATED), rows)
    perfect = scorer.measures(list(map(scorer.scored, rows, truth)))
    ceiling = scorer.ceilings(perfect)[CEILING]
    assert ceiling["partial_spearman"].value == pytest.approx(perfect["partial_spearman"].value, abs=0.02)
    assert ceiling["spearman"].value - ceiling["partial_spearman"].value > 0.15


@published
def test_baselines_and_a_run_s_table_show_people(capsys):
    from psyling.cli.score_table import print_scores

    assert VECCHI in psyling("baselines", RATED).stdout
    print_scores(find_results([ROOT / "results/openai-community__gpt2" / f"{RATED}.psyling.parquet"]))
    assert f"({CEILING})" in capsys.readouterr().out
