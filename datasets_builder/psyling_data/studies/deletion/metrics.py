"""The word deletion study's metrics."""

from psyling_data.metric import DIFFERENCE_OF_SHARES, SHARE, Metric

ANALOGY_GAIN = Metric(
    "analogy_gain",
    "How reliably the model deletes the same kind of phrase as in the example that it saw: 1 if always, 0 by guessing.",
    higher_is_better=True,
    bounds=DIFFERENCE_OF_SHARES,
)
HIT_RATE = Metric(
    "hit_rate",
    "The share of answers that delete exactly the demonstrated kind of phrase, where the sentence has one.",
    higher_is_better=True,
    bounds=SHARE,
)
STRUCTURE_GAIN = Metric(
    "structure_gain",
    "How often the deleted words are one whole phrase, less how often words in that position are one anyway.",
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
    "The share of the true phrases that the model's deletions reveal, less what always nesting to one side gets.",
    higher_is_better=True,
    bounds=DIFFERENCE_OF_SHARES,
)
HUMAN_TREE_F1 = Metric(
    "human_tree_f1",
    "The share of the phrases that people's deletions reveal which the model's deletions reveal too.",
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
