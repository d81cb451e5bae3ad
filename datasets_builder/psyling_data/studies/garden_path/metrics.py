"""The garden-path study's metrics."""

from psyling_data.metric import SHARE, Metric

ACC = Metric(
    "acc",
    "The share of items in which each cue lowers the surprisal, and one cue does less beside the other.",
    higher_is_better=True,
    bounds=SHARE,
)
HUMAN_CORRELATION = Metric(
    "human_correlation",
    "The correlation over items between the model's effect and people's slowdown.",
    higher_is_better=True,
)
EFFECT_BITS = Metric(
    "effect_bits", "How much more surprising the disambiguating word is without the structural cue, in bits."
)
INTERACTION_BITS = Metric(
    "interaction_bits", "How much smaller that effect is where the lexical cue is present too, in bits."
)
