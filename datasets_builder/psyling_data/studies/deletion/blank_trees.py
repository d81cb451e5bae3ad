"""Trees of sentences that may not be republished, kept without their text.

A tree stands under its sentence's hash, and each word is a blank for each of its units: (S (NP _ _) (VP _)).
"""

import hashlib
import re
from collections.abc import Sequence
from functools import cache
from itertools import islice

from nltk import Tree

from psyling_data.io.datafile import read_yaml
from psyling_data.text.language import load_language
from psyling_data.text.language_files import LANGUAGES
from psyling_data.text.sentence import Sentence, sentence_from_tree

NO_TAG = "X"  # parts of speech were not labelled


def sentence_hash(units: Sequence[str]) -> str:
    return hashlib.sha256(" ".join(units).encode()).hexdigest()[:12]


@cache
def blank_trees(code: str) -> dict[str, str]:
    return read_yaml(LANGUAGES / code / "paper_trees.yaml", dict[str, str])


def with_stored_tree(text: str, code: str) -> Sentence:
    language = load_language(code)
    written = iter(language.split(text))
    filled = re.sub(
        "_+",
        lambda word: f"({NO_TAG} {language.join(list(islice(written, len(word[0]))))})",
        blank_trees(code)[sentence_hash(language.units(text))],
    )
    return sentence_from_tree(Tree.fromstring(filled), language)
