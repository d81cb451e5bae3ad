"""Entropies of a joint distribution, and of samples of the corpus's size, which show the small-sample bias."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.stats import entropy

from psyling.stats.significance import SEED
from psyling_data.arrays import Array
from psyling_data.studies.adjective_noun.counts import Pairs

DRAWS = 100
_PAIRS_AT_ONCE = 1_000_000

Counts = NDArray[np.int64]


class Grid(NamedTuple):
    """The most frequent words, in order, and the counts of their pairs."""

    adjectives: list[str]
    nouns: list[str]
    counts: Counts


class Information(NamedTuple):
    """In bits."""

    h_adjective: float
    h_noun: float
    h_joint: float
    mutual_information: float
    unique_pairs: float


def marginals(pairs: Pairs) -> tuple[Counter[str], Counter[str]]:
    adjectives, nouns = Counter[str](), Counter[str]()
    for (adjective, noun), count in pairs.items():
        adjectives[adjective] += count
        nouns[noun] += count
    return adjectives, nouns


def most_frequent(pairs: Pairs, size: int) -> Grid:
    """Words that tie go in alphabetical order."""
    adjectives, nouns = (
        [word for _, word in sorted((-n, word) for word, n in side.items())[:size]] for side in marginals(pairs)
    )
    row, column = ({word: index for index, word in enumerate(words)} for words in (adjectives, nouns))
    counts = np.zeros((len(adjectives), len(nouns)), dtype=np.int64)
    for (adjective, noun), count in pairs.items():
        if adjective in row and noun in column:
            counts[row[adjective], column[noun]] = count
    return Grid(adjectives, nouns, counts)


def _entropy(weights: Array | Counts) -> float:
    return float(entropy(weights[weights > 0], base=2))


def information(joint: Array | Counts) -> Information:
    adjective, noun, both = _entropy(joint.sum(axis=1)), _entropy(joint.sum(axis=0)), _entropy(joint)
    return Information(adjective, noun, both, adjective + noun - both, float(np.count_nonzero(joint)))


def with_corpus_adjectives(conditionals: Array, counts: Counts) -> Array:
    """The joint that has these weights of nouns for each adjective, and the corpus's P(adjective)."""
    return np.asarray(
        conditionals / conditionals.sum(axis=-1, keepdims=True) * (counts.sum(axis=1) / counts.sum())[:, None]
    )


def samples(joint: Array, size: int) -> Iterator[Counts]:
    random = np.random.default_rng(SEED)
    for _ in range(DRAWS):
        yield random.multinomial(size, joint.ravel() / joint.sum()).reshape(joint.shape)


def conditional_r_squared(counts: Counts, joint: Array | Counts) -> float:
    """Pearson's, between the two P(noun | adjective), over the adjectives that both have. NaN if it is undefined."""
    seen = (counts.sum(axis=1) > 0) & (joint.sum(axis=1) > 0)
    first, second = ((table[seen] / table[seen].sum(axis=1, keepdims=True)).ravel() for table in (counts, joint))
    return float(np.corrcoef(first, second)[0, 1] ** 2) if seen.any() and np.ptp(first) and np.ptp(second) else np.nan


def maxcomb_unique_pairs(pairs: Pairs) -> list[int]:
    """For each draw of as many pairs independently from the marginals, over all words: how many are distinct."""
    adjectives, nouns = (np.array(sorted(side.values())) / pairs.total() for side in marginals(pairs))
    random, found = np.random.default_rng(SEED), []
    for _ in range(DRAWS):
        sizes = random.multinomial(pairs.total(), adjectives)
        # A frequent adjective draws a count for each noun, and a rare one its nouns, so memory stays bounded.
        unique = sum(int(np.count_nonzero(random.multinomial(size, nouns))) for size in sizes[sizes > len(nouns)])
        rare = sizes[sizes <= len(nouns)]
        for part in np.array_split(rare, np.flatnonzero(np.diff(rare.cumsum() // _PAIRS_AT_ONCE)) + 1):
            drawn = random.choice(len(nouns), part.sum(), p=nouns)
            unique += len(np.unique(np.repeat(np.arange(len(part)), part) * len(nouns) + drawn))
        found.append(unique)
    return found
