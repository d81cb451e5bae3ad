"""The sentences of a user's own treebank."""

import hashlib
import heapq
from collections import Counter
from collections.abc import Iterator

from nltk import Tree

from psyling_data.text.language import load_language
from psyling_data.text.sentence import Sentence
from psyling_data.treebank.files import Treebank
from psyling_data.treebank.pool import load_treebank_profile, passing_sentences, why_not_parsed
from psyling_data.treebank.reader import Malformed, parse_tree

MAX_POOL = 10_000  # far more than 720 tests draw on


def own_pool(treebank: Treebank, code: str, dropped: Counter[str]) -> list[Sentence]:
    """Ordered and thinned by a hash of the words, so that the order of the files does not matter."""
    language, profile = load_language(code), load_treebank_profile(code)

    def trees() -> Iterator[tuple[str, Tree]]:
        for name, text in treebank:
            if reason := why_not_parsed(text, profile):
                dropped[reason] += 1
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
