"""Rates against chance, node against parent rule, and reconstructed trees."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from psyling.scoring.study import scorer_for
from psyling.studies.deletion.ambiguity_metrics import SIGNS
from psyling.studies.deletion.pieces import Pieces, gold_spans
from psyling.studies.deletion.shape_drawing import draw_averaged_trees
from psyling.studies.deletion.tree_drawing import as_svg, tree_of
from psyling.studies.deletion.tree_shape import shapes
from psyling_leaderboard.figures.shared import Picture, leaders, metric_dots, picture, with_items
from psyling_leaderboard.model_pages import rows_of, shows_text
from psyling_leaderboard.rankings import Ranking

TREE_MODELS = 3
TREE_SENTENCE = 1  # the first of depth 4, whatever the models make of it


def _trees(rankings: Sequence[Ranking]) -> Iterator[Picture]:
    results = with_items(leaders(rankings, TREE_MODELS), rankings[0].task.name)
    for number, (name, result) in enumerate(item for item in results.items() if shows_text(item[1])):
        scorer = scorer_for(result.task, rows_of(result))
        records = result.records(scorer)
        pooled = scorer.sentence_trees([r for r in records if r.cluster == TREE_SENTENCE])[TREE_SENTENCE]
        words = pooled.test.language.split(pooled.test.row["sentence"])
        if number == 0:
            gold = gold_spans(pooled.test.row["tree"], pooled.test.language)
            yield Picture(
                "The right tree, with each phrase split in two.",
                as_svg(tree_of(Pieces(gold, float(np.sum(gold)))), words, weights=False).encode(),
            )
        caption = f"The tree that the deletions of {name} imply. A node shows its share of all that was deleted."
        yield Picture(caption, as_svg(tree_of(pooled.pieces), words).encode())
        if found := shapes(scorer, records):
            caption = f"The implied trees of {name}, laid over each other. A branch is darker, the more trees have it."
            yield picture(caption, partial(draw_averaged_trees, found))


def pictures(rankings: Sequence[Ranking]) -> Iterator[Picture]:
    dots = partial(partial, metric_dots, rankings)
    match rankings[0].task.design:
        case "trees":
            yield from _trees(rankings)
        case "ambiguity":
            cells = {cell.replace("_", ", structure "): f"target_rate_{cell}" for cell in SIGNS}
            yield picture(
                "How often the target words are deleted. They are a plausible phrase in structure 1 only.",
                dots(cells, "share of tests"),
            )
        case _:
            rate, rules = (
                {"constituent deleted": "constituent_rate"},
                {"node rule": "node_rule", "parent rule": "parent_rule"},
            )
            yield picture("How often a constituent is deleted, against chance.", dots(rate, "share of tests", True))
            caption = "Deleted constituents that have the demonstration's label (node), or its parent's label (parent)."
            yield picture(caption, dots(rules, "share of deleted constituents"))
