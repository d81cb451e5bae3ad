import os
import subprocess
import sys
from collections import Counter

import pytest
from nltk import Tree
from support import each_task, rows_of

from psyling_data.build import data_hash
from psyling_data.catalog import task_spec
from psyling_data.errors import PsylingError
from psyling_data.studies.deletion.builder import grammar_pool, rows_from_pool
from psyling_data.text.language import load_language

pytestmark = pytest.mark.slow


def test_another_process_builds_the_same_rows_and_imports_no_torch():
    code = (
        "import sys; from psyling_data import build, catalog; "
        "rows = build.build_rows(catalog.task_spec('constituency_deletion_zh'), 0); "
        "print(build.data_hash(rows), 'torch' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "7"}, text=True)
    assert output.split() == [data_hash(rows_of("constituency_deletion_zh", 0)), "False"]
    assert output.split()[0] != data_hash(rows_of("constituency_deletion_zh"))


@each_task(design="any np")
def test_whole_runs_of_different_sound_tests(task):
    rows = rows_of(task)
    language = load_language(rows[0]["language"])
    assert len(rows) == task_spec(task).size
    runs = range(28 if task_spec(task).sentences == "trials" else 30)
    assert Counter(run for run, _ in {(row["run"], row["sentence"]) for row in rows}) == dict.fromkeys(runs, 24)
    for row in rows:
        shown, (start, end) = language.units(row["demonstration"]), row["demonstration_span"]
        assert list(language.units(language.join(Tree.fromstring(row["tree"]).leaves()))) == row["units"]
        assert language.units(row["sentence"]) == tuple(row["units"]) != shown
        assert language.units(row["demonstration_result"]) == shown[:start] + shown[end:]
        assert 2 <= end - start < len(shown)
        assert row["demonstration_label"] not in language.clause_labels


@each_task(design="any")
def test_any_constituent_conditions(task):
    rows = rows_of(task)
    assert [row["condition"] for row in rows] == (["analogy"] * 4 + ["dissociation"] * 4 + ["analogy"] * 8) * 45
    for row in rows:
        label, parent = row["demonstration_label"], row["demonstration_parent_label"]
        has_both = (label, parent) in zip(row["labels"], row["parent_labels"], strict=True)
        assert label in row["labels"]
        assert parent in row["parent_labels"]
        assert has_both == (row["condition"] == "analogy") == bool(row["analogy_gains"])


@each_task(design="np", sentences="grammar nonsense treebank")
def test_np_conditions(task):
    rows = rows_of(task)
    assert [row["condition"] for row in rows] == ["child", "descendant", "child"] * 240
    for row in rows:
        assert (row["demonstration_label"], row["demonstration_parent_label"]) == ("NP", "VP")
        vps = list(Tree.fromstring(row["tree"]).subtrees(lambda node: node.label() == "VP"))
        assert any(np.label() == "NP" and len(np.leaves()) > 1 for vp in vps for np in vp.subtrees())
        is_child = any(np.label() == "NP" and 1 < len(np.leaves()) < len(vp.leaves()) for vp in vps for np in vp)
        assert is_child == (row["condition"] == "child")


@pytest.mark.parametrize("design", ["any", "np"])
@pytest.mark.parametrize("size", [0, 1, 20])
def test_too_few_sentences(design, size):
    with pytest.raises(PsylingError, match="too few"):
        rows_from_pool(grammar_pool("en", 0)[:size], design, "en", 0, None)
