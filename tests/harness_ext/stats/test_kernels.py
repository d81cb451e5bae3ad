import numpy as np
import pytest

from psyling.stats.kernels import centred, closeness, left_out_predictions, scaled

FEATURES = np.random.default_rng(0).normal(size=(12, 3))


def test_leaving_a_unit_out_equals_fitting_without_it():
    targets, units = np.arange(12.0) - 5, np.arange(12) % 5
    found = left_out_predictions(FEATURES @ FEATURES.T, targets, units.tolist(), ridge=2)
    for own in (units == unit for unit in range(5)):
        others = FEATURES[~own]
        weights = np.linalg.solve(others.T @ others + 2 * np.eye(3), others.T @ targets[~own])
        assert found[own] == pytest.approx(FEATURES[own] @ weights)


def test_centring_a_kernel_equals_centring_each_group_s_features():
    groups = np.array(list("aabbbabcccab"))
    differences = FEATURES - [FEATURES[groups == group].mean(axis=0) for group in groups]
    assert centred(FEATURES @ FEATURES.T, groups.tolist()) == pytest.approx(differences @ differences.T)


def test_features_that_never_vary_tell_no_items_apart():
    assert scaled(centred(closeness([[0.1, 3]] * 7))) == pytest.approx(np.zeros((7, 7)))
