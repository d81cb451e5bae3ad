import numpy as np
import pytest
from support import psyling, rows_of

from psyling.scoring.baselines import baseline_measures
from psyling.studies.garden_path.shortcuts import bag_of_words
from psyling_data.catalog import task_spec
from psyling_data.io.sources import load_source
from psyling_data.io.table import read_columns

BUILT_IN = [f"garden_path_{name}" for name in ("mvrr", "npz_transitivity", "npz_object", "nps")]


def test_what_the_ed_rule_and_the_classifier_pass():
    found = [baseline_measures(task_spec(task)) for task in BUILT_IN]
    ed_rule, classifier = (
        [own[who].measures["acc"].value for own in found]
        for who in ("words in -ed, per character", "a classifier that ignores word order")
    )
    assert (ed_rule[0], np.mean(ed_rule)) == pytest.approx((0.98, 0.69), abs=0.005)
    assert classifier == pytest.approx([1, 0.95, 1, 1])


def test_the_classifier_never_sees_its_own_item_s_conditions():
    first, *others = rows_of("garden_path_nps")[:20]
    before, after = (bag_of_words([row, *others]) for row in (first, first | {"prefixes": first["prefixes"][::-1]}))
    assert after[0] == pytest.approx(before[0][::-1])
    assert not np.allclose(after[1:], before[1:])


@pytest.mark.slow
@pytest.mark.usefixtures("published_data")
def test_the_ceiling_is_the_one_that_sap_publishes():
    table = read_columns(load_source("sap").fetch("plots/spr/noiseceiling_summary.csv"), "roi", others=True)
    [theirs] = [row for row in table if row["roi"] == "1"]
    published = {f"human_correlation_{name}": float(theirs[f"GPE_{name.upper()}"]) for name in ("mvrr", "nps", "npz")}
    published["human_correlation"] = np.mean(list(published.values()))
    kind, measures = baseline_measures(task_spec("garden_path_sap"))["other readers, as a ceiling"]
    assert kind == "people"
    assert {name: measure.value for name, measure in measures.items()} == pytest.approx(published, abs=5e-5)
    assert "0.821" in psyling("baselines", "garden_path_sap").stdout
