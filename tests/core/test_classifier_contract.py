"""What must hold for every entry of CLASSIFIERS."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spectravox.algorithms.core.classifiers import CLASSIFIERS
from spectravox.algorithms.core.classifiers.base import Training
from support import reference

pytestmark = pytest.mark.parametrize("method", CLASSIFIERS)


def blobs(seed=0, bands=4, classes=3, each=200):
    rng = np.random.default_rng(seed)
    groups = [
        rng.normal(20, 2, (bands, 1))
        + (np.eye(bands) + rng.normal(0, 0.2, (bands, bands))) @ rng.normal(size=(bands, each))
        for _ in range(classes)
    ]
    return np.hstack(groups), np.repeat(np.arange(classes), each)


def fitted(method, pixels, labels, priors=None, **settings):
    classes = labels.max() + 1
    priors = np.full(classes, 1 / classes) if priors is None else np.array(priors)
    classifier = CLASSIFIERS[method](**settings)
    classifier.fit(Training(pixels, labels, [str(n) for n in range(classes)], priors))
    return classifier


@given(seed=st.integers(0, 10**6), bands=st.integers(2, 9), classes=st.integers(2, 6))
def test_agrees_with_the_textbook_method(method, seed, bands, classes):
    pixels, labels = blobs(seed, bands, classes)
    found = fitted(method, pixels, labels).predict(pixels).indices
    assert (found != reference.predict(method, pixels, labels, pixels)).sum() <= 1


@pytest.mark.parametrize("dtype", ["uint8", "int16", "float64"])
@pytest.mark.parametrize("reject", [0, 0.05])
def test_the_compiled_kernel_gives_the_same_answers(method, dtype, reject):
    pixels, labels = blobs(bands=5, each=1111)
    pixels = (4 * pixels).astype(dtype)
    classifier = fitted(method, pixels.astype(float), labels, reject=reject)
    plain = classifier.predict(pixels, probabilities=True)
    compiled = classifier.predict(pixels, probabilities=True, compiled=True)
    assert np.array_equal(plain.indices, compiled.indices)
    assert np.array_equal(plain.indices, classifier.predict(pixels, compiled=True).indices)
    np.testing.assert_allclose(plain.probabilities, compiled.probabilities, atol=1e-4)


def test_probabilities_sum_to_one_and_favour_the_chosen_class(method):
    pixels, labels = blobs()
    indices, shares = fitted(method, pixels, labels).predict(pixels, probabilities=True)
    np.testing.assert_allclose(shares.sum(axis=0), 1, atol=1e-6)
    assert np.array_equal(shares.argmax(axis=0), indices)


def test_settings_and_arrays_are_the_whole_model(method):
    pixels, labels = blobs()
    original = fitted(method, pixels, labels, reject=0.1)
    copy = CLASSIFIERS[method](**json.loads(json.dumps(original.settings())))
    copy.restore(dict(original.arrays), 4, 3)
    assert np.array_equal(copy.predict(pixels).indices, original.predict(pixels).indices)


def test_the_order_of_pixels_and_bands_does_not_matter(method):
    pixels, labels = blobs()
    order, bands = np.random.default_rng(1).permutation(len(labels)), [2, 0, 3, 1]
    shuffled = fitted(method, pixels[bands][:, order], labels[order]).predict(pixels[bands])
    assert np.array_equal(shuffled.indices, fitted(method, pixels, labels).predict(pixels).indices)


@pytest.mark.parametrize(("scale", "offset"), [(1e-5, 0), (1e4, 0), (1, 1e6)])
def test_units_do_not_matter(method, scale, offset):
    pixels, labels = blobs()
    moved = pixels * scale + offset * (method != "sam")  # an offset changes angles
    expected = fitted(method, pixels, labels).predict(pixels).indices
    assert np.array_equal(fitted(method, moved, labels).predict(moved).indices, expected)


@pytest.mark.parametrize("each", [1, 2, 5])
def test_fewer_pixels_than_bands_still_give_a_model(method, each):
    pixels, labels = blobs(bands=30, each=100)
    few = np.arange(300) % 100 < each
    indices, shares = fitted(method, pixels[:, few], labels[few]).predict(pixels, True)
    assert np.mean(indices == labels) > 0.8
    assert np.isfinite(shares).all()


def test_a_prior_multiplies_the_odds(method):
    pixels, labels = blobs(classes=2)
    equal = fitted(method, pixels, labels).predict(pixels, True).probabilities
    skewed = fitted(method, pixels, labels, [0.8, 0.2]).predict(pixels, True).probabilities
    np.testing.assert_allclose(skewed[0], 4 * equal[0] / (4 * equal[0] + equal[1]), atol=1e-4)


def test_rejection_leaves_out_about_that_share_and_all_strangers(method):
    rng = np.random.default_rng(0)
    labels = np.repeat([0, 1], 5000)
    pixels = rng.normal(size=(4, 10000)) + np.array([[20, 40, 20, 40], [40, 20, 40, 20]])[labels].T
    classifier = fitted(method, pixels, labels, reject=0.05)
    assert np.mean(classifier.predict(pixels).indices == 2) == pytest.approx(0.05, abs=0.01)
    assert classifier.predict(np.array([[90.0], [90], [1], [1]])).indices[0] == 2


def test_no_pixels_give_no_labels(method):
    pixels, labels = blobs()
    indices, shares = fitted(method, pixels, labels).predict(pixels[:, :0], True)
    assert (indices.shape, shares.shape) == ((0,), (3, 0))
