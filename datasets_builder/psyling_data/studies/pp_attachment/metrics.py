"""The PP attachment study's metrics."""

from psyling_data.metric import SHARE, Metric

BALANCED_ACC = Metric(
    "balanced_acc",
    "How often a phrase such as 'with a knife' is tied to the right word, with verb and noun cases counted equally.",
    higher_is_better=True,
    bounds=SHARE,
)
ACC = Metric("acc", "The share of sentences that get the right attachment.", higher_is_better=True, bounds=SHARE)
CENTRED_BALANCED_ACC = Metric(
    "centred_balanced_acc",
    "How often a phrase such as 'with a knife' is tied to the right word, verb or noun, once a lean toward either "
    "is taken out.",
    higher_is_better=True,
    bounds=SHARE,
)
PAIR_ACC = Metric(
    "pair_acc",
    "Of two sentences that start alike, how often the noun is favoured more in the one where it is right.",
    higher_is_better=True,
    bounds=SHARE,
)
NOUN_RATE = Metric("noun_rate", "The share of answers that attach the phrase to the noun.", bounds=SHARE)
INVALID_RATE = Metric(
    "invalid_rate", "The share of replies that name neither attachment, or both.", higher_is_better=False, bounds=SHARE
)
