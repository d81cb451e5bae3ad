"""The deletion paper's filter: short, plain, whole sentences."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from nltk import Tree
from pydantic import BaseModel

from psyling_data.errors import PsylingError
from psyling_data.io.sources import Source, load_source
from psyling_data.text.language import Language, load_language, read_language_part
from psyling_data.text.language_files import built_in_languages
from psyling_data.text.marks import is_plain_word
from psyling_data.text.sentence import DEPTHS, LENGTHS, Sentence, sentence_from_tree
from psyling_data.text.spans import is_subsequence
from psyling_data.treebank.reader import Malformed, TreeText, count_words, parse_tree, tree_texts

TOO_LONG = f"more than {LENGTHS[-1]} units"
NO_SENTENCE = "not a whole sentence with a final mark"


class TreebankProfile(BaseModel, frozen=True, extra="forbid"):
    """An empty list of tags, phrases or required children allows any."""

    source: str = ""
    clause_boundaries: frozenset[str] = frozenset()
    final_punctuation: frozenset[str]
    root_labels: frozenset[str]
    required_children: tuple[str, ...] = ()  # of the root, in this order
    tags: frozenset[str] = frozenset()
    phrase_labels: frozenset[str]
    text: re.Pattern[str] | None = None  # by default, plain words
    obscene: re.Pattern[str] | None = None


def load_treebank_profile(code: str) -> TreebankProfile:
    return read_language_part(code, "treebank", TreebankProfile)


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


def _why_dropped(clause: Tree, language: Language, profile: TreebankProfile) -> str | None:
    words, tags = zip(*clause.pos(), strict=True) if len(clause) else ((), ())
    if len(words) > LENGTHS[-1]:
        return TOO_LONG
    if "-NONE-" in tags:
        return "an empty element"
    if profile.tags and not profile.tags.issuperset(tags):
        return "a name, number, inner punctuation or other tag that is left out"
    phrases = clause.subtrees(lambda node: len(node) > 0 and isinstance(node[0], Tree))
    if profile.phrase_labels and not profile.phrase_labels.issuperset(node.label() for node in phrases):
        return "a kind of phrase that is left out"
    if not is_subsequence(profile.required_children, [child.label() for child in clause]):
        return "no subject and predicate"
    text = language.join(words)
    is_plain = profile.text.fullmatch(text) if profile.text else all(map(is_plain_word, words))
    if not is_plain or not words or not all(map(language.split, words)):
        return "a word that is not plain letters"
    return "an obscene word" if profile.obscene and profile.obscene.search(text) else None


def passing_sentences(
    trees: Iterable[tuple[str, Tree]], language: Language, profile: TreebankProfile, dropped: Counter[str]
) -> Iterator[tuple[str, Sentence]]:
    """Each with its place. The rest are counted under the first filter that they fail."""
    for place, tree in trees:
        clauses = list(_bounded_clauses(tree, profile))
        if not clauses:
            dropped[NO_SENTENCE] += 1
        for start, clause in clauses:
            if reason := _why_dropped(clause, language, profile):
                dropped[reason] += 1
            elif (sentence := sentence_from_tree(clause, language)).in_range:
                yield f"{place}:{start}", sentence
            elif len(sentence.units) in LENGTHS:
                dropped[f"a depth outside {DEPTHS[0]} to {DEPTHS[-1]}"] += 1
            else:
                dropped[TOO_LONG if len(sentence.units) > LENGTHS[-1] else f"fewer than {LENGTHS[0]} units"] += 1


def filter_trees(
    trees: Iterable[tuple[str, Tree]], language: Language, profile: TreebankProfile
) -> dict[str, Sentence]:
    """The distinct sentences that pass, each under the place where it first stands."""
    pool: dict[tuple[str, ...], tuple[str, Sentence]] = {}
    for place, sentence in passing_sentences(trees, language, profile, Counter()):
        pool.setdefault(sentence.units, (place, sentence))
    return dict(pool.values())


def why_not_parsed(found: TreeText, profile: TreebankProfile) -> str | None:
    """Most trees can be dropped by their text, which is much quicker than building them."""
    has_mark = any(mark in found.text for mark in profile.final_punctuation | profile.clause_boundaries)
    if has_mark and profile.clause_boundaries:  # however long, it may hold a short clause
        return None
    if isinstance(words := count_words(*found), Malformed):
        return None
    if words > LENGTHS[-1] + 1 and not profile.clause_boundaries:
        return TOO_LONG
    return None if has_mark else NO_SENTENCE


def source_trees(source: Source, profile: TreebankProfile | None = None) -> Iterator[tuple[str, Tree]]:
    """With a profile, only those that may pass its filter."""
    for path in source.fetch_all():
        with path.open(encoding="utf-8") as lines:
            for number, found in enumerate(tree_texts(lines), 1):
                if isinstance(found, Malformed) or (profile and why_not_parsed(found, profile)):
                    continue
                if isinstance(tree := parse_tree(*found), Tree):
                    yield f"{path.stem}:{number}", tree


@cache
def treebank_pool(code: str) -> list[Sentence]:
    profile = load_treebank_profile(code)
    if code not in built_in_languages():
        raise PsylingError(f"psyling has no treebank for '{code}': give yours with --treebank")
    pool = filter_trees(source_trees(load_source(profile.source), profile), load_language(code), profile)
    for places in read_language_part(code, "treebank_excluded", dict[str, list[str]]).values():
        for place in places:
            pool.pop(place, None)
    return list(pool.values())
