"""Novelty, on Gaussian classes whose true distances are known."""

import numpy as np
import pytest

from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.core.models.training_profile import TrainingProfile


class Land:
    """Classes that vary widely in up to three directions, and by a noise of 1 in all others."""

    def __init__(self, bands, classes):
        self.rng = np.random.default_rng(0)
        axes = np.linalg.qr(self.rng.normal(size=(bands, min(bands, 4))))[0]
        self.wide, self.quiet = axes[:, :3] * bands**0.5, axes[:, -1:]
        self.means = self.rng.uniform(-300, 300, (self.wide.shape[1], classes))

    def pixels(self, each):
        labels = np.repeat(np.arange(self.means.shape[1]), each)
        own = self.rng.normal(self.means[:, labels], 20)
        return self.rng.normal(5000 + self.wide @ own), labels

    def profile(self, each, rois):
        pixels, labels = self.pixels(each)
        return TrainingProfile.of(pixels, labels, np.arange(len(labels)) * rois // each, Feedback())


@pytest.mark.parametrize(("bands", "rois"), [(4, 10), (4, 1), (40, 10), (300, 10)])
def test_one_in_twenty_new_pixels_of_the_trained_classes_is_above_a_half(bands, rois):
    land = Land(bands, 3)
    novelty = land.profile(600, rois).novelty(land.pixels(2000)[0])
    assert 0.015 < np.mean(novelty > 0.5) < 0.07
    assert np.median(novelty) < 0.3


@pytest.mark.parametrize(("bands", "step"), [(4, 30), (11, 30), (200, 200), (2000, 600)])
def test_a_small_step_in_a_direction_that_hardly_varies_is_novel(bands, step):
    """It changes a band by less than the band varies within a class."""
    land = Land(bands, 3)
    profile, pixels = land.profile(100, 5), land.pixels(50)[0]
    assert np.median(profile.novelty(pixels)) < 0.3
    assert profile.novelty(pixels + step * land.quiet).min() > 0.5


@pytest.mark.parametrize(
    ("bands", "classes", "each", "rois"),
    [(1, 2, 50, 1), (1, 2, 1, 1), (6, 4, 1, 1), (6, 3, 5, 5), (300, 3, 5, 5), (6, 250, 8, 1)],
)
def test_few_pixels_or_many_classes_still_tell_near_from_far(bands, classes, each, rois):
    land = Land(bands, classes)
    profile, pixels = land.profile(each, rois), land.pixels(40)[0]
    assert np.median(profile.novelty(pixels)) < 0.5
    assert profile.novelty(pixels + 3000).min() > 0.9


def test_a_small_roi_of_another_kind_is_familiar_in_a_large_class():
    pixels, labels = Land(4, 2).pixels(20_000)
    groups = np.arange(len(labels)) // 2000
    pixels[:, :5], groups[:5] = pixels[:, :5] / 10 + 9000, 99
    profile = TrainingProfile.of(pixels, labels, groups, Feedback())
    assert profile.novelty(pixels[:, :5]).max() < 0.5


def test_one_odd_roi_does_not_make_everything_familiar():
    land = Land(4, 2)
    pixels, labels = land.pixels(500)
    pixels[:, :100] += 1000 * land.wide[:, :1]
    profile = TrainingProfile.of(pixels, labels, np.arange(1000) // 100, Feedback())
    assert np.median(profile.novelty(pixels[:, 100:] + 15 * land.quiet)) > 0.5


def test_it_rises_to_one_even_for_values_that_overflow():
    pixels = np.full((12, 1), 5000) + np.array([300, 1000, 1e20, 1e300])
    novelty = Land(12, 2).profile(50, 5).novelty(pixels)
    assert 0.5 < novelty[0] <= novelty[1] <= novelty[2] == novelty[3] == 1
