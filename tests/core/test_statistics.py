import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.covariance import oas

from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.core.bands import common_scale
from spectravox.algorithms.core.classifiers.uncertainty import uncertainty
from spectravox.algorithms.core.samples import LabelledPixels, concatenate
from spectravox.algorithms.core.statistics.chisquare import upper_quantile
from spectravox.algorithms.core.statistics.covariance import invertible_covariance


@given(probability=st.floats(1e-9, 0.99), freedom=st.integers(1, 400))
def test_chi_square_quantiles_are_scipys(probability, freedom):
    expected = stats.chi2.isf(probability, freedom)
    assert upper_quantile(probability, freedom) == pytest.approx(expected, rel=1e-6)


def centred(bands, count):
    rng = np.random.default_rng(0)
    pixels = rng.normal(size=(bands, 2)) @ rng.normal(size=(2, count)) + rng.normal(
        size=(bands, count)
    )
    return pixels - pixels.mean(axis=1, keepdims=True)


def test_one_pixel_more_than_bands_keeps_the_plain_covariance():
    residuals = centred(6, 7)
    covariance, shrunk = invertible_covariance(residuals, 6, np.ones(6))
    assert not shrunk
    np.testing.assert_allclose(covariance, np.cov(residuals))


def test_too_few_pixels_are_shrunk_as_by_scikit_learn():
    residuals = centred(40, 10)
    covariance, shrunk = invertible_covariance(residuals, 9, np.ones(40))
    assert shrunk
    np.testing.assert_allclose(covariance, oas(residuals.T)[0] * 10 / 9)


def test_a_band_that_is_the_sum_of_two_others_is_shrunk():
    residuals = centred(3, 500)
    dependent = np.vstack([residuals, residuals[0] + residuals[1]])
    covariance, shrunk = invertible_covariance(dependent, 499, np.ones(4))
    assert shrunk
    assert np.linalg.cond(covariance) < 1e6


def test_uncertainty_follows_its_definitions():
    shares = np.array([[0.6, 1 / 3, 0], [0.1, 1 / 3, 1], [0.3, 1 / 3, 0]], np.float32)
    expected = [[0.6, 1 / 3, 1], [0.5, 1, 0], stats.entropy(shares) / np.log(3)]
    np.testing.assert_allclose(uncertainty(shares), expected, atol=1e-6)


@pytest.mark.parametrize(
    ("means", "spreads", "standardised"),
    [
        ([800, 2000], [90, 1100], False),
        ([0.05, 0.1, 0.3, 700], [0.02, 0.05, 0.1, 300], True),
        ([60, 70, 300], [20, 25, 280], True),
        (np.full(200, 3000), np.geomspace(5, 1500, 200), False),
    ],
    ids=[
        "blue and infrared",
        "reflectance and elevation",
        "numbers and elevation",
        "hyperspectral",
    ],
)
def test_only_bands_on_plainly_different_scales_are_standardised(means, spreads, standardised):
    pixels = np.array(means)[:, None] + np.outer(spreads, [-1, 1])
    np.testing.assert_allclose(
        common_scale(pixels, "auto", Feedback()), spreads if standardised else 1
    )


@given(cuts=st.lists(st.integers(0, 999), max_size=6), seed=st.integers(0, 2**31 - 1))
def test_capping_gives_the_same_pixels_however_they_arrive(cuts, seed):
    places = np.arange(1000)
    whole = LabelledPixels(places[None], (places % 50 == 0).astype(int), places)
    parts = [whole.take(part).capped(100, seed) for part in np.split(places, sorted(cuts))]
    pieced = concatenate(parts[::-1]).capped(100, seed)
    assert sorted(pieced.flat_indices) == sorted(whole.capped(100, seed).flat_indices)
    assert np.bincount(pieced.labels).tolist() == [100, 20]
    assert 350 < pieced.flat_indices.mean() < 650
