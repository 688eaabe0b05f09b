"""The compiled steps of a building's outline, against libraries and a search of everything."""

from functools import cache

import numpy as np
import pytest
from scipy import ndimage
from skimage.measure import find_contours

from spectravox.algorithms.core.objects.buildings.contours_numba import contours
from spectravox.algorithms.core.objects.buildings.separation import closed
from spectravox.algorithms.core.objects.buildings.walls_numba import choose_walls

BLOBS = np.pad(ndimage.gaussian_filter(np.random.default_rng(0).random((40, 50)), 0.8), 8)


@pytest.mark.parametrize("radius", [0.5, 1, 3.5, 5])
def test_closing_is_that_of_two_distance_transforms(radius):
    swollen = ndimage.distance_transform_edt(BLOBS < 0.65) <= radius
    expected = ndimage.distance_transform_edt(swollen) > radius
    assert np.array_equal(closed(BLOBS >= 0.65, radius), expected)


def test_contours_are_scikit_images():
    theirs = (ring[:-1, ::-1] for ring in find_contours(BLOBS, 0.5, positive_orientation="low"))
    found, expected = (
        {frozenset(map(tuple, np.hstack([r, np.roll(r, 1, axis=0)]).round(6))) for r in rings}
        for rings in (contours(BLOBS), theirs)
    )
    assert found == expected


def cost(points, kind, price):
    chord = points[-1] - points[0]
    along = (chord.real, 1j * chord.imag, chord)[kind]
    if abs(along) <= (0.3 * abs(chord) if abs(chord) > 8 else 0):
        return np.inf
    outside = -((points - points.mean()) / along * abs(along)).imag
    spread, beyond = np.abs(outside).sum(), outside - np.abs(outside).mean()
    misfit = min(np.maximum(beyond, -beyond / 2).sum(), 0.75 * spread)
    misfit = spread if spread > 2 * len(points) else misfit
    return 2.5 * misfit + 2 * price if kind == 2 else misfit + price


@pytest.mark.parametrize("price", [1, 8])
def test_no_other_walls_cost_less(price):
    corners = np.array([0, 12, 12 + 4j, 7 + 4j, 3 + 11j, 11j, 0])
    noise = np.random.default_rng(price).normal(0, 0.3, (36, 2)) @ [1, 1j]
    loop = (np.interp(np.arange(36) / 6, range(7), corners) + noise)[[*range(36), 0]]
    wall = cache(lambda first, last, kind: cost(loop[first : last + 1], kind, price))

    @cache
    def least(first, before, closing):
        if first == 36:
            return 0 if before == closing else np.inf
        return min(
            wall(first, last, kind) + least(last, kind, closing)
            for last in range(first + 1, min(first + 24, 37))
            for kind in {0, 1} - {before} | {2}
        )

    breaks, kinds = choose_walls(loop, price, 1)
    found = sum(map(wall, breaks, breaks[1:], kinds))
    assert found == pytest.approx(min(least(0, kind, kind) for kind in range(3)))
