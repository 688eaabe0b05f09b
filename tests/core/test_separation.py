import numpy as np
import pytest
from scipy.spatial.distance import cdist

from spectravox.algorithms.core.assessment.separation import distances_to, far_enough


@pytest.mark.parametrize("reach", [1, 7, 400])
@pytest.mark.parametrize("share", [0.005, 0.3])
def test_distances_are_chebyshevs_up_to_the_reach(reach, share):
    rng = np.random.default_rng(0)
    pixels = np.array(np.nonzero(rng.random((70, 90)) < 0.2))
    tested = pixels[:, rng.random(pixels.shape[1]) < share]
    expected = cdist(pixels.T, tested.T, "chebyshev").min(axis=1)
    assert np.array_equal(distances_to(tested, pixels, reach), np.minimum(expected, reach + 1))


def test_a_scene_with_no_tested_pixel_is_out_of_reach():
    pixels = np.array([[0, 1], [5, 5]])
    assert distances_to(pixels[:, :0], pixels, 3).tolist() == [4, 4]


def test_a_class_that_is_all_within_reach_keeps_its_farthest_quarter():
    distances = np.array([0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 2, 9, 10, 10, 1])
    labels = np.repeat([0, 1, 2], [9, 5, 1])
    assert distances[far_enough(distances > 0, labels, distances, 9)].tolist() == [7, 8, 10, 10, 1]
