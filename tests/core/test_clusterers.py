import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score
from sklearn.mixture import GaussianMixture

from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.core.clusterers import CLUSTERERS
from spectravox.algorithms.core.clusterers.mixture import Mixture


def separated(count, seed, bands=4, spread=4.0):
    """Whole-numbered Gaussians of unequal size, at least ten deviations apart."""
    rng, centres = np.random.default_rng(seed), []
    while len(centres) < count:
        centre = rng.uniform(30, 220, bands)
        centres += [centre] * all(np.linalg.norm(centre - other) > 10 * spread for other in centres)
    labels = np.repeat(range(count), rng.integers(500, 4000, count))
    return rng.normal(np.array(centres)[labels], spread).round().T, labels


def fitted(method, pixels, clusters):
    clusterer = CLUSTERERS[method](clusters=clusters)
    clusterer.fit_sample(pixels, 0, Feedback())
    return clusterer


@pytest.mark.parametrize("method", CLUSTERERS)
@pytest.mark.parametrize("seed", range(3))
def test_separate_clusters_are_found_and_numbered_from_dark_to_bright(method, seed):
    pixels, truth = separated(5, seed)
    found = fitted(method, pixels, 5).predict(pixels).indices
    assert adjusted_rand_score(truth, found) > 0.99
    assert (np.diff([pixels[:, found == index].mean() for index in range(5)]) > 0).all()


@pytest.mark.parametrize(
    ("count", "guess"), [(2, 8), (3, 12), (4, 2), (5, 20), (6, 3), (9, 2), (12, 5)]
)
@pytest.mark.parametrize(("bands", "spread"), [(2, 1.0), (3, 6.0), (6, 3.0)])
def test_isodata_finds_the_number_of_clusters_from_a_wrong_guess(count, guess, bands, spread):
    pixels, truth = separated(count, count + bands, bands, spread)
    found = fitted("isodata", pixels, guess).predict(pixels).indices
    assert found.max() + 1 == count
    assert adjusted_rand_score(truth, found) > 0.99


def test_fuzzy_centres_and_memberships_satisfy_bezdeks_equations():
    pixels = np.random.default_rng(0).gamma(3, 10, (3, 3000))
    clusterer = fitted("fuzzy", pixels, 4)
    centres, memberships = clusterer.arrays["means"], clusterer.predict(pixels, True).probabilities
    closeness = 1 / np.square(pixels.T - centres[:, None]).sum(axis=-1)
    np.testing.assert_allclose(memberships, closeness / closeness.sum(axis=0), atol=1e-5)
    np.testing.assert_allclose(
        [np.average(pixels, 1, row**2) for row in memberships], centres, atol=0.1
    )


def test_a_mixture_separates_crossing_clusters_that_k_means_cannot():
    rng, truth = np.random.default_rng(0), np.repeat([0, 1], 3000)
    pixels = rng.normal(size=(2, 6000)) * np.array([[20, 1], [1, 20]])[truth].T + 8 * truth
    scores = {
        m: adjusted_rand_score(truth, fitted(m, pixels, 2).predict(pixels).indices)
        for m in ("gmm", "kmeans")
    }
    assert scores["gmm"] > 0.75 > 0.4 > scores["kmeans"]


def test_the_mixture_is_scikit_learns():
    points = np.random.default_rng(0).gamma(3, 1, (3000, 3))
    start = Mixture(np.full(4, 0.25), points[:4], np.tile(np.eye(3), (4, 1, 1)))
    found = start.refined(points, 0.01, 100, 1e-3, Feedback())
    peer = GaussianMixture(
        4,
        reg_covar=0.01,
        weights_init=start.weights,
        means_init=start.means,
        precisions_init=start.covariances,
    ).fit(points)
    for ours, theirs in zip(found, (peer.weights_, peer.means_, peer.covariances_)):
        np.testing.assert_allclose(ours, theirs, atol=1e-7)
    shares, _ = found.shares(points, Feedback())
    np.testing.assert_allclose(shares.T, peer.predict_proba(points), atol=1e-7)
