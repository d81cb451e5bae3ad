"""The tasks on the paper's own sentences."""

from random import Random

from psyling_data.studies.deletion.design import NP_IN_VP, RUNS, TESTS_PER_RUN, Demonstration, Trial, fill_runs, pairing
from psyling_data.studies.deletion.released import (
    LANGUAGE_NAMES,
    demonstration,
    human_answers,
    parsed_sentences,
    released_table,
)
from psyling_data.studies.deletion.rows import DeletionRow, deletion_rows
from psyling_data.studies.deletion.tree_design import tree_trials
from psyling_data.text.language import load_language
from psyling_data.text.sentence import Sentence, plain_sentence

# Each construction's names for structure 1, where the target is a plausible constituent, and for structure 2.
STRUCTURES = {"adjunct": ("second", "first"), "pp": ("noun", "verb")}
SECOND_NOUN_PHRASE = 3, 5  # in "the _ of the _"
TYPOS = {"scholarse": "scholars"}


def _with_human_answers(rows: list[DeletionRow], sentences: str, code: str) -> list[DeletionRow]:
    counts = human_answers(sentences, code)
    for row in rows:
        given = counts[tuple(row["units"])]
        row["human_answers"], row["human_counts"] = list(given), list(given.values())
    return rows


def parallel_rows(code: str, random: Random) -> list[DeletionRow]:
    """Experiment 1b. The trees say what each demonstration deletes, since two released results lack their verb too."""
    demonstrations = [
        Demonstration(sentence, next(phrase for phrase in sentence.phrases if phrase.type == NP_IN_VP))
        for sentence in parsed_sentences("exp2", "demonstration", "tree", code)
    ]
    draw = pairing("descendant", parsed_sentences("exp2", "test_sentence", "tree", code), demonstrations, random)
    return _with_human_answers(deletion_rows(fill_runs([draw]), code), "parallel", code)


def meaningless_rows(code: str, random: Random) -> list[DeletionRow]:
    shown = released_table(f"exp5/stimulus/demonstration_{code}_toy.csv", "demonstration", "demon_label")
    demonstrations = [demonstration(text, result, code) for text, result in shown]
    draw = pairing(
        "descendant", parsed_sentences("exp5", "meaningless_sentence", "parsed", code), demonstrations, random
    )
    return deletion_rows(fill_runs([draw]), code)


def paper_tree_rows(code: str, count: int | None, seed: str) -> list[DeletionRow]:
    """Experiment 3. People did the first 12 sentences."""
    language, name = load_language(code), LANGUAGE_NAMES[code]
    sentences = [
        plain_sentence(text, language) for [text] in released_table(f"exp4/stimulus/test_sentence/{name}.csv", "target")
    ]
    shown = released_table(f"exp4/stimulus/demonstration/{name}.csv", "demonstration", "demon_label")
    demonstrations = [demonstration(text, result, code, kind=("", "")) for text, result in shown]
    trials = tree_trials(sentences, [demonstrations], count, seed, per_group=len(demonstrations))
    return _with_human_answers(deletion_rows(trials, code, with_gains=False), "paper", code)


def _ambiguity_demonstrations(construction: str) -> list[Demonstration]:
    shown = released_table(f"exp6/stimulus/{construction}/demonstration.csv", "sentence", "label")
    demonstrations = []
    for text, result in shown:
        words, left = ([TYPOS.get(word, word) for word in cell.split()] for cell in (text, result))
        if words == left:  # one released demonstration deletes nothing
            del left[slice(*SECOND_NOUN_PHRASE)]
        kind = ("NP", "PP") if construction == "adjunct" else NP_IN_VP
        demonstrations.append(demonstration(" ".join(words), " ".join(left), "en", kind))
    return demonstrations


def ambiguity_rows(random: Random) -> list[DeletionRow]:
    """Experiment 4. A run has six tests in each cell, and never both members of a pair."""
    pairs: dict[str, list[tuple[Sentence, ...]]] = {}
    targets: dict[Sentence, list[int]] = {}
    for construction, structures in STRUCTURES.items():
        members: dict[str, list[Sentence]] = {name: [] for name in structures}
        for text, attachment, verb in released_table(
            f"exp6/stimulus/{construction}/test_sentence.csv", "target", "attn", "v_idx"
        ):
            members[attachment].append(sentence := plain_sentence(text, load_language("en")))
            is_adjunct = construction == "adjunct"
            targets[sentence] = (
                [SECOND_NOUN_PHRASE[0], int(verb)] if is_adjunct else [int(verb) + 1, len(sentence.units)]
            )
        pairs[construction] = list(zip(*members.values(), strict=True))
    demonstrations = {construction: _ambiguity_demonstrations(construction) for construction in STRUCTURES}
    trials = []
    for _ in range(RUNS):
        drawn = {construction: random.sample(pairs[construction], TESTS_PER_RUN // 2) for construction in STRUCTURES}
        for turn in range(TESTS_PER_RUN // 2):
            for construction in STRUCTURES:
                shown = random.choice(demonstrations[construction])
                trials.append(Trial(drawn[construction][turn][turn % 2], shown, f"{construction}_{turn % 2 + 1}"))
    numbers = {s: number for number, pair in enumerate([*pairs["adjunct"], *pairs["pp"]]) for s in pair}
    rows = deletion_rows(trials, "en", with_gains=False)
    for row, trial in zip(rows, trials, strict=True):
        row["target"], row["pair"] = targets[trial.sentence], numbers[trial.sentence]
    return rows
