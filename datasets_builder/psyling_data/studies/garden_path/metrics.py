"""The garden-path study's metrics."""

from psyling_data.metric import CORRELATION, DIFFERENCE_OF_SHARES, SHARE, Metric

ACC = Metric(
    "acc",
    "The share of misleading sentences where each of two cues makes the critical word less surprising, and one cue "
    "helps less beside the other.",
    higher_is_better=True,
    bounds=SHARE,
    own_chance="the score with the model's own four surprisals shuffled",
)
HUMAN_CORRELATION = Metric(
    "human_correlation",
    "How far the misleading sentences that surprise the model most are those that slow readers most: a correlation.",
    higher_is_better=True,
    bounds=CORRELATION,
)
EFFECT_BITS = Metric(
    "effect_bits", "How much more surprising the critical word is without the structural cue, in bits."
)
INTERACTION_BITS = Metric(
    "interaction_bits", "How much smaller that effect is where the lexical cue is present too, in bits."
)

TRAP_CORRELATION = Metric(
    "human_correlation",
    "How far the model gets the same questions about misleading sentences wrong as people do: a correlation.",
    higher_is_better=True,
    bounds=CORRELATION,
)
TRAP_ACC = Metric(
    "trap_acc", "The share of No on questions that ask about the misreading.", higher_is_better=True, bounds=SHARE
)
SIMPLE_ACC = Metric(
    "simple_acc", "The share of Yes on questions about what the sentence does say.", higher_is_better=True, bounds=SHARE
)
BALANCED_ACC = Metric(
    "balanced_acc", "The mean of the accuracies on trap and on simple questions.", higher_is_better=True, bounds=SHARE
)
GARDEN_PATH_EFFECT = Metric(
    "garden_path_effect",
    "How much more often a trap question is answered rightly after a control sentence than after a garden path.",
    bounds=DIFFERENCE_OF_SHARES,
)
INVALID_RATE = Metric(
    "invalid_rate", "The share of replies that say neither yes nor no, or both.", higher_is_better=False, bounds=SHARE
)
