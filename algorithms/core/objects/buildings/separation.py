"""From a mask to one number for each building."""

from __future__ import annotations

import numpy as np
from scipy import ndimage
from scipy.cluster.hierarchy import DisjointSet
from skimage.segmentation import watershed

LEAST_COURTYARD = 40  # square metres; smaller holes are filled
_SPECK = 1.5  # square metres
_NECK = 0.6  # of the narrower building's width


def separate_buildings(mask: np.ndarray, cell: float, least_area: float) -> np.ndarray:
    """`cell` is in metres. Nothing is blurred, so the narrowest gap between two houses survives."""
    speck = _SPECK / cell**2
    solid = without_small(mask, speck)
    solid = ~without_small(~solid, LEAST_COURTYARD / cell**2)
    depths = ndimage.distance_transform_edt(solid)
    peaks, count = ndimage.label(
        solid & (depths == ndimage.maximum_filter(depths, 3)), np.ones((3, 3))
    )
    basins = watershed(-depths, peaks, mask=solid)
    heights = np.zeros(count + 1)
    heights[peaks[peaks > 0]] = depths[peaks > 0]
    return _merged(basins, depths, heights, least_area / cell**2)[basins]


def without_small(mask: np.ndarray, least: float) -> np.ndarray:
    pieces = ndimage.label(mask)[0]
    is_kept = np.bincount(pieces.ravel()) >= least
    is_kept[np.concatenate([pieces[0], pieces[-1], pieces[:, 0], pieces[:, -1]])] = True
    return mask & is_kept[pieces]


def _merged(
    basins: np.ndarray, depths: np.ndarray, heights: np.ndarray, least: float
) -> np.ndarray:
    """Each basin's building. Two stay apart if the neck between them is much narrower than both."""
    necks = []
    for labels, values in ((basins, depths), (basins.T, depths.T)):
        first, second = labels[:-1], labels[1:]
        meet = (first != second) & (first > 0) & (second > 0)
        necks.append([first[meet], second[meet], np.minimum(values[:-1][meet], values[1:][meet])])
    table = np.hstack(necks)
    groups, sizes = DisjointSet(range(len(heights))), np.bincount(basins.ravel())
    for one, other, neck in table[:, np.argsort(-table[2], kind="stable")].T.tolist():
        both = [groups[int(one)], groups[int(other)]]
        if both[0] == both[1]:
            continue
        lower = min(heights[both[0]], heights[both[1]])
        if neck > _NECK * lower or lower - neck < 1.5 or sizes[both].min() < least:
            groups.merge(*both)
            heights[groups[both[0]]] = heights[both].max()
            sizes[groups[both[0]]] = sizes[both].sum()
    return np.array([groups[basin] for basin in range(len(heights))])
