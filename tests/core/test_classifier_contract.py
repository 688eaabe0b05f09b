"""What must hold for every entry of METHODS, or of CLASSIFIERS."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spectravox.algorithms.common.compiling import compiled_twins
from spectravox.algorithms.core.classifiers import CLASSIFIERS
from spectravox.algorithms.core.classifiers.base import Training
from spectravox.algorithms.core.features.base import Bands
from spectravox.algorithms.core.models.methods import METHODS
from support import reference

every_method = pytest.mark.parametrize("method", METHODS)
every_classifier = pytest.mark.parametrize("method", CLASSIFIERS)


def blobs(seed=0, bands=4, classes=3, each=200):
    rng = np.random.default_rng(seed)
    groups = [
        rng.normal(20, 2, (bands, 1))
        + (np.eye(bands) + rng.normal(0, 0.2, (bands, bands))) @ rng.normal(size=(bands, each))
        for _ in range(classes)
    ]
    return np.hstack(groups), np.repeat(np.arange(classes), each)


class Fitted:
    """A fitted method, with a window of 1 so that pixels need no neighbours."""

    def __init__(self, method, pixels, labels, priors=None, **chosen):
        if method == "auto":  # its recipe needs a scene, but its classifier takes any table
            self.recipe, self.estimator = Bands(), CLASSIFIERS[method](**chosen).unfitted()[1]
        elif method in CLASSIFIERS:
            self.recipe, self.estimator = CLASSIFIERS[method](window=1, **chosen).unfitted()
        else:
            self.recipe, self.estimator = Bands(), METHODS[method](**chosen)
        names = [str(label) for label in np.unique(labels)]
        self.recipe.fit(pixels, labels)
        features = self.features(pixels)
        self.estimator.fit(Training(features, labels, names, priors and np.array(priors)))

    def features(self, pixels):
        return self.recipe.transform(pixels[:, None], np.ones((1, pixels.shape[1]), bool))[:, 0]

    def predict(self, pixels, probabilities=False):
        return self.estimator.predict(self.features(pixels), probabilities)


@pytest.mark.parametrize("method", reference.PER_PIXEL)
@settings(max_examples=12)
@given(seed=st.integers(0, 10**6), bands=st.integers(2, 9), classes=st.integers(2, 6))
def test_agrees_with_the_textbook_method(method, seed, bands, classes):
    pixels, labels = blobs(seed, bands, classes)
    found = Fitted(method, pixels, labels).predict(pixels).indices
    assert (found != reference.predict(method, pixels, labels, pixels)).sum() <= 1


@pytest.mark.parametrize("dtype", ["uint8", "int16", "float64"])
@pytest.mark.parametrize("reject", [0, 0.05])
def test_compiled_maximum_likelihood_gives_the_same_classes(dtype, reject):
    pixels, labels = blobs(bands=5, each=1111)
    pixels = (4 * pixels).astype(dtype)
    classifier = Fitted("maxlike", pixels.astype(float), labels, reject=reject)
    plain = classifier.predict(pixels).indices
    with compiled_twins(True):
        assert np.array_equal(classifier.predict(pixels).indices, plain)


@every_method
def test_probabilities_sum_to_one_and_favour_the_chosen_class(method):
    pixels, labels = blobs()
    indices, shares = Fitted(method, pixels, labels).predict(pixels, probabilities=True)
    np.testing.assert_allclose(shares.sum(axis=0), 1, atol=1e-6)
    classified = indices < len(shares)
    assert classified.mean() > 0.9
    assert np.array_equal(shares.argmax(axis=0)[classified], indices[classified])


@every_method
def test_settings_and_arrays_are_the_whole_model(method):
    pixels, labels = blobs()
    original = Fitted(method, pixels, labels, reject=0.1 * (method in CLASSIFIERS))
    expected, arrays = original.predict(pixels, True), dict(original.estimator.arrays)
    stored = json.loads(json.dumps(original.estimator.settings()))
    original.estimator = type(original.estimator)(**stored)
    original.estimator.restore(
        arrays, original.recipe.feature_count(4), len(expected.probabilities)
    )
    assert np.array_equal(original.predict(pixels).indices, expected.indices)


@every_method
def test_the_same_seed_gives_the_same_model(method):
    first, second = (Fitted(method, *blobs()).estimator.arrays for _ in range(2))
    assert all(np.array_equal(first[name], second[name]) for name in first)


@pytest.mark.parametrize("method", sorted(set(CLASSIFIERS) - {"auto", "forest", "svm"}))
def test_the_order_of_pixels_and_bands_does_not_matter(method):
    pixels, labels = blobs()
    order, bands = np.random.default_rng(1).permutation(len(labels)), [2, 0, 3, 1]
    shuffled = Fitted(method, pixels[bands][:, order], labels[order]).predict(pixels[bands])
    assert np.array_equal(shuffled.indices, Fitted(method, pixels, labels).predict(pixels).indices)


@pytest.mark.parametrize(("scale", "offset"), [(1e-5, 0), (1e4, 0), (1, 1e6)])
@every_method
def test_units_do_not_matter(method, scale, offset):
    pixels, labels = blobs()
    moved = pixels * scale + offset * (method != "sam")  # an offset changes angles
    expected = Fitted(method, pixels, labels).predict(pixels).indices
    assert (Fitted(method, moved, labels).predict(moved).indices != expected).sum() <= 1


@pytest.mark.parametrize("each", [1, 2, 5])
@pytest.mark.parametrize("method", sorted(set(CLASSIFIERS) - {"wos"}))  # wos uses one band
def test_fewer_pixels_than_bands_still_give_a_model(method, each):
    pixels, labels = blobs(bands=30, each=100)
    few = np.arange(300) % 100 < each
    indices, shares = Fitted(method, pixels[:, few], labels[few]).predict(pixels, True)
    assert np.mean(indices == labels) > 0.8
    assert np.isfinite(shares).all()


@every_classifier
def test_a_prior_multiplies_the_odds(method):
    pixels, labels = blobs(classes=2)
    equal = Fitted(method, pixels, labels).predict(pixels, True).probabilities
    skewed = Fitted(method, pixels, labels, [0.8, 0.2]).predict(pixels, True).probabilities
    np.testing.assert_allclose(skewed[0], 4 * equal[0] / (4 * equal[0] + equal[1]), atol=1e-4)


@pytest.mark.parametrize("method", ["auto", "maxlike", "mindist", "mahalanobis", "sam", "wps"])
def test_rejection_leaves_out_about_that_share_and_all_strangers(method):
    rng = np.random.default_rng(0)
    labels = np.repeat([0, 1], 5000)
    pixels = rng.normal(size=(4, 10000)) + np.array([[20, 40, 20, 40], [40, 20, 40, 20]])[labels].T
    classifier = Fitted(method, pixels, labels, reject=0.05)
    assert np.mean(classifier.predict(pixels).indices == 2) == pytest.approx(0.05, abs=0.01)
    assert classifier.predict(np.array([[90.0], [90], [1], [1]])).indices[0] == 2


@every_method
def test_no_pixels_give_no_labels(method):
    pixels, labels = blobs()
    indices, shares = Fitted(method, pixels, labels).predict(pixels[:, :0], True)
    assert indices.shape == shares.shape[1:] == (0,)


@pytest.mark.parametrize("method", ["forest", "svm", "knn"])
def test_a_voting_method_rejects_a_pixel_whose_best_share_is_too_low(method):
    pixels, labels = blobs(classes=5)
    indices, shares = Fitted(method, pixels, labels, reject=0.7).predict(pixels + 1, True)
    assert 0 < np.mean(indices == 5) < 1
    assert np.array_equal(indices == 5, shares.max(axis=0) < np.float32(0.7))
