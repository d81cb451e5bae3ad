"""The adjective-noun study's metrics."""

from psyling_data.metric import SHARE, Metric

ACC = Metric(
    "acc",
    "The share of crossed items in which both nouns are likelier after their own adjective.",
    higher_is_better=True,
    bounds=SHARE,
)
NOUN_ACC = Metric(
    "noun_acc", "The share of nouns that are likelier after their own adjective.", higher_is_better=True, bounds=SHARE
)
PARTIAL_SPEARMAN = Metric(
    "partial_spearman",
    "The rank correlation with people's ratings, apart from word frequency and length.",
    higher_is_better=True,
)
SPEARMAN = Metric("spearman", "The rank correlation with people's ratings.", higher_is_better=True)
R_SQUARED = Metric("r_squared", "The square of the rank correlation with people's ratings.", higher_is_better=True)
NOISE_CEILING = Metric("noise_ceiling", "The highest rank correlation that the noise in people's ratings allows.")
INVALID_RATE = Metric(
    "invalid_rate", "The share of replies without one rating on the scale.", higher_is_better=False, bounds=SHARE
)
