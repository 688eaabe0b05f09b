"""The parts of a scene that no ROI covers, on Gaussian covers with known shares."""

import numpy as np
import pytest

from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.core.featurespace.unexplored import find_unexplored
from spectravox.algorithms.core.samples import LabelledPixels

MEANS = np.array([[100, 100, 100], [200, 100, 100], [100, 220, 100], [100, 100, 240]])


def pixels_of(covers, bands, seed):
    means = np.resize(MEANS.T, (bands, len(MEANS)))
    return means[:, covers] + np.random.default_rng(seed).normal(0, 8, (bands, len(covers)))


def unexplored(shares, labelled_covers, bands=3):
    covers = np.repeat(np.arange(len(shares)), np.rint(np.multiply(shares, 20_000)).astype(int))
    labels = np.repeat(labelled_covers, 300)
    places = np.arange(len(labels))
    labelled = LabelledPixels(pixels_of(labels, bands, 1), labels, places)
    scene = pixels_of(covers, bands, 0)
    return find_unexplored(scene, labelled, places // 50, Feedback()), scene, covers


@pytest.mark.parametrize("bands", [3, 6, 40])
def test_each_cover_without_rois_is_one_region_with_its_share(bands):
    found, scene, covers = unexplored([0.5, 0.25, 0.05, 0.2], [0, 1], bands)
    assert found.shares == pytest.approx([0.2, 0.05], abs=0.01)
    assert (
        np.mean(found.regions_of(scene.astype(np.uint16)) == np.take([-1, -1, 1, 0], covers)) > 0.99
    )


@pytest.mark.parametrize("bands", [1, 3, 6, 40])
def test_the_fringe_of_labelled_classes_is_no_region(bands):
    found, scene, _ = unexplored([0.5, 0.5], [0, 1], bands)
    assert not len(found.shares)
    assert (found.regions_of(scene) == -1).all()


def test_a_tiny_cover_is_no_region():
    assert not len(unexplored([0.5, 0.499, 0.001], [0, 1])[0].shares)


def test_one_class_is_enough_and_any_pixel_may_be_asked_about():
    found = unexplored([0.7, 0.3], [0])[0]
    assert found.shares == pytest.approx([0.3], abs=0.015)
    assert found.regions_of(np.empty((3, 0))).shape == (0,)
    assert found.regions_of(np.full((3, 2), 3e38, np.float32)).shape == (2,)
