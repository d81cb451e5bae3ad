"""The deletion paper's filter: short, plain, whole sentences."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import PurePosixPath

from nltk import Tree
from pydantic import BaseModel

from datasets_builder.datafile import read_yaml
from datasets_builder.language import LANGUAGES, Language, load_language
from datasets_builder.sentence import LENGTHS, Sentence, sentence_from_tree
from datasets_builder.sources import Source, load_source
from datasets_builder.treebank.reader import read_trees


class TreebankProfile(BaseModel, frozen=True, extra="forbid"):
    source: str
    clause_boundaries: frozenset[str] = frozenset()
    final_punctuation: frozenset[str]
    root_labels: frozenset[str]
    tags: frozenset[str]
    phrase_labels: frozenset[str]
    text: re.Pattern[str]
    obscene: re.Pattern[str]


def load_treebank_profile(code: str) -> TreebankProfile:
    return read_yaml(LANGUAGES / code / "treebank.yaml", TreebankProfile)


def _bounded_clauses(tree: Tree, profile: TreebankProfile) -> Iterator[tuple[int, Tree]]:
    """The sentence without its final mark, and each clause between two boundary marks, with its first word's index."""
    words = tree.leaves()
    marks = profile.clause_boundaries | profile.final_punctuation
    pending = [(tree, 0, len(words))]
    while pending:
        node, start, end = pending.pop()
        if isinstance(node[0], str):
            continue
        if node.label() in profile.root_labels and (start == 0 or words[start - 1] in marks):
            if words[end - 1] in profile.final_punctuation and isinstance(node[-1][0], str):
                yield start, Tree(node.label(), node[:-1])
            elif end < len(words) and words[end] in marks:
                yield start, node
        if profile.clause_boundaries:
            for child in node:
                size = len(child.leaves())
                pending.append((child, start, start + size))
                start += size


def _is_plain_clause(tree: Tree, profile: TreebankProfile) -> bool:
    """A subject and a predicate, and none of the tags or phrases that the paper leaves out."""
    labels = [child.label() for child in tree]
    if "NP" not in labels or "VP" not in labels[labels.index("NP") :]:
        return False
    return all(
        node.label() in (profile.tags if isinstance(node[0], str) else profile.phrase_labels)
        for node in tree.subtrees()
    )


def filter_trees(
    trees: Iterable[tuple[str, Tree]], language: Language, profile: TreebankProfile
) -> dict[str, Sentence]:
    """The distinct sentences that pass, each under the place where it first stands."""
    pool: dict[tuple[str, ...], tuple[str, Sentence]] = {}
    for place, tree in trees:
        for start, clause in _bounded_clauses(tree, profile):
            words = clause.leaves()
            if len(words) > LENGTHS[-1] or not _is_plain_clause(clause, profile):
                continue
            text = language.join(words)
            if profile.text.fullmatch(text) and not profile.obscene.search(text):
                sentence = sentence_from_tree(clause, language)
                if sentence.in_range:
                    pool.setdefault(sentence.units, (f"{place}:{start}", sentence))
    return dict(pool.values())


def _source_trees(source: Source) -> Iterator[tuple[str, Tree]]:
    for name in source.sha256:
        with source.fetch(name).open(encoding="utf-8") as lines:
            for number, tree in enumerate(read_trees(lines), 1):
                if isinstance(tree, Tree):
                    yield f"{PurePosixPath(name).stem}:{number}", tree


@cache
def treebank_pool(code: str) -> list[Sentence]:
    profile = load_treebank_profile(code)
    pool = filter_trees(_source_trees(load_source(profile.source)), load_language(code), profile)
    for places in read_yaml(LANGUAGES / code / "treebank_excluded.yaml", dict[str, list[str]]).values():
        for place in places:
            pool.pop(place, None)
    return list(pool.values())
