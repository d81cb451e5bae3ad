"""Random phrase-structure trees, for property tests."""

from hypothesis import strategies as st
from nltk import Tree

words = st.builds(
    Tree, st.sampled_from(["NN", "DT"]), st.lists(st.sampled_from(["a", "no", "cat"]), min_size=1, max_size=1)
)


def phrases_over(children):
    return st.builds(Tree, st.sampled_from(["NP", "VP", "S", "NML"]), st.lists(children, min_size=1, max_size=3))


trees = phrases_over(st.recursive(words, phrases_over, max_leaves=12))
