import pytest
from support import ROOT

from psyling.results.result import read_result
from psyling_leaderboard.figures.garden_path import mean_effects


@pytest.mark.slow
@pytest.mark.usefixtures("published_data")
def test_a_model_s_order_of_the_constructions_stands_beside_people_s():
    result = read_result(ROOT / "results/openai-community__gpt2/garden_path_sap.psyling.parquet")
    models, people = mean_effects({"gpt2": result}).values()
    bits, milliseconds = models["gpt2: npz > mvrr > nps"], people["people: mvrr > npz > nps"]
    assert [dot.value for dot in bits.values()] == pytest.approx([3.0246, 2.3217, 6.9544], abs=1e-3)
    assert [dot.value for dot in milliseconds.values()] == pytest.approx([202, 64, 150], abs=1)
