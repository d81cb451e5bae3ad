from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest
from nltk import Tree
from support import ScriptedLM, each_task, evaluate, psyling, refusal, rows_of, scores, signature

from psyling.scoring.study import scorer_for
from psyling.studies.deletion.tree_shape import averaged_tree, mean_size, shapes
from psyling_data.build import build_rows
from psyling_data.catalog import task_spec
from psyling_data.errors import PsylingError
from psyling_data.text.spans import delete

TREES = "constituency_trees_en"
SPANS = {
    "gold": lambda row: row["constituents"],
    "right": lambda row: [(start, len(row["units"])) for start in range(1, len(row["units"]))],
    "left": lambda row: [(0, end) for end in range(1, len(row["units"]))],
}


def deleting(kind):
    """Goes through the spans, twice each, so that the even and the odd demonstrations see the same."""
    return lambda row: delete(row["units"], SPANS[kind](row)[row["id"] % 48 // 2 % len(SPANS[kind](row))])


def metrics(answer, task=TREES):
    scorer = scorer_for(task_spec(task))
    records = [test.score(answer(test.row)) for test in scorer.tests.values()]
    return {name: measure.estimate.value for name, measure in scorer.measures(records).items()}


@each_task(design="trees")
def test_sixty_sentences_in_blocks_and_none_its_own_demonstration(task):
    for name in (task, f"{task}_choice"):
        rows, count = rows_of(name), task_spec(name).demonstrations
        assert [row["sentence_id"] for row in rows] == [number for number in range(60) for _ in range(count)]
        assert all(row["sentence"].casefold() != row["demonstration"].casefold() for row in rows)


def test_depths_take_turns():
    depths = [Tree.fromstring(row["tree"]).height() - 1 for row in rows_of(TREES)[::48]]
    assert depths == [3, 4, 5, 6, 7, 8] * 10


@pytest.mark.usefixtures("published_data")
def test_the_paper_s_whole_design_is_an_option():
    # 11 of the test sentences stand among the demonstrations, in 14 rows.
    assert len(build_rows(replace(task_spec("constituency_trees_paper_en"), demonstrations=None))) == 60 * 354 - 14


def test_deleting_the_gold_phrases_gains_and_branching_one_way_does_not():
    gold, right, left = (metrics(deleting(kind)) for kind in SPANS)
    assert (gold["explained_ratio"], gold["explained_ratio_held_out"]) == pytest.approx((1, 1))
    assert gold["tree_f1"] > 0.75
    assert gold["tree_f1_gain"] == pytest.approx(gold["tree_f1"] - max(right["tree_f1"], left["tree_f1"]))
    assert max(right["tree_f1_gain"], left["tree_f1_gain"]) == pytest.approx(0, abs=1e-9)
    for name in ("tree_f1", "explained_ratio", "balance"):
        assert (right[name], left[name]) == pytest.approx(
            (right[f"right_branching_{name}"], left[f"left_branching_{name}"])
        )
    assert right["balance"] * left["balance"] == pytest.approx(right["random_balance"]) == pytest.approx(1)


def test_held_out_halves_that_cross_explain_nothing_of_each_other():
    def crossing(row):
        start = row["id"] % 2
        return delete(row["units"], (start, start + 2)) if len(set(row["units"][:4])) == 4 else None

    found = metrics(crossing)
    assert (found["explained_ratio"], found["explained_ratio_held_out"]) == pytest.approx((0.5, 0))


def test_a_sentence_with_no_usable_answer_has_no_tree():
    nothing = metrics(lambda row: tuple(row["units"][1:]))
    assert (nothing["tree_coverage"], nothing["tree_f1_gain"]) == (0, 0)
    assert nothing["tree_f1"] is nothing["balance"] is nothing["explained_ratio"] is None
    half = metrics(lambda row: deleting("gold")(row) if row["sentence_id"] < 30 else None)
    assert (half["tree_coverage"], half["explained_ratio"]) == pytest.approx((0.5, 1))


def test_a_limit_gives_whole_trees_in_lm_eval():
    found = scores(evaluate(ScriptedLM(lambda row: " ".join(deleting("gold")(row))), TREES, limit=6 * 48), TREES)
    assert (found["tree_coverage"], found["explained_ratio"]) == pytest.approx((1, 1))
    assert found["tree_f1_gain"] > 0 < found["tree_f1_gain_stderr"]


def test_the_number_of_demonstrations_is_an_option_that_shows_in_the_signature():
    lm = ScriptedLM(lambda row: "")
    plain, three = (evaluate(lm, TREES, limit=6, metadata=options) for options in ({}, {"demonstrations": 3}))
    assert Counter(sample["doc"]["sentence_id"] for sample in three["samples"][TREES]) == {0: 3, 1: 3}
    assert signature(plain, TREES)["data"] != signature(three, TREES)["data"]
    with pytest.raises(PsylingError, match="demonstrations must be"):
        evaluate(lm, TREES, metadata={"demonstrations": 0})


def test_shapes_are_compared_over_the_sentences_that_have_an_implied_tree():
    scorer = scorer_for(task_spec(TREES))
    tests = [test for test in scorer.tests.values() if test.row["sentence_id"] < 12]
    found = shapes(scorer, [t.score(deleting("right")(t.row) if t.row["sentence_id"] < 6 else None) for t in tests])
    assert {kind: list(own) for kind, own in found.items()} == {
        kind: list(range(6)) for kind in ("implied", "gold", "random")
    }
    lengths = [len(row["units"]) for row in rows_of(TREES)[: 6 * 48 : 48]]
    sizes = [mean_size(found["implied"], size).value for size in ("depth", "width")]
    assert sizes == pytest.approx([fmean(lengths) - 1, 2])
    averaged = averaged_tree(found["implied"])
    assert averaged["RRRRR"] == pytest.approx(fmean(length > 5 for length in lengths))
    assert "LL" not in averaged
    for sentence, gold in found["gold"].items():
        tree = Tree.fromstring(rows_of(TREES)[48 * sentence]["tree"])
        tree.chomsky_normal_form(factor="left")
        tree.collapse_unary(collapsePOS=True, collapseRoot=True)
        assert gold.depth == tree.height() - 2


def test_the_shapes_command(tmp_path):
    def shapes_of(answer, *options):
        lines = (f"{row['sentence']},{' '.join(answer(row))}\n" for row in rows_of(TREES)[: 3 * 48])
        (tmp_path / "replies.csv").write_text("sentence,reply\n" + "".join(lines))
        return psyling("shapes", TREES, tmp_path / "replies.csv", *options)

    said = shapes_of(deleting("right"), "--figure", tmp_path / "trees.svg").stdout
    rows = {tuple(cells[:2]): cells[2:] for cells in map(str.split, said.splitlines())}
    assert rows["width", "implied"] == ["2.000", "±", "0.000"]
    assert float(rows["width", "gold"][3]) == pytest.approx(2 - float(rows["width", "gold"][0]))
    assert "width 2.0" in (tmp_path / "trees.svg").read_text()
    assert "no trees" in refusal(shapes_of(lambda row: row["units"][1:]))
    assert "a figure is one of" in refusal(shapes_of(deleting("right"), "--figure", tmp_path / "trees.csv"))
    assert "implies no trees" in refusal(psyling("shapes", "constituency_deletion_en", tmp_path))
