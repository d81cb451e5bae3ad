"""The adjective-noun study's metrics."""

from psyling_data.metric import CORRELATION, SHARE, Metric

ACC = Metric(
    "acc",
    "How often both of two nouns are likelier after the adjective that makes sense than after the other's.",
    higher_is_better=True,
    bounds=SHARE,
)
NOUN_ACC = Metric(
    "noun_acc", "The share of nouns that are likelier after their own adjective.", higher_is_better=True, bounds=SHARE
)
PARTIAL_SPEARMAN = Metric(
    "partial_spearman",
    "How far the model and people agree on which word pairs make sense: a correlation, apart from word frequency "
    "and length.",
    higher_is_better=True,
    bounds=CORRELATION,
)
SPEARMAN = Metric("spearman", "The rank correlation with people's ratings.", higher_is_better=True, bounds=CORRELATION)
R_SQUARED = Metric(
    "r_squared", "The square of the rank correlation with people's ratings.", higher_is_better=True, bounds=SHARE
)
NOISE_CEILING = Metric("noise_ceiling", "The highest rank correlation that the noise in people's ratings allows.")
INVALID_RATE = Metric(
    "invalid_rate", "The share of replies without one rating on the scale.", higher_is_better=False, bounds=SHARE
)
