"""How few demonstrations give a stable tree under the choice readout."""

import argparse
from dataclasses import replace
from statistics import fmean

from psyling.backends.hf_trie import HFTrie
from psyling.studies.deletion.chart import Chart
from psyling.studies.deletion.items import DeletionTest
from psyling.studies.deletion.pieces import gold_spans
from psyling.studies.deletion.prompts import DeletionPrompt
from psyling.studies.deletion.sentence_tree import choice_records
from psyling.studies.deletion.tree_metrics import SentenceTrees, tree_f1
from psyling_data.build import build_rows
from psyling_data.catalog import task_spec

MOST = 64


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--sentences", type=int, default=18)
    options = parser.parse_args()
    rows = build_rows(replace(task_spec("constituency_trees_en_choice"), demonstrations=MOST))
    tests = [DeletionTest(row) for row in rows[: MOST * options.sentences]]
    records = choice_records(tests, HFTrie(options.model, device="cpu"), DeletionPrompt("en"), chat=False)
    firsts = range(0, len(tests), MOST)
    gold = [gold_spans(tests[first].row["tree"], tests[first].language) for first in firsts]
    trees = {
        count: [
            Chart(SentenceTrees(tests[first], records[first : first + count]).pieces.weights).span_shares
            for first in firsts
        ]
        for count in (1, 2, 4, 8, 12, 16, 24, 32, MOST)
    }
    for count, found in trees.items():
        same, right = (fmean(map(float, map(tree_f1, found, other))) for other in (trees[MOST], gold))
        print(f"{count} demonstrations: F1 {same:.3f} against the trees from {MOST}, and {right:.3f} against gold")


if __name__ == "__main__":
    main()
