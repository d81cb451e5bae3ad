"""The sentences of a user's own treebank."""

import hashlib
import heapq
import re
from collections import Counter
from collections.abc import Iterator

from nltk import Tree

from datasets_builder.language import load_language
from datasets_builder.sentence import LENGTHS, Sentence
from datasets_builder.treebank.files import Treebank
from datasets_builder.treebank.pool import NO_SENTENCE, TOO_LONG, load_treebank_profile, passing_sentences
from datasets_builder.treebank.reader import Malformed, count_words, parse_tree

MAX_POOL = 10_000  # far more than 720 tests draw on


def own_pool(treebank: Treebank, code: str, dropped: Counter[str]) -> list[Sentence]:
    """Ordered and thinned by a hash of the words, so that the order of the files does not matter."""
    language, profile = load_language(code), load_treebank_profile(code)
    marks = "|".join(map(re.escape, profile.final_punctuation | profile.clause_boundaries))
    has_mark = re.compile(rf"(?:{marks})\s*\)").search

    def trees() -> Iterator[tuple[str, Tree]]:
        """Most are dropped by their text, since building a tree is slow."""
        for name, text in treebank:
            words = count_words(*text)
            if isinstance(words, int) and words > LENGTHS[-1] + 1 and not profile.clause_boundaries:
                dropped[TOO_LONG] += 1
            elif isinstance(words, int) and not has_mark(text.text):
                dropped[NO_SENTENCE] += 1
            elif isinstance(tree := parse_tree(*text), Malformed):
                treebank.reject(name, tree)
            else:
                yield name, tree

    seen: set[int] = set()
    kept: dict[int, Sentence] = {}
    largest_first: list[int] = []
    for _, sentence in passing_sentences(trees(), language, profile, dropped):
        key = int.from_bytes(hashlib.sha256(language.join(sentence.units).encode()).digest()[:8])
        if key in seen:
            dropped["a repeat of another"] += 1
            if key in kept:
                kept[key] = min(kept[key], sentence, key=lambda twin: twin.bracketed)
            continue
        seen.add(key)
        kept[key] = sentence
        heapq.heappush(largest_first, -key)
        if len(kept) > MAX_POOL:
            del kept[-heapq.heappop(largest_first)]
            dropped[f"beyond the {MAX_POOL:,} that are sampled"] += 1
    return [kept[key] for key in sorted(kept)]
