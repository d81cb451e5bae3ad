"""CKY against trying every tree."""

import math
from collections import Counter
from functools import cache
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from psyling.studies.deletion.chart import Chart, inner_spans
from psyling.studies.deletion.pieces import deleted_pieces, gold_spans
from psyling.studies.deletion.tree_drawing import as_brackets, majority_tree
from psyling.studies.deletion.tree_shape import shape_of
from psyling_data.text.language import load_language


@cache
def every_tree(start, end):
    if end - start == 1:
        return [()]
    return [
        ((start, split, end), *left, *right)
        for split in range(start + 1, end)
        for left in every_tree(start, split)
        for right in every_tree(split, end)
    ]


def weights_of(length):
    cells = st.lists(
        st.sampled_from([0, 0, 0, 1, 1, 2, 0.1, 0.2, 0.3]), min_size=(length + 1) ** 2, max_size=(length + 1) ** 2
    )
    return cells.map(lambda values: np.reshape(values, (length + 1, -1)).astype(float))


weights = st.integers(3, 7).flatmap(weights_of)


def piece_weights(answers, units):
    return deleted_pieces(answers.items(), units).weights


def spans_of(marked):
    return {tuple(span): marked[tuple(span)] for span in np.argwhere(marked).tolist()}


def optimal_trees(weights):
    totals = {tree: sum(weights[start, end] for start, _, end in tree[1:]) for tree in every_tree(0, len(weights) - 1)}
    best = max(totals.values())
    return [tree for tree, total in totals.items() if total > best - 1e-9], best


def ways_down(tree):
    ways = {tree[0][::2]: ""}
    for start, split, end in tree:
        ways |= {(start, split): ways[start, end] + "L", (split, end): ways[start, end] + "R"}
    return list(ways.values())


@given(weights)
def test_shapes_agree_with_brute_force(weights):
    trees, shape = [ways_down(tree) for tree in optimal_trees(weights)[0]], shape_of(Chart(weights))
    assert shape.depth == pytest.approx(fmean(max(map(len, ways)) for ways in trees))
    assert shape.width == pytest.approx(fmean(max(Counter(map(len, ways)).values()) for ways in trees))
    present = Counter(way for ways in trees for way in ways)
    assert shape.places == pytest.approx({way: count / len(trees) for way, count in present.items()})


@given(weights)
def test_cky_agrees_with_brute_force(weights):
    chart, (optimal, best) = Chart(weights), optimal_trees(weights)
    shares = np.zeros(weights.shape)
    for start, _, end in (node for tree in optimal for node in tree[1:]):
        shares[start, end] += 1 / len(optimal)
    balances = [sum(2 * (e - k) - 1 for _, k, e in tree) / sum(2 * (k - s) - 1 for s, k, _ in tree) for tree in optimal]
    assert chart.total == pytest.approx(best)
    assert chart.span_shares == pytest.approx(shares)
    assert chart.log_balance == pytest.approx(fmean(map(math.log, balances)), abs=1e-9)
    assert set(chart.smallest_split_tree()) == set(optimal[0])


@given(st.lists(st.sampled_from("abc"), min_size=3, max_size=8), st.data())
def test_mirrored_answers_give_the_mirrored_tree(units, data):
    answers = data.draw(st.lists(st.lists(st.sampled_from("abc"), max_size=6).map(tuple), max_size=6))
    forward = Chart(piece_weights(dict.fromkeys(answers, 1), units))
    backward = Chart(piece_weights({answer[::-1]: 1 for answer in answers}, units[::-1]))
    assert forward.span_shares == pytest.approx(backward.span_shares[::-1, ::-1].T)
    assert forward.total <= deleted_pieces(dict.fromkeys(answers, 1).items(), units).total + 1e-9
    assert forward.log_balance == pytest.approx(-backward.log_balance, abs=1e-9)


@given(st.lists(weights_of(5), min_size=1, max_size=4))
def test_a_batch_gives_what_each_chart_gives(batch):
    assert Chart(np.array(batch)).span_shares == pytest.approx(np.array([Chart(one).span_shares for one in batch]))


def test_deletions_split_into_pieces_and_one_unit_pieces_drop_out():
    answers = {tuple("cf"): 2, tuple("acdef"): 5, tuple("af"): 1, tuple("xyz"): 9, tuple("abcdef"): 9}
    assert spans_of(piece_weights(answers, "abcdef")) == {(0, 2): 2, (3, 5): 2, (1, 5): 1}
    assert spans_of(piece_weights({tuple("ac"): 1}, "abac")) == {(0, 2): 1, (1, 3): 1}
    assert spans_of(piece_weights({tuple("abc"): 1}, "ababc")) == {(0, 2): 0.5, (1, 3): 0.5, (2, 4): 0.5}


def test_gold_trees_are_binarised_from_the_left_down_to_their_units():
    english = gold_spans("(S (NP (DT a) (JJ big) (NN dog)) (VP (VBD ran) (ADVP (RB off))))", load_language("en"))
    chinese = gold_spans("(IP (NP (NN 小朋友)) (VP (VV 起床) (AS 了)))", load_language("zh"))
    assert set(spans_of(english)) == {(0, 2), (0, 3), (3, 5)}
    assert set(spans_of(chinese)) == {(0, 2), (0, 3), (3, 5), (3, 6)}


def test_a_printed_tree_stays_flat_where_trees_tie():
    pieces = np.zeros((7, 7))
    pieces[0, 2] = pieces[2, 6] = 1
    assert as_brackets(majority_tree(Chart(pieces), pieces * inner_spans(6)), "abcdef") == "((a b) (c d e f))"
