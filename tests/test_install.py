"""Each way of installing, in a new environment that borrows only our dependencies from this one."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
USE = """
import importlib.util, lm_eval
from lm_eval.tasks import TaskManager
assert not any(map(importlib.util.find_spec, ["tasks", "tests", "leaderboard"]))
results = lm_eval.simple_evaluate(model="dummy", tasks=["constituency_deletion"], limit=1)
print(sorted(results["results"]))
"""


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


@pytest.mark.parametrize("how", ["wheel", "editable", "git"])
def test_one_install_is_enough(how, tmp_path):
    checkout, borrowed, elsewhere = tmp_path / "checkout", tmp_path / "b/site-packages", tmp_path / "elsewhere"
    shutil.copytree(ROOT, checkout, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    borrowed.mkdir(parents=True)
    elsewhere.mkdir()
    for path in Path(sysconfig.get_path("purelib")).iterdir():
        if "psyling" not in path.name:
            (borrowed / path.name).symlink_to(path)
    venv.create(tmp_path / "env")
    python, psyling = tmp_path / "env/bin/python", tmp_path / "env/bin/psyling"
    (next(tmp_path.glob("env/lib/*/site-packages")) / "_borrowed.pth").write_text(str(borrowed))

    pip = [python, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]
    if how == "wheel":
        run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=checkout)
        run(*pip, *tmp_path.glob("*.whl"), cwd=elsewhere)
    elif how == "git":
        for arguments in ("init", "add .", "-c user.name=a -c user.email=a@example.org commit -m a"):
            run("git", *arguments.split(), cwd=checkout)
        run(*pip, f"git+{checkout.as_uri()}", cwd=elsewhere)
    else:
        run(*pip, "-e", checkout, cwd=elsewhere)
    if how != "editable":
        shutil.rmtree(checkout)

    assert "['constituency_deletion', 'constituency_deletion_en', 'constituency_deletion_zh']" in run(
        python, "-c", USE, cwd=elsewhere
    )
    assert "constituency_deletion_treebank_np_zh_choice" in run(psyling, "list", cwd=elsewhere)
    folder = Path(run(psyling, "path", cwd=elsewhere).strip())
    assert folder.is_relative_to(tmp_path)
    assert (folder / "deletion/constituency_deletion.yaml").exists()

    if how == "editable":
        checkout.rename(tmp_path / "moved")
        assert run(python, "-c", "import lm_eval.models, lm_eval.evaluator; print('fine')", cwd=elsewhere) == "fine\n"
