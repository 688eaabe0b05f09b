import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.ensemble import RandomForestClassifier

from spectravox.algorithms.common.errors import UserError
from spectravox.algorithms.core.classifiers import forest_growth
from spectravox.algorithms.core.classifiers.base import Training
from spectravox.algorithms.core.classifiers.forest import RandomForest


def grown(pixels, labels, seed=0, **chosen):
    forest = RandomForest(**chosen)
    forest.fit(Training(pixels, labels, np.unique(labels).astype(str), seed=seed))
    return forest


@settings(max_examples=15)
@given(
    seed=st.integers(0, 999),
    trees=st.integers(1, 33),
    min_leaf=st.sampled_from([1, 7]),
    whole_numbers=st.booleans(),
    count=st.integers(1, 5000),
)
def test_labels_and_probabilities_are_scikit_learns(seed, trees, min_leaf, whole_numbers, count):
    """Random labels give deep trees, and whole numbers give leaves of mixed classes."""
    rng = np.random.default_rng(seed)
    pixels, others = (rng.normal(0, 3, (3, size)) for size in (800, count))
    if whole_numbers:
        pixels, others = pixels.round(), (2 * others).round() / 2  # some exactly on a threshold
    labels = np.arange(800) % 4
    indices, shares = grown(pixels, labels, seed, trees=trees, min_leaf=min_leaf).predict(
        others, True
    )
    peer = RandomForestClassifier(trees, min_samples_leaf=min_leaf, random_state=seed)
    expected = peer.fit(pixels.T, labels).predict_proba(others.T).T
    np.testing.assert_allclose(shares, expected, atol=1e-6)
    np.testing.assert_allclose(
        expected[indices, np.arange(count)], expected.max(axis=0), atol=1e-12
    )


@pytest.mark.parametrize(
    ("name", "index", "value"),
    [
        ("next", 0, 0),
        ("next", 0, 1),
        ("next", 0, 10**6),
        ("next", -1, 2),
        ("next", -1, -9),
        ("feature", 0, 3),
        ("feature", -1, 0),
        ("roots", 1, -1),
    ],
)
def test_arrays_that_are_not_trees_never_reach_the_kernel(name, index, value):
    arrays = grown(np.random.default_rng(0).normal(size=(3, 50)), np.arange(50) % 2, trees=3).arrays
    RandomForest().restore(arrays, 3, 2)
    arrays[name][index] = value
    with pytest.raises(ValueError, match="do not fit"):
        RandomForest().restore(arrays, 3, 2)


@pytest.mark.parametrize(
    ("name", "value"),
    [("mixed_classes", 2), ("mixed_classes", -1), ("mixed_sizes", 1), ("mixed_shares", 9)],
)
def test_mixed_leaves_that_are_not_shares_of_the_classes_are_refused(name, value):
    pixels = np.random.default_rng(0).normal(size=(3, 50))
    arrays = grown(pixels, np.arange(50) % 2, trees=3, min_leaf=5).arrays
    RandomForest().restore(arrays, 3, 2)
    arrays[name][0] = value
    with pytest.raises(ValueError, match="do not fit"):
        RandomForest().restore(arrays, 3, 2)


def test_many_classes_grow_in_batches_to_scikit_learns_forest(monkeypatch):
    """With a share of every class in each leaf, the forest would be over this limit."""
    monkeypatch.setattr(forest_growth, "MAX_MODEL_BYTES", 2**20)
    monkeypatch.setattr(forest_growth, "_BATCH_BYTES", 1)
    monkeypatch.setattr(forest_growth, "_CORE_BYTES", 2**21)
    pixels, labels = np.random.default_rng(0).normal(size=(3, 1000)), np.arange(1000) % 250
    _, shares = grown(pixels, labels, trees=8, min_leaf=3).predict(pixels, True)
    peer = RandomForestClassifier(8, min_samples_leaf=3, random_state=0).fit(pixels.T, labels)
    np.testing.assert_allclose(shares, peer.predict_proba(pixels.T).T, atol=1e-6)


def test_a_forest_that_would_be_too_large_is_refused_before_a_whole_tree_grows(monkeypatch):
    monkeypatch.setattr(forest_growth, "MAX_MODEL_BYTES", 2**20)
    monkeypatch.setattr(forest_growth, "_LEAST_TRIAL", 500)
    fit, sizes = RandomForestClassifier.fit, []
    monkeypatch.setattr(
        RandomForestClassifier, "fit", lambda *given: sizes.append(len(given[1])) or fit(*given)
    )
    with pytest.raises(UserError, match="too large"):
        grown(np.random.default_rng(0).normal(size=(3, 8400)), np.arange(8400) % 250)
    assert max(sizes) <= 8400 / 4
