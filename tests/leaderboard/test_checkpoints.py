"""Training checkpoints on the site: their order, their curves and their chance."""

import csv
import re

import pytest
from made_up_runs import first, write_copy, write_run
from support import ROOT, psyling

from psyling.results.finding import find_results
from psyling.results.result import read_result
from psyling_leaderboard.figures import shared, trends
from psyling_leaderboard.models import models_of
from psyling_leaderboard.rankings import rankings_of

pytestmark = pytest.mark.slow

GPT2_NPS = ROOT / "results/openai-community__gpt2/garden_path_nps.psyling.parquet"


@pytest.fixture
def figures(monkeypatch):
    """Each caption with its figure as it is saved."""

    def drawn(folder):
        monkeypatch.setattr(shared, "figure_files", lambda draw, formats: {"svg": draw()})
        return dict(trends.trends(rankings_of(models_of(find_results([folder])))))

    return drawn


@pytest.mark.parametrize("right", [(200, 200, 200), (100, 300, 200)])
def test_checkpoints_stand_in_the_order_of_their_steps(tmp_path, right):
    names = [f"run/checkpoint-{step}" for step in (500, 1000, 10000)]
    for name, count in zip(names, right, strict=True):
        write_run(tmp_path / "runs", name, first(count))
    psyling("leaderboard", tmp_path / "runs", "--out", site := tmp_path / "site")
    for file in [site / "index.html", site / "adjective_noun.html", *site.glob("tables/*")]:
        text = file.read_text(encoding="utf-8").replace(r"\allowbreak{}", "")
        assert list(dict.fromkeys(re.findall(r"run/checkpoint-\d+", text))) == names


def test_one_task_of_a_group_has_its_curve_and_its_own_chance(tmp_path):
    for step in (0, 100):
        write_copy(tmp_path / "runs", GPT2_NPS, f"run@step{step}")
    psyling("leaderboard", tmp_path / "runs", "--out", site := tmp_path / "site")
    page, chance = (
        (site / "garden_path.html").read_text(encoding="utf-8"),
        read_result(GPT2_NPS).header.scores["chance_acc"],
    )
    assert "Score against training step" in page
    assert f"<td>{chance.value:.3f}</td>" in page
    assert not any("0.292" in file.read_text(encoding="utf-8") for file in site.rglob("*.html"))
    rows = csv.DictReader((site / "tables/all-scores.csv").read_text(encoding="utf-8-sig").splitlines())
    assert {row["task"] for row in rows} == {"garden_path_nps"}


@pytest.mark.parametrize(("runs", "note"), [(10, ""), (11, " Of 11 runs, these are the 10 that end highest.")])
def test_ten_runs_have_a_colour_each_and_a_whole_legend(tmp_path, figures, runs, note):
    for run in range(runs):
        for step in (0, 10, 10000):
            write_copy(tmp_path, GPT2_NPS, f"WIDE-MODEL-WITH-WARM-MOMENTUM-NO-{run}@step{step}")
    figure = figures(tmp_path)[f"Score against training step, with 95% intervals.{note}"]
    [axes], [legend] = figure.axes, figure.legends
    assert len({line.get_color() for line in axes.lines if line.get_linestyle() == "-"}) == 10
    figure.draw_without_rendering()
    assert 0 < legend.get_window_extent().x0 < legend.get_window_extent().x1 < figure.bbox.width
    places = axes.transData.transform([(step, 0) for step in (0, 10, 100, 1000)])[:, 0]
    assert places[0] < places[1]
    assert places[2] - places[1] == pytest.approx(places[3] - places[2])


def test_sizes_are_written_with_b_and_each_dot_is_named(tmp_path, figures):
    sizes = {"small": 10**8, "middle": 10**9, "large": 7 * 10**9}
    for name, parameters in sizes.items():
        write_copy(tmp_path, GPT2_NPS, name, parameters=parameters)
    [figure] = figures(tmp_path).values()
    figure.draw_without_rendering()
    [axes] = figure.axes
    assert [label.get_text() for label in axes.get_xticklabels()] == ["100M", "200M", "500M", "1B", "2B", "5B"]
    assert {text.get_text(): text.xy[0] for text in axes.texts} == sizes
    assert len({round(text.xyann[1], 2) for text in axes.texts}) == 3  # though their scores are the same
