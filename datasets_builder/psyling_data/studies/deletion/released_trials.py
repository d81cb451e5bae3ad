"""Experiment 1a as the native speakers took it: their trials, in their order."""

from psyling_data.io.table import read_columns
from psyling_data.studies.deletion.blank_trees import with_stored_tree
from psyling_data.studies.deletion.design import NP_IN_VP, Demonstration, Trial, np_condition
from psyling_data.studies.deletion.released import human_files, released_table
from psyling_data.studies.deletion.rows import DeletionRow, deletion_rows
from psyling_data.text.language import load_language
from psyling_data.text.sentence import Phrase, plain_sentence
from psyling_data.text.spans import Answer, all_spans


def treebank_phrases(code: str) -> list[tuple[Answer, Answer]]:
    """Sentences with an NP that the authors took from the treebank, from the files that they made for GPT-2.

    Those of test sentences come first, and then those that demonstrations delete.
    """
    units, folder = load_language(code).units, f"gpt-2/data/exp1-{code}"
    pairs = released_table(f"{folder}/train_data.csv", "test", "t_deleted")
    for name in ("train_data", "test_sentence"):
        pairs += released_table(f"{folder}/{name}.csv", "demon", "d_deleted")
    return [(units(sentence), units(phrase)) for sentence, phrase in dict.fromkeys(map(tuple, pairs))]


def trial_rows(code: str) -> list[DeletionRow]:
    language = load_language(code)
    # The participants' files do not say what was deleted. Two demonstrations have only a test sentence's NP.
    deleted = dict(treebank_phrases(code))

    def demonstration(text: str) -> Demonstration:
        units = (sentence := plain_sentence(text, language)).units
        start, end = next((a, b) for a, b in all_spans(len(units)) if units[a:b] == deleted[units])
        return Demonstration(sentence, Phrase(start, end, *NP_IN_VP, end - start))

    trials = []
    for path in sorted(human_files("trials", code), key=lambda path: int(path.stem.removeprefix("subj_"))):
        for cells in read_columns(path, "demonstration", "test_sentence"):
            sentence = with_stored_tree(cells["test_sentence"], code)
            trials.append(Trial(sentence, demonstration(cells["demonstration"]), np_condition(sentence)))
    return deletion_rows(trials, code)
