import subprocess
import sysconfig
from pathlib import Path

import pytest

from psyling_data.catalog import catalog


def psyling(*arguments):
    command = [Path(sysconfig.get_path("scripts"), "psyling"), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def test_list_names_every_task_whole():
    assert set(catalog()) <= set(psyling("list").stdout.split())


@pytest.mark.slow
def test_grammar_prints_sentences_with_trees():
    lines = psyling("grammar", "en", "--sample", 3, "--trees").stdout.splitlines()
    assert [line.count("\t") for line in lines[:4]] == [2, 2, 2, 0]


@pytest.mark.slow
def test_baselines_prints_each_rule():
    output = psyling("baselines", "constituency_deletion_np_en").stdout
    assert "copy the demonstration's position" in output
    assert "0.000 ±" in output


@pytest.mark.slow
@pytest.mark.parametrize("arguments", [("baselines", "nope"), ("grammar", "nope")])
def test_an_unknown_name_gets_one_line(arguments):
    run = psyling(*arguments)
    assert run.returncode == 1
    assert len(run.stderr.splitlines()) == 1
    assert "'nope'" in run.stderr
