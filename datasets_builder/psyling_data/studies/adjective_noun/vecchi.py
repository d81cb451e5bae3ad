"""Vecchi et al.'s (2017) scores: the share of its trials in which people preferred a pair to another."""

from functools import cache

from psyling_data.io.sources import load_source
from psyling_data.io.table import read_columns

SCORES = "vecchi2016_an_data_cogsci/vecchi-scores.csv"


@cache
def vecchi_scores() -> dict[str, float]:
    """By "adjective noun"."""
    table = read_columns(load_source("adjective_noun").fetch(SCORES), "item", "score")
    return {cells["item"]: float(cells["score"]) for cells in table}
