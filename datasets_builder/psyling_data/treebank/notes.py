"""Takes out of a tree what is said about the sentence, and is no part of it: lemmas, IDs and other metadata."""

import re

from psyling_data.treebank.reader import WRAPPERS

_ABOUT_THE_TREE = {"META", "METADATA", "ID", "CODE", "COMMENT"}
_ABOUT_A_WORD = r"lemma|LEMMA|exp_\w++"
_ANY_NOTE = re.compile(rf"\(\s*+(?:{'|'.join(_ABOUT_THE_TREE)}|{_ABOUT_A_WORD})[\s()]")
_FLAT_NODE = r"\([^()]*+\)\s*+"
# A tag, its words, and then flat nodes of which one is a lemma or an expansion.
_NOTED_WORD = re.compile(
    rf"\(\s*+([^\s()]++)\s++([^()]++)(?=(?:{_FLAT_NODE})*?\(\s*+(?:{_ABOUT_A_WORD})[\s)])(?:{_FLAT_NODE})++\)"
)
_BRACKET = re.compile(r"\(\s*+([^\s()]*+)|\)")
_HOLDS_AN_ID = re.compile(r"\(\s*+META(?:DATA)?\s*+\(\s*+ID\b")


def _without_metadata(text: str) -> str:
    """Inside a sentence, META can be a phrase of real words. There it is metadata only if it starts with an ID."""
    kept: list[tuple[int, int]] = []
    position = 0
    open_nodes: list[tuple[str, int]] = []
    for bracket in _BRACKET.finditer(text):
        if bracket[1] is not None:
            open_nodes.append((bracket[1], bracket.start()))
        elif open_nodes:
            label, start = open_nodes.pop()
            is_beside_sentence = len(open_nodes) == 1 and open_nodes[0][0] in WRAPPERS
            if label in _ABOUT_THE_TREE and (is_beside_sentence or _HOLDS_AN_ID.match(text, start)):
                while kept and kept[-1][1] > start:  # a note inside this one
                    position = kept.pop()[0]
                kept.append((position, start))
                position = bracket.end()
    rest = "".join(text[start:end] for start, end in kept) + text[position:]
    return rest if rest.count("(") > 1 else text


def without_notes(text: str) -> str:
    """Several words that share a tag and a lemma, as a name's do, each get the tag."""
    if not _ANY_NOTE.search(text):
        return text
    text = _without_metadata(text)
    return _NOTED_WORD.sub(lambda found: " ".join(f"({found[1]} {word})" for word in found[2].split()), text)
