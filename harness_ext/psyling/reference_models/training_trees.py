"""A whole treebank, for training: every sentence once, with its punctuation and without empty elements."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

from nltk import Tree

from psyling_data.io.sources import load_source
from psyling_data.studies.pp_attachment.rows import quadruple_of
from psyling_data.text.language import letters
from psyling_data.text.spans import is_subsequence
from psyling_data.treebank.files import Treebank
from psyling_data.treebank.pool import load_treebank_profile, source_trees
from psyling_data.treebank.reader import Malformed, parse_tree

MOST_WORDS = 60
_NOT_TEXT = {"-NONE-", "CODE"}  # the second is MASC's markup
_BRACKETS = dict(zip(["-LRB-", "-RRB-", "-LSB-", "-RSB-", "-LCB-", "-RCB-"], "()[]{}", strict=True))


def _pruned(node: Tree) -> Tree | None:
    if node.label() in _NOT_TEXT:
        return None
    if isinstance(node[0], str):
        return Tree(node.label(), [_BRACKETS.get(node[0], node[0]).replace("RSQUO", "'")])
    children = [child for child in map(_pruned, node) if child]
    if len(children) == 1 and not node.label():
        return children[0]
    return Tree(node.label(), children) if children else None


def _trees(treebank: Treebank | None, code: str) -> Iterator[Tree]:
    if treebank is None:
        yield from (tree for _, tree in source_trees(load_source(load_treebank_profile(code).source)))
        return
    for name, text in treebank:
        if isinstance(tree := parse_tree(*text), Malformed):
            treebank.reject(name, tree)
        else:
            yield tree


class _Tested:
    """Knows a test sentence inside a longer one, and the sentence that a PP item's four words may have come from."""

    def __init__(self, rows: Sequence[Any]) -> None:
        self.sentences = {letters(text) for row in rows for text in row.get("sentences") or [row["sentence"]]}
        self.lengths = set(map(len, self.sentences))
        self.quadruples = defaultdict(list)
        for row in filter(lambda row: "noun1" in row, rows):
            self.quadruples[letters(row["verb"])].append(list(map(letters, quadruple_of(row))))

    def is_in(self, words: list[str]) -> bool:
        text, edges = "".join(words), {0, *accumulate(map(len, words))}
        runs = (text[start:end] for start in edges for end in edges if end - start in self.lengths)
        quadruples = (quadruple for word in words for quadruple in self.quadruples.get(word, ()))
        return not self.sentences.isdisjoint(runs) or any(is_subsequence(own, words) for own in quadruples)


def training_trees(treebank: Treebank | None, code: str, tested_rows: Sequence[Any]) -> Iterator[Tree]:
    """By default the language's published treebank."""
    seen, tested = {""}, _Tested(tested_rows)
    for tree in filter(None, map(_pruned, _trees(treebank, code))):
        words = list(map(letters, tree.leaves()))
        if len(words) <= MOST_WORDS and (key := "".join(words)) not in seen and not tested.is_in(words):
            seen.add(key)
            yield tree
