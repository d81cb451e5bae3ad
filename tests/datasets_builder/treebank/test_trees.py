import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk import Tree
from support import parse, read_trees
from tree_strategies import trees

from psyling_data.text.language import load_language
from psyling_data.text.sentence import sentence_from_tree
from psyling_data.treebank.pool import filter_trees, load_treebank_profile, treebank_pool
from psyling_data.treebank.reader import Malformed


@given(st.lists(trees, max_size=4), st.sampled_from([20, sys.maxsize]), st.sampled_from(["{}", "( {} )", "(TOP {})"]))
def test_written_trees_read_back(forest, margin, wrapper):
    assert read_trees("\n".join(wrapper.format(tree.pformat(margin=margin)) for tree in forest)) == forest


@given(trees)
def test_phrases_are_the_highest_phrase_nodes_over_each_proper_span(tree):
    leaves = tree.treepositions("leaves")
    expected = {}
    for position in tree.treepositions():  # parents come first
        node = tree[position]
        if isinstance(node, Tree) and node.height() > 2 and node.label() != "NML":
            covered = [index for index, leaf in enumerate(leaves) if leaf[: len(position)] == position]
            if len(covered) < len(leaves):
                expected.setdefault((covered[0], covered[-1] + 1), node.label())
    sentence = sentence_from_tree(tree, load_language("en"), "")
    assert {(phrase.start, phrase.end): phrase.label for phrase in sentence.phrases} == expected


def test_chinese_spans_count_characters_and_verb_compounds_are_no_phrases():
    sentence = parse("(IP (NP (PN 我们)) (VP (VRD (VV 洗) (VA 干净)) (AS 了) (NP (NN 碗))))", "zh")
    assert sentence.phrases == ((0, 2, "NP", "IP", 1), (2, 7, "VP", "IP", 4), (6, 7, "NP", "VP", 1))
    assert sentence.depth == 4


def test_function_tags_go_and_empty_elements_keep_their_label():
    assert read_trees("(S (NP-SBJ-1 (-NONE- *)) (VP=2 (VB go)))") == [
        Tree.fromstring("(S (NP (-NONE- *)) (VP (VB go)))")
    ]


@pytest.mark.parametrize(
    "faulty",
    [
        "(S (NP (NN a))",
        "(S (NN a)))",
        "(S (NP a (NN b)))",
        "(S (NP))",
        "(S\n  (NP (NN a)))\n  (VP (VB b)))",
        "(X " * 10_000 + "(Y z)" + ")" * 10_000,
    ],
    ids=lambda text: text[:20],
)
def test_a_malformed_tree_is_located_and_spares_its_neighbours(faulty):
    first, fault, last = read_trees(f"(S (NN a))\n\n{faulty}\n(S (NN b))")
    assert isinstance(fault, Malformed)
    assert (first.leaves(), fault.line, last.leaves()) == (["a"], 3, ["b"])


def test_wrapped_trees_need_no_indentation():
    assert read_trees("(ROOT\n(S\n(NN a)\n(NN b)))\n(ROOT\n(S\n(NN c)))") == read_trees("(S (NN a) (NN b))\n(S (NN c))")


def passing(code, text):
    pool = filter_trees((("file", tree) for tree in read_trees(text)), load_language(code), load_treebank_profile(code))
    return [sentence.text for sentence in pool.values()]


GOOD = "(S (NP-SBJ (DT The) (NN owl)) (VP (VBD ate) (NP (DT the) (NN moth))) (. .))"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("(NN owl)", "(NNP Hoot)"),
        ("(DT the)", "(CD two)"),
        ("(VBD ate)", "(VBD ate) (, ,)"),
        ("(NN moth)", "(-NONE- *)"),
        ("(NN moth)", "(NN shit)"),
        ("(NN moth)", "(NN moth) (POS 's)"),
        ("(NN moth)", "(NN moth@example.org)"),
        ("(NP-SBJ (DT The) (NN owl))", "(ADVP (RB Then))"),
        ("(S ", "(FRAG "),
        (" (. .)", ""),
        ("(NP (DT the) (NN moth))", ""),
        ("(NN moth)", "(JJ big) " * 12 + "(NN moth)"),
        ("(NN moth)", "(NP " * 5 + "(NN moth)" + ")" * 5),
    ],
)
def test_the_filter_drops(old, new):
    assert passing("en", f"{GOOD}\n{GOOD}") == ["The owl ate the moth"]
    assert passing("en", GOOD.replace(old, new)) == []


def test_chinese_clauses_count_between_commas_if_they_have_a_subject():
    with_subject = "(IP (NP (NN 小猫)) (VP (VV 睡着) (AS 了)))"
    without = "(IP (VP (ADVP (AD 一直)) (VP (VV 没有) (NP (NN 动静)))))"
    embedded = "(IP (NP (PN 我)) (VP (VV 知道) (IP (NP (NN 天气)) (VP (VA 不错)))))"
    text = f"(TOP (IP {with_subject} (PU ，) {without} (PU ，) {embedded} (PU 。)))"
    assert sorted(passing("zh", text)) == ["小猫睡着了", "我知道天气不错"]


@pytest.mark.usefixtures("published_data")
@pytest.mark.parametrize(("code", "size"), [("en", 950), ("zh", 1260)])
def test_the_published_pools(code, size):
    assert len(treebank_pool(code)) == size
