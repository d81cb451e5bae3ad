"""A sentence with its phrases, made from a constituency tree."""

import sys
from dataclasses import dataclass
from typing import NamedTuple

from nltk import Tree

from psyling_data.text.language import Language

LENGTHS = range(4, 16)
DEPTHS = range(3, 9)


class Phrase(NamedTuple):
    """A phrase node over the half-open span of units [start, end)."""

    start: int
    end: int
    label: str
    parent: str
    words: int

    @property
    def type(self) -> tuple[str, str]:
        return self.label, self.parent

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end


@dataclass(frozen=True, eq=False)
class Sentence:
    text: str
    units: tuple[str, ...]
    phrases: tuple[Phrase, ...]
    depth: int
    tree: Tree | None = None
    construction: str = ""

    @property
    def bracketed(self) -> str:
        return str(self.tree.pformat(margin=sys.maxsize)) if self.tree else ""

    @property
    def words(self) -> list[str]:
        return list(self.tree.leaves() if self.tree else self.units)

    @property
    def in_range(self) -> bool:
        """Whether it has the length and the depth of the paper's sentences."""
        return len(self.units) in LENGTHS and self.depth in DEPTHS


def plain_sentence(text: str, language: Language) -> Sentence:
    """A sentence whose tree is not known."""
    return Sentence(language.join(language.split(text)), language.units(text), (), 0)


def sentence_from_tree(tree: Tree, language: Language, construction: str = "") -> Sentence:
    """Takes a tree of words under part-of-speech tags, without punctuation or function tags."""
    highest: dict[tuple[int, int], Phrase] = {}

    def walk(node: Tree, start: int, parent: str) -> tuple[int, int]:
        if isinstance(node[0], str):
            return start + len(language.split(node[0])), 1
        is_phrase = node.label() not in language.non_phrase_labels
        end, words = start, 0
        for child in node:
            end, child_words = walk(child, end, node.label() if is_phrase else parent)
            words += child_words
        if is_phrase:
            # Children come first, so the top of a unary chain has the last word.
            highest[start, end] = Phrase(start, end, node.label(), parent, words)
        return end, words

    length, _ = walk(tree, 0, "")
    highest.pop((0, length), None)
    text = language.join(tree.leaves())
    text = text[0].upper() + text[1:]
    phrases = tuple(sorted(highest.values()))
    return Sentence(text, language.units(text), phrases, tree.height() - 1, tree, construction)
