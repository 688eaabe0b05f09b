"""The shortcuts of `maxlike`, `knn` and `kmeans` give what the plain definitions give."""

import numpy as np
import pytest
from scipy.special import softmax
from scipy.stats import chi2, multivariate_normal
from sklearn.cluster import KMeans
from sklearn.neighbors import KNeighborsClassifier

from spectravox.algorithms.common.compiling import compiled_twins
from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.core.classifiers.base import Training
from spectravox.algorithms.core.classifiers.knn import NearestNeighbours
from spectravox.algorithms.core.classifiers.maxlike import MaximumLikelihood
from spectravox.algorithms.core.statistics.lloyd import settle


def classes_in_a_row(bands, classes, each):
    """Neighbouring classes overlap, and distant ones do not."""
    rng, labels = np.random.default_rng(0), np.repeat(np.arange(classes), each)
    noise = rng.normal(size=(bands, len(labels))) * (1 + labels / 50)
    return 100 + noise + rng.normal(size=(bands, 1)) * 3 * labels / np.sqrt(bands), labels


def fitted(classifier, pixels, labels):
    classifier.fit(Training(pixels.astype(float), labels, list(map(str, np.unique(labels)))))
    return classifier


@pytest.mark.parametrize(("bands", "compiled"), [(101, False), (5, True)])
def test_maximum_likelihood_gives_scipys_classes_and_probabilities(bands, compiled):
    pixels, labels = classes_in_a_row(bands, 9, 600)
    others = classes_in_a_row(bands, 9, 550)[0]
    groups = [pixels[:, labels == label] for label in range(9)]
    gaussians = [multivariate_normal(own.mean(axis=1), np.cov(own)) for own in groups]
    logs = np.array([gaussian.logpdf(others.T) for gaussian in gaussians])
    peaks = np.array([gaussian.logpdf(gaussian.mean) for gaussian in gaussians])
    squares = 2 * (peaks[logs.argmax(axis=0)] - logs.max(axis=0))
    expected = np.where(squares > chi2.isf(0.01, bands), 9, logs.argmax(axis=0))
    classifier = fitted(MaximumLikelihood(reject=0.01), pixels, labels)
    with compiled_twins(compiled):
        alone, (indices, shares) = classifier.predict(others)[0], classifier.predict(others, True)
    assert np.count_nonzero((alone != expected) | (indices != expected)) <= 1
    np.testing.assert_allclose(shares, softmax(logs, axis=0), rtol=1e-3, atol=1e-20)


def test_many_bands_still_give_a_class_to_pixels_that_overflow_and_with_a_singular_model():
    pixels, labels = classes_in_a_row(101, 4, 150)
    classifier = fitted(MaximumLikelihood(), pixels, labels)
    classifier.arrays["whitening"][0, 7] = 0
    with np.errstate(all="ignore"):
        assert classifier.predict(pixels[:, :9] * np.logspace(0, 35, 9)).indices.max() < 4
    assert classifier.predict(pixels[:, :0], True).probabilities.shape == (4, 0)


@pytest.mark.parametrize(("bands", "each", "neighbours"), [(1, 9, 1), (6, 150, 5), (41, 99, 25)])
def test_compiled_neighbours_vote_as_scikit_learns(bands, each, neighbours):
    pixels, labels = classes_in_a_row(bands, 4, each)
    others = classes_in_a_row(bands, 4, 500)[0]
    expected = KNeighborsClassifier(neighbours).fit(pixels.T, labels).predict_proba(others.T).T
    with compiled_twins(True):
        found = fitted(NearestNeighbours(neighbours=neighbours), pixels, labels).predict(
            others, True
        )
    np.testing.assert_allclose(found.probabilities, expected, atol=1e-6)


@pytest.mark.parametrize("bands", [3, 20])
def test_ties_and_wild_values_get_the_same_votes_with_and_without_numba(bands):
    rng = np.random.default_rng(0)
    pixels, labels = rng.integers(0, 4, (bands, 300)), rng.integers(0, 3, 300)
    others = rng.integers(0, 5, (bands, 2000)).astype(float)
    others[:, :40] *= np.logspace(0, 39, 40) * np.resize([1, -1], 40)
    classifier = fitted(NearestNeighbours(), pixels, labels)
    with np.errstate(all="ignore"):
        plain = classifier.predict(others, True).probabilities
        with compiled_twins(True):
            assert np.array_equal(classifier.predict(others, True).probabilities, plain)


def test_k_means_of_many_bands_takes_scikit_learns_step():
    points = classes_in_a_row(40, 4, 100)[0].T
    expected = KMeans(4, init=points[::100], n_init=1, max_iter=1).fit(points).cluster_centers_
    np.testing.assert_allclose(settle(points, points[::100], Feedback(), 1)[0], expected)
