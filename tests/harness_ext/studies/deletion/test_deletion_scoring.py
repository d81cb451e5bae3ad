import math
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import rows_from, summarise

from psyling.scoring.study import scorer_for
from psyling.studies.deletion.items import DeletionTest
from psyling_data.catalog import task_spec
from psyling_data.errors import PsylingError

SAT = "(S (NP (DT the) (NN dog)) (VP (VBD sat) (PP (IN on) (NP (DT the) (NN mat))) (NP (DT all) (NN day))))"


def one_test(tree):
    return DeletionTest(rows_from(tree)[0])


@given(st.lists(st.sampled_from("abc"), min_size=6, max_size=6), st.lists(st.sampled_from("abc"), max_size=7))
def test_classification_agrees_with_trying_every_alignment(words, answer):
    test = one_test("(S (NP (X {}) (X {})) (VP (X {}) (PP (X {}) (NP (X {}) (X {})))))".format(*words))
    deleted = [
        set(range(6)) - set(kept)
        for kept in combinations(range(6), len(answer))
        if [words[index] for index in kept] == answer and 0 < len(answer) < 6
    ]
    constituent = any(gap in ({0, 1}, {2, 3, 4, 5}, {3, 4, 5}, {4, 5}) for gap in deleted)
    record = test.score(tuple(answer))
    assert record.constituent_rate == constituent
    assert record.nonconstituent_rate == (bool(deleted) and not constituent)
    assert record.invalid_rate == (not deleted)


def test_an_answer_counts_once_among_candidates_and_for_each_of_its_spans_in_chance():
    test = one_test("(S (NP (PRP we)) (VP (VBD had) (VP (VBN had) (NP (NN tea)))))")
    assert sorted(test.candidates.values()) == sorted(
        ["had had tea", "had tea", "tea", "We had tea", "We tea", "We", "We had", "We had had"]
    )
    assert test.chance_rate == 4 / 9
    assert one_test("(S (NP (X a) (X b)) (VP (X a) (X c) (X d)))").chance_rate == 3 / 14  # "a c d" has two spans


@pytest.mark.parametrize(
    ("answer", "node", "parent", "weight"),
    [
        ("the dog sat on all day", 1, 0, 1),
        ("the dog sat all day", 0, 1, 1),
        ("the dog", 0, 0, 1),
        ("the dog sat on the mat", 0, 0, 0),  # fits both
        ("the dog sat", 0, 0, 0),  # no constituent
    ],
)
def test_node_and_parent_rules(answer, node, parent, weight):
    record = one_test(SAT).score(tuple(answer.split()))
    assert (record.node_rule, record.parent_rule, record.rule_weight) == (node, parent, weight)


def test_rules_are_missing_when_no_deletion_tells_them_apart():
    metrics = summarise([one_test(SAT).score(None)])
    assert metrics["node_rule"] == metrics["analogy_gain"] == (None, None)
    assert metrics["invalid_rate"] == (1, None)


def test_choice_metrics_are_expectations():
    test = one_test(SAT)
    mass = {"The dog sat all day": 0.3, "The dog sat": 0.1}
    record = test.score_likelihoods([math.log(mass[a]) if a in mass else -math.inf for a in test.candidates.values()])
    assert (record.valid_mass, record.constituent_rate, record.nonconstituent_rate) == pytest.approx((0.4, 0.75, 0.25))


@pytest.mark.parametrize("value", [math.nan, -math.inf])
def test_a_broken_model_gets_no_score(value):
    scorer = scorer_for(task_spec("constituency_deletion_en_choice"), rows_from(SAT))
    with pytest.raises(PsylingError, match="log-likelihood"):
        scorer.record(scorer.rows[0], [(value, False)] * len(scorer.tests[0].candidates), chat=False)
