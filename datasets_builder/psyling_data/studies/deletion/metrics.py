"""The word deletion study's metrics."""

from psyling_data.metric import DIFFERENCE_OF_SHARES, SHARE, Metric

ANALOGY_GAIN = Metric(
    "analogy_gain",
    "How well the deletion follows both the demonstration and the sentence's phrases: 1 if always, 0 if not at all.",
    higher_is_better=True,
    bounds=DIFFERENCE_OF_SHARES,
)
HIT_RATE = Metric(
    "hit_rate",
    "The share of analogy tests in which exactly the demonstrated kind of phrase is deleted.",
    higher_is_better=True,
    bounds=SHARE,
)
STRUCTURE_GAIN = Metric(
    "structure_gain",
    "How often a constituent is deleted, beyond what position explains.",
    higher_is_better=True,
    bounds=DIFFERENCE_OF_SHARES,
)
CONSTITUENT_RATE = Metric(
    "constituent_rate",
    "The share of answers that delete one whole phrase, a constituent.",
    higher_is_better=True,
    bounds=SHARE,
)
NONCONSTITUENT_RATE = Metric(
    "nonconstituent_rate",
    "The share of answers that delete words which make no constituent.",
    higher_is_better=False,
    bounds=SHARE,
)
INVALID_RATE = Metric(
    "invalid_rate",
    "The share of answers that are not the sentence with some words left out.",
    higher_is_better=False,
    bounds=SHARE,
)
VALID_MASS = Metric(
    "valid_mass",
    "The probability that the model gives to all deletions of one span together.",
    higher_is_better=True,
    bounds=SHARE,
)
CHANCE_RATE = Metric("chance_rate", "The share of all spans that are constituents.", bounds=SHARE)
NODE_RULE = Metric(
    "node_rule",
    "The share of deleted constituents, of those that fit at most one rule, with the demonstrated category.",
    bounds=SHARE,
)
PARENT_RULE = Metric(
    "parent_rule",
    "The share of deleted constituents, of those that fit at most one rule, under the demonstrated parent.",
    bounds=SHARE,
)
HUMAN_AGREEMENT = Metric(
    "human_agreement", "The share of people who gave the same answer.", higher_is_better=True, bounds=SHARE
)
TARGET_RATE = Metric(
    "target_rate",
    "The share of answers that delete the words which only one of the two readings makes a constituent.",
    bounds=SHARE,
)
PLAUSIBILITY_EFFECT = Metric(
    "plausibility_effect",
    "How much more often those words are deleted where that reading is the plausible one.",
    bounds=DIFFERENCE_OF_SHARES,
)
TREE_F1 = Metric(
    "tree_f1",
    "The share of spans that the trees implied by the deletions have in common with gold trees.",
    higher_is_better=True,
    bounds=SHARE,
)
TREE_F1_GAIN = Metric(
    "tree_f1_gain",
    "The implied trees' F1 against gold trees, less that of always branching one way.",
    higher_is_better=True,
    bounds=DIFFERENCE_OF_SHARES,
)
HUMAN_TREE_F1 = Metric(
    "human_tree_f1",
    "The implied trees' F1 against the trees that people's deletions imply.",
    higher_is_better=True,
    bounds=SHARE,
)
TREE_COVERAGE = Metric(
    "tree_coverage",
    "The share of sentences with enough valid answers to imply a tree.",
    higher_is_better=True,
    bounds=SHARE,
)
EXPLAINED_RATIO = Metric(
    "explained_ratio", "The share of deleted pieces that are spans of the implied tree.", bounds=SHARE
)
BALANCE = Metric("balance", "The geometric mean of the implied trees' ratio of right to left descendants.")
