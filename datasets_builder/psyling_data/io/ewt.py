"""The English Web Treebank's dependency trees."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import conllu

from psyling_data.io.sources import load_source

_ADDRESS = re.compile(r"\S@\S")
# Only `feats` and `deps` are slow to parse, and nothing here needs them.
_UNPARSED = dict.fromkeys(["feats", "deps"], lambda line, index: line[index])


class DependencyTree(NamedTuple):
    text: str
    words: list[Any]
    joined: set[int]  # the words that have no space after them
    is_private: bool  # from the e-mail genre, or with an address: no data set may have it


def ewt_trees() -> Iterator[DependencyTree]:
    for path in load_source("ewt").fetch_all():
        with path.open(encoding="utf-8") as file:
            for sentence in conllu.parse_incr(file, field_parsers=_UNPARSED):
                joined: set[int] = set()
                for token in sentence:
                    first, _, last = token["id"] if isinstance(token["id"], tuple) else (token["id"], "-", token["id"])
                    if isinstance(token["id"], int) or token["id"][1] == "-":
                        joined.update(range(first, last + ((token["misc"] or {}).get("SpaceAfter") == "No")))
                text, words = sentence.metadata["text"], [token for token in sentence if isinstance(token["id"], int)]
                is_private = sentence.metadata["sent_id"].startswith("email") or bool(_ADDRESS.search(text))
                yield DependencyTree(text, words, joined, is_private)
