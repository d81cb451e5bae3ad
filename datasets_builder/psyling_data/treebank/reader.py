"""Reads bracketed trees: one a line or indented, with any header lines and SGML tags around them."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from nltk import Tree

MAX_NESTING = 200
MAX_TREE = 1_000_000  # characters
WRAPPERS = {"", "ROOT", "TOP"}

_FUNCTION_TAGS = re.compile(r"(?<=[^-=|])[-=|].*")
_BEFORE_TREE = re.compile(r"(?:\s*+<[^<>]*+>)++\s*+|[^\s()]++\t")  # tags, or the sentence's name
_WRAPPER = re.compile(r"\s*+\(\s*+(?:(?:ROOT|TOP)\b|\(|$)")
_BRACKET = re.compile(r"[()]")
_TAGGED_WORD = re.compile(r"\(\s*+[^\s()]++\s++[^\s()]++\s*+\)")
# With each tagged word reduced to a line feed: text that is no label, or a node over nothing.
_STRAY = re.compile(r"[)\n] *+[^\s()]|[^\s()] ++[^\s()]|\( *+[^\s()]*+ *+\)")


class Malformed(NamedTuple):
    line: int
    reason: str


class TreeText(NamedTuple):
    text: str
    line: int


def _starts_a_tree(line: str, first_line: str) -> bool:
    """Among trees with wrappers only a wrapper does, so their further lines need not be indented."""
    return line.startswith("(") and (bool(_WRAPPER.match(line)) or not _WRAPPER.match(first_line))


def _goes_on(line: str, first_line: str) -> bool:
    """Whether a line that follows a closed tree is laid out as a part of it."""
    deeper = len(line) - len(line.lstrip()) > len(first_line) - len(first_line.lstrip()) + 1
    return deeper and line.lstrip().startswith(("(", ")")) and not _WRAPPER.match(line)


def tree_texts(lines: Iterable[str]) -> Iterator[TreeText | Malformed]:
    """Each tree's text and first line. A malformed one does not take its neighbours with it, and leaves no pieces."""
    pending: list[str] = []
    first_line = depth = size = 0

    def ended() -> TreeText | Malformed:
        return Malformed(first_line, "a bracket is not closed") if depth > 0 else TreeText("".join(pending), first_line)

    for number, line in enumerate(lines, 1):
        if before := _BEFORE_TREE.match(line):
            line = line[before.end() :]
        if pending and (
            size > MAX_TREE or (_starts_a_tree(line, pending[0]) if depth > 0 else not _goes_on(line, pending[0]))
        ):
            yield ended()
            pending = []
        if not pending:
            if not line.lstrip().startswith("("):
                continue
            first_line, depth, size = number, 0, 0
        depth += line.count("(") - line.count(")")
        size += len(line)
        pending.append(line[: line.rfind(")") + 1] if depth <= 0 and line.rstrip().endswith(">") else line)
    if pending:
        yield ended()


def count_words(text: str, line: int = 1) -> int | Malformed:
    """Checks a tree without building it, which is much quicker."""
    skeleton, words = _TAGGED_WORD.subn("\n", " ".join(text.split()))
    depths = list(accumulate(1 if bracket == "(" else -1 for bracket in _BRACKET.findall(skeleton)))
    is_one_tree = (
        skeleton[0] + skeleton[-1] == "()" and depths[-1] == 0 < min(depths[:-1]) if depths else skeleton == "\n"
    )
    if not is_one_tree:
        return Malformed(line, "its brackets do not make one tree")
    if _STRAY.search(skeleton):
        return Malformed(line, "each word must stand alone under a tag")
    if max(depths, default=0) >= MAX_NESTING:
        return Malformed(line, f"it is nested more than {MAX_NESTING} deep")
    return words


def parse_tree(text: str, line: int = 1) -> Tree | Malformed:
    """Without its wrapper and function tags."""
    if isinstance(fault := count_words(text, line), Malformed):
        return fault
    try:
        tree = Tree.fromstring(text, read_node=_bare_label)
    except ValueError:  # nltk takes a bracket after a backslash for part of the word
        return Malformed(line, "its brackets do not make one tree")
    while tree.label() in WRAPPERS and len(tree) == 1 and isinstance(tree[0], Tree):
        tree = tree[0]
    return tree


def _bare_label(label: str) -> str:
    return label if label.startswith("-") else _FUNCTION_TAGS.sub("", label)
