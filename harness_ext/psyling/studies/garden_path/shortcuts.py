"""Surprisals that know no syntax. Every cue but a change of verb also makes the prefix longer."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from psyling.scoring.word_forms import form_frequency, frequency, letter_runs
from psyling_data.studies.garden_path.rows import GardenPathRow


def _words(prefix: str) -> list[str]:
    return re.findall(r"[\w']+|,", prefix.lower())


def _ed_endings_per_character(prefix: str, word: str) -> float:
    return (0.1 + sum(earlier.endswith("ed") for earlier in _words(prefix))) / len(prefix)


RULES: dict[str, Callable[[str, str], float]] = {
    "the disambiguator's length": lambda prefix, word: len(word),
    "less surprise after more words": lambda prefix, word: 1 / (len(prefix.split()) + prefix.count(",")),
    "less surprise after more characters": lambda prefix, word: 1 / len(prefix),
    "words in -ed, per character": _ed_endings_per_character,
}


def _verb_forms(word: str) -> dict[str, float]:
    """A verb that takes an object tends to have forms such as "unstirred" and "stirrable"."""
    stem = word.removesuffix("ed")
    return {
        **{f"frequency with {start}-": frequency(start + word) for start in ("un", "re")},
        "frequency with -able": form_frequency(stem, "able"),
        **{f"frequency with -{end}": form_frequency(stem, end) - frequency(word) for end in ("er", "ing", "s")},
    }


def _features(prefix: str) -> dict[str, float]:
    """None of them depends on the order of the words."""
    words = _words(prefix)
    found: dict[str, float] = defaultdict(float, characters=len(prefix) / 10, words=len(words))
    for word in words:
        for feature in (f"={word}", f"-{word[-2:]}", f"-{word[-3:]}", *letter_runs(word, 3)):
            found[feature] += 1
        if word != ",":
            found["rarity"] += 7 - frequency(word)
        if word.endswith("ed"):
            for feature, value in _verb_forms(word).items():
                found[feature] += value
    return found


def bag_of_words(rows: Sequence[GardenPathRow]) -> list[list[float]]:
    """Each row's surprisals, from a ridge regression that learns on the other items which features a cue changes."""
    features = {prefix: _features(prefix) for row in rows for prefix in row["prefixes"]}
    names = sorted({name for found in features.values() for name in found})
    vectors = {prefix: np.array([found.get(name, 0) for name in names]) for prefix, found in features.items()}
    lessons = [(row["item"], row["prefixes"][0], cued) for row in rows for cued in row["prefixes"][1:3]]
    items = np.array([item for item, _, _ in lessons])
    changes = np.array([vectors[plain] - vectors[cued] for _, plain, cued in lessons])
    products = changes @ changes.T + np.eye(len(changes))

    def surprisals(row: GardenPathRow) -> list[float]:
        others = items != row["item"]
        weights = np.linalg.solve(products[others][:, others], np.ones(others.sum())) @ changes[others]
        # The exponential makes a second cue do less than the first. Rounded, so that a tie stays one.
        return [math.exp(round(vectors[prefix] @ weights, 9)) for prefix in row["prefixes"]]

    return list(map(surprisals, rows))
