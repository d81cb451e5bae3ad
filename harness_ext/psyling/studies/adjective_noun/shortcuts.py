"""Scores for the crossed pairs that know nothing of what the words mean together."""

import re
from collections.abc import Callable, Sequence

import numpy as np
from scipy.sparse import csr_array

from psyling.scoring.word_forms import form_frequency, frequency, letter_runs
from psyling.stats.kernels import centred, closeness, left_out_predictions, scaled
from psyling_data.arrays import Array
from psyling_data.studies.adjective_noun.rows import CrossedRow, crossed_pairs

_SENSE = np.array([1.0, -1.0, -1.0, 1.0])  # of a row's pairs
_CHAIN_STEPS = 10  # of two pairs each
_DECAY = 0.1  # what a step leaves of a chain's weight


def _spelling(word: str) -> set[str]:
    ends = {f"-{word[-1:]}", f"-{word[-2:]}", f"-{word[-3:]}", f"{word[:2]}-", f"={word}"}
    return {*ends, *letter_runs(word, 3), f"length {len(word) // 2}", f"frequency {int(2 * frequency(word))}"}


def _shared_features(words: Sequence[str]) -> Array:
    distinct, places = np.unique(words, return_inverse=True)
    features = [_spelling(str(word)) for word in distinct]
    return np.array([[len(one & other) for other in features] for one in features], dtype=float)[places][:, places]


def _adjective_forms(word: str) -> list[float]:
    stem = re.sub(r"^un|(ed|ing|able|y)$", "", word)
    own = [frequency(word), len(word), word.startswith("un"), word.endswith("ing"), frequency(f"un{word}")]
    built_on_it = [form_frequency(word, ending) for ending in ("ly", "ness")]
    return [*own, *built_on_it, *(form_frequency(stem, ending) for ending in ("ing", "able", "er"))]


def _noun_forms(word: str) -> list[float]:
    forms = [form_frequency(word, ending) for ending in ("s", "'s", "ed", "ing", "y", "er")]
    return [frequency(word), len(word), forms[0] - frequency(word), *forms]


def _with_forms(spelling: Array, words: Sequence[str], forms: Callable[[str], list[float]], weight: float) -> Array:
    """Centred, since what a word does with every partner passes nothing. The weight is that of its spelling."""
    by_forms = scaled(centred(closeness(list(map(forms, words)))))
    return scaled(by_forms + weight * scaled(centred(spelling)))


def _by_other_items(of_adjectives: Array, of_nouns: Array) -> Array:
    """Ridge regression on each feature of the adjective crossed with each of the noun, fitted to the other items."""
    items, places = np.divmod(np.arange(len(of_nouns)), len(_SENSE))
    predicted = left_out_predictions(of_adjectives * of_nouns, _SENSE[places], items.tolist(), ridge=1)
    return predicted.reshape(-1, len(_SENSE))


def _by_shared_words(rows: Sequence[CrossedRow]) -> Array:
    """Counts the chains of other items' pairs from the adjective to the noun. Each foil in a chain turns its sign."""
    words, places = np.unique([crossed_pairs(row) for row in rows], return_inverse=True)
    scores = np.zeros((len(rows), len(_SENSE)))
    for item, (adjectives, nouns) in enumerate(places.transpose(0, 2, 1)):
        others = np.delete(places, item, axis=0).reshape(-1, 2)
        links = csr_array((np.tile(_SENSE, len(rows) - 1), tuple(others.T)), shape=(len(words), len(words)))
        links += links.T
        reached = links[:, adjectives].toarray()
        for _ in range(_CHAIN_STEPS):
            reached = _DECAY * (links @ (links @ reached))
            scores[item] += reached[nouns].diagonal()
    return scores


def crossed_shortcuts(rows: Sequence[CrossedRow]) -> dict[str, Array]:
    """For each shortcut, a score for each of each row's pairs."""
    adjectives, nouns = zip(*(pair for row in rows for pair in crossed_pairs(row)), strict=True)
    of_adjectives, of_nouns = _shared_features(adjectives), _shared_features(nouns)
    by_spelling = _by_other_items(of_adjectives, of_nouns)
    found = {
        "shorter pairs are likelier": np.array([[-len(a + noun) for a, noun in crossed_pairs(row)] for row in rows]),
        "a classifier on spelling, length and frequency": by_spelling,
        "a classifier that also follows words through other items": by_spelling + _by_shared_words(rows),
        "a classifier that also looks up the words' other forms": _by_other_items(
            _with_forms(of_adjectives, adjectives, _adjective_forms, 1), _with_forms(of_nouns, nouns, _noun_forms, 0.3)
        ),
    }
    if "cosines" in rows[0]:
        found["the cosine between word vectors"] = np.array([row["cosines"] for row in rows])
    return found
