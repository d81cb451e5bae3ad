"""Attachments in natural sentences: a verb, its object noun, and directly after it a prepositional phrase."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

from psyling_data.io.ewt import DependencyTree, ewt_trees
from psyling_data.studies.pp_attachment.rows import AttachmentRow, Case, attachment_rows

# What may follow the phrase's noun without being part of the phrase that is asked about.
_LOOSE = ("punct", "conj", "acl", "appos", "parataxis", "advcl", "list")


def cases_of(tree: DependencyTree, unit: int) -> Iterator[Case]:
    word = {token["id"]: token for token in tree.words}
    children = defaultdict(list)
    for token in tree.words:
        children[token["head"]].append(token["id"])

    def relation(index: int) -> str:
        return str(word[index]["deprel"]).partition(":")[0]

    def extent(index: int) -> list[int]:
        return [
            index,
            *(below for child in children[index] if relation(child) not in _LOOSE for below in extent(child)),
        ]

    def text(start: int, end: int) -> str:
        return "".join(word[i]["form"] + ("" if i in tree.joined else " ") for i in range(start, end)).strip()

    for noun, token in word.items():
        verb, marker = token["head"], noun + 1
        if relation(noun) != "obj" or token["upos"] != "NOUN" or word[verb]["upos"] != "VERB" or verb > noun:
            continue
        if marker not in word or relation(marker) != "case" or word[marker]["upos"] != "ADP":
            continue
        head = word[marker]["head"]
        label = {("nmod", noun): "N", ("obl", verb): "V"}.get((relation(head), word[head]["head"]))
        if label and head > marker and word[head]["upos"] in ("NOUN", "PROPN"):
            start, end = max(min(extent(noun)), verb + 1), max(extent(head)) + 1
            edges = [1, verb, verb + 1, start, marker, marker + 1, end, len(word) + 1]
            before, said, between, object_, preposition, complement, after = map(text, edges, edges[1:])
            # The verb may be in any form and its subject far away, so the cleft supplies both.
            cleft = f"What they will {word[verb]['lemma']}"
            yield Case(
                before,
                said,
                between,
                object_,
                preposition,
                complement,
                after,
                label,
                unit,
                word[head]["form"],
                cleft,
                "is",
            )


def ewt_rows() -> list[AttachmentRow]:
    distinct = {tree.text: tree for tree in ewt_trees() if not tree.is_private}
    cases = [(tree.text, case) for unit, tree in enumerate(distinct.values()) for case in cases_of(tree, unit)]
    Random(0).shuffle(cases)
    return attachment_rows(cases, with_baseline=True)
