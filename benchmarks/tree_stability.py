"""How few demonstrations give a stable tree under the choice readout."""

import argparse
from dataclasses import replace
from statistics import fmean

from datasets_builder.build import build_rows
from datasets_builder.catalog import task_record
from harness_ext.backends.hf_trie import HFTrie
from harness_ext.deletion.chart import Chart
from harness_ext.deletion.items import DeletionTest
from harness_ext.deletion.pieces import gold_spans
from harness_ext.deletion.prompts import DeletionPrompt
from harness_ext.deletion.sentence_tree import choice_records
from harness_ext.deletion.tree_metrics import SentenceTrees, tree_f1

MOST = 64


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--sentences", type=int, default=18)
    options = parser.parse_args()
    rows = build_rows(replace(task_record("constituency_trees_en_choice"), demonstrations=MOST))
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
