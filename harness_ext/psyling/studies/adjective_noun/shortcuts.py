"""Scores for the crossed pairs that know nothing of what the words mean together."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from psyling_data.arrays import Array
from psyling_data.studies.adjective_noun.rows import CrossedRow, crossed_pairs

_SENSE = np.array([1.0, -1.0, -1.0, 1.0])  # of a row's pairs
_CHAIN_STEPS = 10  # of two pairs each
_DECAY = 0.1  # what a step leaves of a chain's weight


def _spelling(word: str) -> set[str]:
    from wordfreq import zipf_frequency

    ends = {f"-{word[-1:]}", f"-{word[-2:]}", f"-{word[-3:]}", f"{word[:2]}-", f"={word}"}
    trigrams = {f"<{word}>"[start : start + 3] for start in range(len(word))}
    return {*ends, *trigrams, f"length {len(word) // 2}", f"frequency {int(2 * zipf_frequency(word, 'en'))}"}


def _shared_features(words: Sequence[str]) -> Array:
    distinct, places = np.unique(words, return_inverse=True)
    features = [_spelling(str(word)) for word in distinct]
    return np.array([[len(one & other) for other in features] for one in features], dtype=float)[places][:, places]


def _by_spelling(rows: Sequence[CrossedRow]) -> Array:
    """Ridge regression on each feature of the adjective crossed with each of the noun, fitted to the other items."""
    adjectives, nouns = zip(*(pair for row in rows for pair in crossed_pairs(row)), strict=True)
    inverse = np.linalg.inv(_shared_features(adjectives) * _shared_features(nouns) + np.eye(len(nouns)))
    weights = inverse @ np.tile(_SENSE, len(rows))
    # The closed form of leaving an item out. Rounded, so that a tie stays one.
    items = (slice(start, start + len(_SENSE)) for start in range(0, len(nouns), len(_SENSE)))
    return np.round([_SENSE - np.linalg.solve(inverse[own, own], weights[own]) for own in items], 9)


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
    by_spelling = _by_spelling(rows)
    found = {
        "shorter pairs are likelier": np.array([[-len(a + noun) for a, noun in crossed_pairs(row)] for row in rows]),
        "a classifier on spelling, length and frequency": by_spelling,
        "a classifier that also follows words through other items": by_spelling + _by_shared_words(rows),
    }
    if "cosines" in rows[0]:
        found["the cosine between word vectors"] = np.array([row["cosines"] for row in rows])
    return found
