"""What trees look like, whatever their words: their depth, their width, and where they have nodes.

As in `chart`, a sentence counts with the average over its optimal trees.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product, zip_longest
from typing import NamedTuple

from psyling.stats.estimates import Measure, Observation
from psyling.studies.deletion.chart import Chart
from psyling.studies.deletion.items import ItemRecord
from psyling.studies.deletion.tree_metrics import TreeScorer, baseline_tree

IMPLIED = "implied"
Levels = tuple[int, ...]  # how many nodes, leaves included, stand at each distance from the root


class Shape(NamedTuple):
    depth: float  # edges from the root to the farthest leaf
    width: float  # nodes on the fullest level
    places: Mapping[str, float]  # the share of trees with a node at each way down from the root, such as "RRL"


@cache
def _random_shape(length: int) -> Shape:
    return shape_of(baseline_tree("random", length))


def shape_of(chart: Chart) -> Shape:
    @cache
    def below(start: int, end: int) -> tuple[Mapping[Levels, float], Mapping[str, float]]:
        if end - start == 1:
            return {(1,): 1.0}, {"": 1.0}
        levels, places = defaultdict[Levels, float](float), defaultdict(float, {"": 1.0})
        for split, share in chart.splits(start, end).items():
            (left, left_places), (right, right_places) = below(start, split), below(split, end)
            for one, other in product(left, right):
                levels[1, *map(sum, zip_longest(one, other, fillvalue=0))] += share * left[one] * right[other]
            for side, own in (("L", left_places), ("R", right_places)):
                for way, present in own.items():
                    places[side + way] += share * present
        return levels, places

    levels, places = below(0, chart.length)
    depth = sum(share * (len(counts) - 1) for counts, share in levels.items())
    return Shape(depth, sum(share * max(counts) for counts, share in levels.items()), places)


def shapes(scorer: TreeScorer, records: Sequence[ItemRecord]) -> dict[str, dict[int, Shape]]:
    """For each sentence whose deletions imply a tree: its shape, that of any gold tree, and a random tree's."""
    found = defaultdict[str, dict[int, Shape]](dict)
    for sentence, pooled in scorer.sentence_trees(records).items():
        if pooled.tree:
            found[IMPLIED][sentence] = shape_of(pooled.tree)
            if pooled.test.row["tree"]:
                found["gold"][sentence] = shape_of(Chart(scorer.standards[sentence]))
            found["random"][sentence] = _random_shape(len(pooled.units))
    return dict(found)


def mean_size(by_sentence: Mapping[int, Shape], size: str) -> Measure:
    return Measure(Observation.of(getattr(shape, size), sentence) for sentence, shape in by_sentence.items())


def averaged_tree(by_sentence: Mapping[int, Shape]) -> dict[str, float]:
    """The trees laid over each other at their roots: the share of them that have a node in each place."""
    places = defaultdict[str, float](float)
    for shape in by_sentence.values():
        for way, share in shape.places.items():
            places[way] += share / len(by_sentence)
    return dict(places)
