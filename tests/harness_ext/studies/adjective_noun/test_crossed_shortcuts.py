from itertools import product

import numpy as np
import pytest
from support import GPT2, rows_of
from wordfreq import zipf_frequency

from psyling.scoring.baselines import baseline_measures
from psyling.studies.adjective_noun.shortcuts import crossed_shortcuts
from psyling_data.catalog import task_spec
from psyling_data.studies.adjective_noun.rows import crossed_pairs

CROSSED = "adj_noun_contrast"
COSINE = "the cosine between word vectors"
SPELLING = "a classifier on spelling, length and frequency"
SHARED_WORDS = "a classifier that also follows words through other items"
FORMS = "a classifier that also looks up the words' other forms"
# Words in -ful go with words in -ness, and every word comes back in other items.
GIVEAWAY = [
    {"id": index, "adjectives": [f"{a}ful", f"{a}ic"], "nouns": [f"{n}ness", f"{n}ism"], "condition": ""}
    for index, (a, n) in enumerate(product("abc", "xyz"))
]


def accuracies(rows):
    return {who: one.measures["acc"].value for who, one in baseline_measures(task_spec(CROSSED), rows).items()}


def test_what_the_shortcuts_pass():
    found = accuracies(rows_of(CROSSED))
    assert found[COSINE] <= 0.35
    assert (found[SPELLING], found[SHARED_WORDS], found[FORMS]) == pytest.approx((0.33, 0.3325, 0.48))


def test_neither_the_cosine_nor_its_reverse_beats_chance():
    cosines = np.array([row["cosines"] for row in rows_of(CROSSED)])
    wins = (cosines[:, [0, 3]] > cosines[:, [1, 2]]).sum(axis=1)
    assert max(np.mean(wins == 2), np.mean(wins == 0)) <= 0.25


@pytest.mark.parametrize(
    ("of_adjective", "of_noun"), list(product([len, lambda word: zipf_frequency(word, "en")], repeat=2))
)
def test_length_and_frequency_do_not_say_which_words_go_together(of_adjective, of_noun):
    agreements = [
        np.sign(np.subtract(*map(of_adjective, row["adjectives"])) * np.subtract(*map(of_noun, row["nouns"])))
        for row in rows_of(CROSSED)
    ]
    assert abs(np.mean(agreements)) <= 0.02


@pytest.mark.parametrize("name", [SPELLING, SHARED_WORDS, FORMS])
def test_a_trained_shortcut_never_sees_its_own_item_s_answer(name):
    first, *others = GIVEAWAY
    swapped = first | {"adjectives": first["adjectives"][::-1]}
    before, after = (crossed_shortcuts([row, *others])[name] for row in (first, swapped))
    assert after[0] == pytest.approx(before[0, [1, 0, 3, 2]], abs=1e-8)
    assert not np.allclose(after[1:], before[1:])


def test_the_trained_shortcuts_find_a_giveaway():
    found = accuracies(GIVEAWAY)
    assert found[SPELLING] == found[SHARED_WORDS] == found[FORMS] == 1


def test_rows_built_without_cosines_get_the_other_shortcuts():
    rows = rows_of(CROSSED)[:20]
    bare = [{field: value for field, value in row.items() if field != "cosines"} for row in rows]
    assert accuracies(bare) == {who: acc for who, acc in accuracies(rows).items() if who != COSINE}


@pytest.mark.slow
def test_the_cosines_are_those_of_gpt2_s_centred_input_embeddings():
    from transformers import AutoModel, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(GPT2)
    embeddings = AutoModel.from_pretrained(GPT2).get_input_embeddings().weight.detach().numpy()
    centre = embeddings.mean(axis=0)

    def direction(word):
        vector = embeddings[tokenizer.encode(f" {word}")].mean(axis=0) - centre
        return vector / np.linalg.norm(vector)

    for row in rows_of(CROSSED):
        cosines = [direction(adjective) @ direction(noun) for adjective, noun in crossed_pairs(row)]
        assert row["cosines"] == pytest.approx(cosines, abs=2e-5)
