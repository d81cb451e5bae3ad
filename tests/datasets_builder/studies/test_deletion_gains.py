"""Shortcuts earn nothing and the right phrase earns much."""

from statistics import fmean

import pytest
from support import deletion_tests, each_task, rows_from, summarise

from psyling.scoring.scorer import mean_of
from psyling.studies.deletion.items import DeletionTest
from psyling.studies.deletion.shortcuts import OTHER_RULES, POSITION_RULES, score_shortcuts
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


@each_task(design="any np")
def test_a_fixed_position_gains_exactly_nothing(task):
    tests = deletion_tests(task)
    for length in {len(test.row["units"]) for test in tests}:
        group = [test for test in tests if len(test.row["units"]) == length]
        for span in all_spans(length):
            records = [test.score(delete(test.row["units"], span)) for test in group]
            assert sum(record.structure_gain for record in records) == pytest.approx(0, abs=1e-9)
            assert sum(record.analogy_gain or 0 for record in records) == pytest.approx(0, abs=1e-9)


@each_task(design="any")
def test_every_shortcut_has_no_analogy_gain_within_its_interval(task):
    for name, records in score_shortcuts(deletion_tests(task)).items():
        gain = summarise(records, task)["analogy_gain"]
        assert abs(gain.value) <= 1.96 * gain.stderr, name


@pytest.mark.usefixtures("published_data")
def test_no_shortcut_is_paid_or_fined_over_many_draws():
    # One draw could hide a bias of 0.01, which is a quarter of a small model's gain.
    for name, rule in OTHER_RULES.items():
        draws = [deletion_tests("constituency_deletion_treebank_en", seed) for seed in range(15)]
        gains = [mean_of("analogy_gain", [t.score(rule(t)) for t in tests]).estimate.value for tests in draws]
        assert abs(fmean(gains)) < 0.007, name


def oracle(test):
    """Deletes a phrase of the demonstrated type, or failing that one with its label."""
    row = test.row
    demonstrated = row["demonstration_label"], row["demonstration_parent_label"]
    phrases = zip(row["labels"], row["parent_labels"], row["constituents"], strict=True)
    _, _, span = max(phrases, key=lambda p: (p[:2] == demonstrated, p[0] == demonstrated[0], p[2][1] - p[2][0]))
    return delete(row["units"], span)


@each_task(design="any np", sentences="grammar nonsense treebank")
def test_the_right_phrase_earns_a_large_gain(task):
    metrics = summarise([test.score(oracle(test)) for test in deletion_tests(task)], task)
    assert metrics["constituent_rate"].value == metrics["node_rule"].value == 1
    assert metrics["structure_gain"].value > 0.3
    assert "analogy_gain" not in metrics or metrics["analogy_gain"].value > 0.4


def test_what_the_shortcuts_answer():
    [test] = map(DeletionTest, rows_from("(S (NP (DT the) (NN dog)) (VP (VBD sat) (PP (IN on) (NP (DT a) (NN mat)))))"))
    answers = {name: " ".join(rule(test)) for name, rule in (POSITION_RULES | OTHER_RULES).items()}
    assert answers["delete the first 2"] == answers["keep the last 4"] == "sat on a mat"
    assert answers["delete the last 1"] == answers["keep the first 5"] == "the dog sat on a"
    assert answers["copy the demonstration's position"] == "the dog a mat"
    assert answers["delete from the first preposition or article"] == "the dog sat"
    assert answers["delete from the last preposition or article"] == "the dog sat on"
