"""Whether the Tree Transformer finds the phrases of the built-in grammar, from 100,000 sentences without trees."""

import argparse
import time
from functools import partial
from itertools import count
from random import Random

import torch

from psyling.display.tables import print_table
from psyling.reference_models.parsing import Bracketed, baseline_parses, mean_f1, parse_all
from psyling.reference_models.tree_transformer import UNBREAKABLE, fit_tree_transformer, parse
from psyling_data.studies.deletion.builder import grammar_pool
from psyling_data.text.language_files import built_in_languages

SET_ASIDE, TRAINING = 3000, 100_000
LAYERS, WIDTH, HEADS = 4, 64, 4


def distinct_trees(language: str, wanted: int) -> list[Bracketed]:
    """From many small draws, since the shortest constructions run out of sentences in a large one."""
    trees: dict[str, Bracketed] = {}
    seeds = count()
    while len(trees) < wanted:
        trees |= {s.text: Bracketed.of(s.tree) for s in grammar_pool(language, next(seeds)) if s.tree}
    return list(trees.values())[:wanted]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", default="en", choices=built_in_languages())
    parser.add_argument("--epochs", type=int, default=1)
    parser.add_argument("--development", action="store_true", help="Seed 0 and other sentences, to choose settings on.")
    options = parser.parse_args()
    trees = distinct_trees(options.lang, 2 * SET_ASIDE + TRAINING)
    seeds, tested = ([0], trees[:SET_ASIDE]) if options.development else ([4, 5, 6], trees[SET_ASIDE : 2 * SET_ASIDE])
    training, sentences = [tree.words for tree in trees[2 * SET_ASIDE :]], [tree.words for tree in tested]
    table: list[list[object]] = []
    for seed in seeds:
        torch.manual_seed(seed)
        start = time.process_time()
        network, vocabulary, _ = fit_tree_transformer(training, LAYERS, WIDTH, HEADS, options.epochs, Random(seed))
        seconds = round(time.process_time() - start)
        parsers = (partial(parse, network, vocabulary, unbreakable=limit) for limit in (UNBREAKABLE, torch.inf))
        table.append([f"seed {seed}", *(mean_f1(tested, parse_all(own, sentences)) for own in parsers), seconds])
    table += [[name, "", mean_f1(tested, parses), ""] for name, parses in baseline_parses(tested).items()]
    print_table([options.lang, "F1", "F1 of binary trees", "CPU seconds"], table)


if __name__ == "__main__":
    main()
