"""Collections of keys as a sparse matrix."""

from collections.abc import Hashable, Iterable
from typing import Any, TypeVar

import numpy as np
from scipy.sparse import csr_array

Key = TypeVar("Key", bound=Hashable)


def count_matrix(collections: Iterable[Iterable[Key]]) -> tuple[Any, list[Key]]:
    """How often each collection, a row, has each key, a column; and the columns' keys."""
    columns: dict[Key, int] = {}
    places, ends = [], [0]
    for keys in collections:
        places += [columns.setdefault(key, len(columns)) for key in keys]
        ends.append(len(places))
    shape = len(ends) - 1, len(columns)
    return csr_array((np.ones(len(places), dtype=np.int64), places, ends), shape=shape), list(columns)
