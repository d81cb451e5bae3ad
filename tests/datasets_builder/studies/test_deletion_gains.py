"""Shortcuts earn nothing and the right phrase earns much."""

import pytest
from support import deletion_tests, each_task, rows_from, summarise

from psyling.studies.deletion.items import DeletionTest
from psyling.studies.deletion.shortcuts import OTHER_RULES, POSITION_RULES
from psyling_data.catalog import task_spec
from psyling_data.text.language import load_language
from psyling_data.text.spans import all_spans, delete

TWO_ONE_ONE = "(S (NP (DT the) (NN dog)) (VP (VBD chased) (NP (PRP it))))"
ONE_ONE_TWO = "(S (NP (PRP she)) (VP (VBD fed) (NP (DT a) (NN cat))))"
LONGER = "(S (NP (DT the) (NN dog)) (VP (VBD saw) (NP (DT a) (NN cat))))"


def test_structure_gain_by_hand():
    first, second, _, alone = map(DeletionTest, rows_from(TWO_ONE_ONE, ONE_ONE_TWO, ONE_ONE_TWO, LONGER))

    def gain(test, answer):
        return test.score(tuple(answer.split())).structure_gain

    assert gain(first, "chased it") == 1 - 0
    assert gain(first, "the dog") == 1 - 1
    assert gain(first, "the") == 0 - 1
    assert gain(second, "she") == 1 - 1 / 2
    assert gain(second, "fed a cat") == 0  # one word earns nothing
    assert gain(second, "fed cat") == gain(second, "she sang") == 0
    assert gain(alone, "the dog saw") == 0


@pytest.mark.slow
@each_task(design="any np")
def test_a_fixed_position_gains_exactly_nothing(task):
    tests = deletion_tests(task)
    for length in {len(test.row["units"]) for test in tests}:
        group = [test for test in tests if len(test.row["units"]) == length]
        for span in all_spans(length):
            records = [test.score(delete(test.row["units"], span)) for test in group]
            assert sum(record.structure_gain for record in records) == pytest.approx(0, abs=1e-9)
            assert sum(record.analogy_gain or 0 for record in records) == pytest.approx(0, abs=1e-9)


def oracle(test):
    """Deletes a phrase of the demonstrated type, or failing that one with its label."""
    row = test.row
    demonstrated = row["demonstration_label"], row["demonstration_parent_label"]
    phrases = zip(row["labels"], row["parent_labels"], row["constituents"], strict=True)
    _, _, span = max(phrases, key=lambda p: (p[:2] == demonstrated, p[0] == demonstrated[0], p[2][1] - p[2][0]))
    return delete(row["units"], span)


@pytest.mark.slow
@each_task(design="any np", sentences="grammar nonsense treebank")
def test_the_right_phrase_earns_a_large_gain(task):
    metrics = summarise([test.score(oracle(test)) for test in deletion_tests(task)], task)
    assert metrics["constituent_rate"].value == metrics["node_rule"].value == 1
    assert metrics["structure_gain"].value > 0.3
    if task_spec(task).design == "any":
        assert metrics["analogy_gain"] == metrics["hit_rate"] == (1, 0)


def test_what_the_shortcuts_answer():
    [test] = map(DeletionTest, rows_from("(S (NP (DT the) (NN dog)) (VP (VBD sat) (PP (IN on) (NP (DT a) (NN mat)))))"))
    answers = {name: " ".join(rule(test)) for name, rule in (POSITION_RULES | OTHER_RULES).items()}
    assert answers["delete the first 2"] == answers["keep the last 4"] == "sat on a mat"
    assert answers["delete the last 1"] == answers["keep the first 5"] == "the dog sat on a"
    assert answers["copy the demonstration's position"] == "the dog a mat"
    assert answers["delete from the first preposition or article"] == "the dog sat"
    assert answers["delete from the last preposition or article"] == "the dog sat on"


@pytest.mark.parametrize(
    ("code", "sentence", "shown", "span", "answer"),
    [
        ("en", "the dog jumped on a box by the barn", "my aunt left", [0, 2], "jumped on a box by the barn"),
        ("en", "the dog jumped on a box by the barn", "we fed an old goat", [2, 5], "the dog jumped on a box by"),
        ("en", "the dog jumped on a box by the barn", "we sat in tents", [2, 4], "the dog jumped on a box"),
        ("en", "the dog jumped on a box by the barn", "we ate fresh bread", [1, 4], "the dog"),
        ("en", "the dog ate fresh fish", "we ate fresh bread", [1, 4], ""),
        ("zh", "我哥哥买了一本书", "那个孩子睡了", [0, 4], "买了一本书"),
    ],
)
def test_what_the_cue_rule_answers(code, sentence, shown, span, answer):
    [row], units = rows_from(LONGER), load_language(code).units
    row |= {"language": code, "units": units(sentence), "demonstration": shown, "demonstration_span": span}
    assert (OTHER_RULES["the cue rule"](DeletionTest(row)) or ()) == units(answer)
