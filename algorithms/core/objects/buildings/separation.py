"""From a mask to one number for each building."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from scipy import ndimage
from scipy.cluster.hierarchy import DisjointSet
from skimage.segmentation import watershed

from .closing_numba import dilate

LEAST_COURTYARD = 40  # square metres; smaller holes are filled
BITE_RADIUS = 1.75  # metres; narrower notches are taken for trees or shadows
_SPECK = 1.5  # square metres
_NECK = 0.6  # of the narrower building's width
_BITTEN_NECK = 0.3  # the same, where a tree hides the roof from one side
_RAGGED = 0.75  # metres that a wall may stray
_SLIT = 1  # square metres


def separate_buildings(mask: np.ndarray, cell: float, least_area: float) -> np.ndarray:
    """`cell` is in metres. Nothing is blurred, so the narrowest gap between two houses survives."""
    solid = ~without_small(~without_small(mask, _SPECK / cell**2), LEAST_COURTYARD / cell**2)
    depths = ndimage.distance_transform_edt(solid)
    peaks, count = ndimage.label(
        solid & (depths == ndimage.maximum_filter(depths, 3)), np.ones((3, 3))
    )
    basins = watershed(-depths, peaks, mask=solid)
    heights = np.zeros(count + 1)
    heights[peaks[peaks > 0]] = depths[peaks > 0]
    return _merged(basins, depths, heights.tolist(), least_area / cell**2, cell).take(basins)


def without_small(mask: np.ndarray, least: float) -> np.ndarray:
    pieces = ndimage.label(mask)[0]
    is_kept = np.bincount(pieces.ravel()) >= least
    is_kept[np.concatenate([pieces[0], pieces[-1], pieces[:, 0], pieces[:, -1]])] = True
    return mask & is_kept.take(pieces)


def closed(mask: np.ndarray, radius: float) -> np.ndarray:
    """With the notches filled that a disc cannot enter. The mask needs a margin of that radius."""
    swollen, outside = np.zeros((2, *mask.shape), bool)
    dilate(np.ascontiguousarray(mask), float(radius), swollen)
    dilate(~swollen, float(radius), outside)
    return ~outside


def _merged(
    basins: np.ndarray, depths: np.ndarray, heights: list[float], least: float, cell: float
) -> np.ndarray:
    """Each basin's building. Two stay apart if the neck between them is much narrower than both."""
    groups, sizes = DisjointSet(range(len(heights))), np.bincount(basins.ravel()).tolist()
    for one, other, place, neck in _necks(basins, depths):
        one, other = groups[one], groups[other]
        if one == other:
            continue
        lower = min(heights[one], heights[other])
        if (
            neck > _NECK * lower
            or lower - neck < 1.5 / max(cell, 1)
            or min(sizes[one], sizes[other]) < least
            or (neck > _BITTEN_NECK * lower and _is_bite(depths, place, cell))
        ):
            groups.merge(one, other)
            heights[groups[one]] = max(heights[one], heights[other])
            sizes[groups[one]] = sizes[one] + sizes[other]
    return np.array([groups[basin] for basin in range(len(heights))], np.int32)


def _necks(basins: np.ndarray, depths: np.ndarray) -> Iterator[tuple[int, int, int, float]]:
    """Two basins, and the flat index and depth of the deepest cell between them. Deepest first."""
    sides = np.array(borders(basins))
    first, second = sides[:, basins.ravel()[sides].all(axis=0)]
    places = np.where(depths.flat[first] < depths.flat[second], first, second)
    order = np.argsort(-depths.flat[places], kind="stable")
    pairs = np.sort([basins.flat[first[order]], basins.flat[second[order]]], axis=0)
    deepest = np.sort(np.unique(np.array([basins.size, 1]) @ pairs, return_index=True)[1])
    places = places[order[deepest]]
    return zip(*pairs[:, deepest].tolist(), places.tolist(), depths.flat[places].tolist())


def borders(labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The flat indices of the neighbouring cells whose labels differ."""
    down = np.flatnonzero(labels[:-1] != labels[1:])
    across = np.flatnonzero(np.diff(labels, append=labels[:, -1:]))
    return np.append(down, across), np.append(down + labels.shape[1], across + 1)


def _is_bite(depths: np.ndarray, place: int, cell: float) -> bool:
    """Whether a neck has a wall and a wide notch beside it, and not a slit or two notches."""
    row, column = divmod(place, depths.shape[1])
    neck, radius = depths[row, column], BITE_RADIUS / cell
    if radius < 1:  # cells too coarse to tell a tree from a gap
        return False
    reach = int(neck + 2 * radius) + 2
    top, left = max(row - reach, 0), max(column - reach, 0)
    solid = depths[top : row + reach + 1, left : column + reach + 1] > 0
    row, column = row - top, column - left
    if ndimage.distance_transform_edt(closed(solid, radius))[row, column] >= neck + _RAGGED / cell:
        return False
    rows, columns = np.nonzero(closed(solid, max(_RAGGED / cell, 1)) & ~solid)
    is_near = np.hypot(rows - row, columns - column) < neck + 1.7 * radius
    return int(is_near.sum()) <= max(_SLIT / cell**2, 3)
