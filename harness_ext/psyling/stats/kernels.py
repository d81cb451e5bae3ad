"""Ridge regression from a kernel, a table of how alike any two items are. The trained shortcuts use it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.distance import cdist

from psyling_data.arrays import Array


def sameness(values: Sequence[str]) -> Array:
    return np.asarray(np.equal.outer(values, values), dtype=float)


def closeness(features: ArrayLike) -> Array:
    """1 for equal rows of numbers, falling to 0 with their distance in standard deviations."""
    table = np.asarray(features, dtype=float)
    spreads = table.std(axis=0).round(9)
    table = table / np.where(spreads > 0, spreads, 1)
    return np.asarray(np.exp(-cdist(table, table, "sqeuclidean") / table.shape[1]))


def centred(kernel: Array, groups: Sequence[str] | None = None) -> Array:
    """Of each item's difference from the mean of its group, or of all."""
    names, places = np.unique(groups or [""] * len(kernel), return_inverse=True)
    members = np.equal.outer(np.arange(len(names)), places)
    averaging = members / members.sum(axis=1, keepdims=True)
    for _ in range(2):
        kernel = (kernel - (averaging @ kernel)[places]).T
    return kernel


def scaled(kernel: Array) -> Array:
    """So that an item's likeness to itself averages 1. A kernel that tells no items apart stays 0."""
    return kernel / (round(float(kernel.diagonal().mean()), 9) or 1)


def left_out_predictions(kernel: Array, targets: Array, units: Sequence[int], ridge: float) -> Array:
    """Each unit's items by a fit to all the other units, which has a closed form. Rounded, so that a tie stays one."""
    inverse = np.linalg.inv(kernel + ridge * np.eye(len(targets)))
    weights, predicted = inverse @ targets, np.zeros(len(targets))
    for own in (np.equal(units, unit) for unit in set(units)):
        predicted[own] = targets[own] - np.linalg.solve(inverse[np.ix_(own, own)], weights[own])
    return predicted.round(9)
