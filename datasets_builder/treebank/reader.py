"""Reads bracketed trees, one a line or indented."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from nltk import Tree

MAX_NESTING = 200
WRAPPERS = {"", "ROOT", "TOP"}

_FUNCTION_TAGS = re.compile(r"(?<=[^-=|])[-=|].*")


class Malformed(NamedTuple):
    line: int
    reason: str


def read_trees(lines: Iterable[str]) -> Iterator[Tree | Malformed]:
    """Each tree without its wrapper and function tags."""
    for found in tree_texts(lines):
        yield found if isinstance(found, Malformed) else parse_tree(*found)


def tree_texts(lines: Iterable[str]) -> Iterator[tuple[str, int] | Malformed]:
    """Each tree's text and first line. A malformed one does not take its neighbours with it."""
    pending: list[str] = []
    first_line = depth = 0
    for number, line in enumerate(lines, 1):
        if pending and line.startswith("("):
            yield Malformed(first_line, "a bracket is not closed")
            pending, depth = [], 0
        if not pending:
            if not line.lstrip().startswith("("):
                continue
            first_line = number
        pending.append(line)
        depth += line.count("(") - line.count(")")
        if depth <= 0:
            yield "".join(pending), first_line
            pending, depth = [], 0
    if pending:
        yield Malformed(first_line, "a bracket is not closed")


def parse_tree(text: str, line: int = 1) -> Tree | Malformed:
    try:
        tree = Tree.fromstring(text, read_node=_bare_label)
    except ValueError:
        return Malformed(line, "its brackets do not make one tree")
    level = [tree]
    for _ in range(MAX_NESTING):
        if any(not node or (len(node) > 1 and any(isinstance(c, str) for c in node)) for node in level):
            return Malformed(line, "each word must stand alone under a tag")
        level = [child for node in level for child in node if isinstance(child, Tree)]
        if not level:
            break
    else:
        return Malformed(line, f"it is nested more than {MAX_NESTING} deep")
    while tree.label() in WRAPPERS and len(tree) == 1 and isinstance(tree[0], Tree):
        tree = tree[0]
    return tree


def _bare_label(label: str) -> str:
    return label if label.startswith("-") else _FUNCTION_TAGS.sub("", label)
