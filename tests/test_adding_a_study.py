"""Follows docs/adding-a-study.md in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
SOURCE_ROOTS = ("datasets_builder", "harness_ext", "leaderboard")
STEPS = """
import runpy, sys
from psyling.cli.app import app
sys.argv[1:] = ["agreement"]
runpy.run_module("psyling.pin_standards", run_name="__main__")
commands = ["run distilbert/distilgpt2 --tasks agreement --out runs", "leaderboard runs --out site"]
commands += ["build agreement --out data", "export runs --out items.csv", "survey agreement --out page"]
for command in commands:
    app(command.split(), standalone_mode=False)
import pandas, psyling
asked = psyling.run("distilbert/distilgpt2", "agreement", metadata={"lead": "Look. "})
assert "prompt:lead-" in asked.scores["signature"][0]
answers = pandas.DataFrame({"sentence": ["The key to the doors", "The keys to the door"], "reply": ["is", "are"]})
scores = psyling.score("agreement", answers).scores
assert (scores["value"][0], round(scores["low"][0], 3), scores["high"][0]) == (1, 0.158, 1)
"""


def test_five_new_files_make_a_study(tmp_path):
    for folder in (*SOURCE_ROOTS, "tasks"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    page = (ROOT / "docs/adding-a-study.md").read_text(encoding="utf-8")
    files = re.findall(r"^`(\S+\.(?:py|yaml))`.*?```\w+\n(.*?)```", page, re.S | re.M)
    assert len(files) == 5
    for name, content in files:
        assert not (tmp_path / name).exists()
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content, encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-c", STEPS],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(str(tmp_path / root) for root in SOURCE_ROOTS)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr[-2000:]
    assert "distilgpt2" in (tmp_path / "site/agreement.html").read_text(encoding="utf-8")
    assert '<button value="are">' in (tmp_path / "page/index.html").read_text(encoding="utf-8")
    assert "0.500 (always 'is')" in (tmp_path / "data/README.md").read_text(encoding="utf-8")
    assert "The keys to the door" in (tmp_path / "items.csv").read_text(encoding="utf-8")
