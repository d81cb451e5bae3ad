"""A whole treebank, for training: every sentence once, with its punctuation and without empty elements."""

from collections.abc import Iterator

from nltk import Tree

from datasets_builder.pp_attachment.rows import letters
from datasets_builder.sources import load_source
from datasets_builder.treebank.files import Treebank
from datasets_builder.treebank.pool import load_treebank_profile, source_trees
from datasets_builder.treebank.reader import Malformed, parse_tree

MOST_WORDS = 60
_NOT_TEXT = {"-NONE-", "CODE"}  # the second is MASC's markup


def _pruned(node: Tree) -> Tree | None:
    if node.label() in _NOT_TEXT:
        return None
    if isinstance(node[0], str):
        return Tree(node.label(), [node[0].replace("RSQUO", "'")])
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


def training_trees(treebank: Treebank | None, code: str, tested: set[str]) -> Iterator[Tree]:
    """By default the language's published treebank. `tested` has the `letters` of the sentences to leave out."""
    seen = set(tested)
    for tree in filter(None, map(_pruned, _trees(treebank, code))):
        words = tree.leaves()
        if len(words) <= MOST_WORDS and (key := letters("".join(words))) and key not in seen:
            seen.add(key)
            yield tree
