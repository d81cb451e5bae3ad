"""Cuts a step's new tokens into rows of equal width, and finds the keys that each row attends to.

The keys are a tree in depth-first order, so the new tokens that descend from any one of them are a range.
"""

from typing import NamedTuple

import numpy as np

from psyling.backends.tokens import Ints, ranges

# In units of one query attending to one key. It chooses the rows' width, and changes no result.
_GATHERING_A_KEY = 12
_KEY_MULTIPLE = 8  # a GPU's attention kernel would copy any other mask in each layer


class Rows(NamedTuple):
    """The arrays are by row and column. The new tokens from `first` up to `stop` see a key."""

    width: int
    keys: Ints
    first: Ints
    stop: Ints


def subtree_ends(depths: Ints) -> Ints:
    """For each node, the first later one that does not descend from it."""
    following = np.append(depths[1:], 0)
    closed = depths - following + 1  # after a node, the subtrees from the next node's depth to its own end
    ends = np.empty_like(depths)
    # Subtrees of one depth end in the order in which they begin.
    by_depth = ranges(following, closed).argsort(kind="stable")
    ends[depths.argsort(kind="stable")] = np.repeat(np.arange(1, len(depths) + 1), closed)[by_depth]
    return ends


def _cheapest_width(first: Ints, stop: Ints, count: int, token_cost: int) -> int:
    begun, ended = (np.bincount(at, minlength=count + 1).cumsum() for at in (first + 1, stop))

    def cost(width: int) -> int:
        starts = np.arange(0, count, width)
        keys = (begun[np.minimum(starts + width, count)] - ended[starts]).max()
        return len(starts) * int(width * (token_cost + keys) + _GATHERING_A_KEY * keys)

    return min((min(2**power, count) for power in range(count.bit_length() + 1)), key=cost)


def cut_into_rows(depths: Ints, new: Ints, token_cost: int) -> Rows:
    """`new` indexes the keys that are new tokens. `token_cost` is what each that only fills the last row costs."""
    first, stop = new.searchsorted(np.arange(len(depths))), new.searchsorted(subtree_ends(depths))
    width = _cheapest_width(first, stop, len(new), token_cost)
    spanned = (stop - 1) // width - first // width + 1
    rows = ranges(first // width, spanned)
    counts = np.bincount(rows)
    is_used = np.arange(-(-counts.max() // _KEY_MULTIPLE) * _KEY_MULTIPLE) < counts[:, None]
    # Spare columns take the first key, which nobody sees there. An unwritten slot might hold NaN, which no mask hides.
    keys = np.zeros(is_used.shape, np.int64)
    keys[is_used] = np.repeat(np.arange(len(depths)), spanned)[rows.argsort(kind="stable")]
    return Rows(width, keys, first[keys], stop[keys] * is_used)
