"""Parts touching roofs: they are cut into facets along the image's edges, and those are joined."""

from __future__ import annotations

import numpy as np
from scipy import ndimage
from skimage.segmentation import watershed

from .edges import Edges
from .separation import borders

_FACET = 2  # metres between the centres of two, at least
_GAP = 0.6  # metres; the blur that brings out the dark line between two roofs
# The evidence that two neighbours are one roof, for each of `_traits`. They join if it is positive.
_WEIGHTS = np.array([0.2, 0.24, 2.3, -5.2, -0.9, -4.7, -6.5, -1.2])


def part_roofs(
    blocks: np.ndarray, probability: np.ndarray, colours: np.ndarray, edges: Edges
) -> np.ndarray:
    """A number for each roof. `blocks` numbers the buildings as their outlines alone part them."""
    cell, mask = edges.cell, blocks > 0
    contrast = _outline_contrast(mask, edges)
    strength = edges.strength / contrast
    facets = _facets(mask, strength, cell)
    own, count = facets[mask], facets.max() + 1
    sizes = np.log((np.bincount(blocks.ravel()) * cell**2).clip(100, 1000) / 300)[blocks[mask]]
    layers = (None, probability[mask], sizes, *colours[:, mask])
    sums = cell**2 * np.array([np.bincount(own, values, count) for values in layers])
    sides = np.array(borders(facets))
    sides = sides[:, facets.ravel()[sides].all(axis=0)]
    # A kernel that is cut short would take a bright roof for a gap.
    gaps = ndimage.gaussian_laplace(colours.mean(axis=0), max(_GAP / cell, 0.8), truncate=6)
    edge, gap, sureness = (
        layer.ravel()[sides].mean(axis=0)
        for layer in (strength, np.nan_to_num(gaps) / cell**2 / contrast, probability)
    )
    seams = [np.ones(len(edge)), np.log(edge + 0.2), gap.clip(-2, 2), sureness]
    return _joined(sums, facets.ravel()[sides], cell * np.array(seams))[facets]


def _outline_contrast(mask: np.ndarray, edges: Edges) -> np.ndarray:
    """For each patch, how strong the edges are on its outline. Those inside count against that."""
    patches, count = ndimage.label(mask)
    rim = mask & ~ndimage.binary_erosion(mask, iterations=max(round(1 / edges.cell), 1))
    totals = np.bincount(patches[rim], edges.strength[rim], count + 1)
    means = totals / np.bincount(patches[rim], minlength=count + 1).clip(1)
    return np.where(means > 0, means, 1).astype(np.float32)[patches]


def _facets(mask: np.ndarray, strength: np.ndarray, cell: float) -> np.ndarray:
    depths = ndimage.distance_transform_edt(mask) * cell
    relief = ndimage.gaussian_filter(np.where(mask, strength, 1), 0.5 / cell)
    relief -= 0.2 * depths.clip(0, 3)
    centres = mask & (relief == ndimage.minimum_filter(relief, max(int(_FACET / cell) | 1, 3)))
    return watershed(strength, ndimage.label(centres)[0], mask=mask)


def _joined(sums: np.ndarray, pairs: np.ndarray, seams: np.ndarray) -> np.ndarray:
    """Each facet's roof. In each round, neighbours join that are each other's best match.

    `sums` is (kinds, facets). `pairs` is (2, n), and `seams` (kinds, n) has sums on their borders.
    """
    count = sums.shape[1]
    roofs = np.arange(count)
    while (is_seam := pairs[0] != pairs[1]).any():
        keys, seam = np.unique([count, 1] @ np.sort(pairs[:, is_seam], axis=0), return_inverse=True)
        pairs = np.array(np.divmod(keys, count))
        seams = np.array([np.bincount(seam, values) for values in seams[:, is_seam]])
        scores = _WEIGHTS @ _traits(sums[:, pairs[0]], sums[:, pairs[1]], seams)
        best = np.zeros(count)
        for side in pairs:
            np.maximum.at(best, side, scores)
        first, second = pairs[:, (scores == best[pairs]).all(axis=0)]
        if not len(first):
            break
        targets = np.arange(count)
        targets[second] = first
        while (targets != targets[targets]).any():  # ties make chains
            targets = targets[targets]
        roofs, pairs = targets[roofs], targets[pairs]
        sums = np.array([np.bincount(targets, values, count) for values in sums])
    return roofs


def _traits(one: np.ndarray, other: np.ndarray, seams: np.ndarray) -> np.ndarray:
    smaller = np.minimum(one[0], other[0])
    length, (edge, gap, sureness) = seams[0], seams[1:] / seams[0]
    hue, other_hue = (sums[3:] / np.abs(sums[3:].mean(axis=0)).clip(1e-9) for sums in (one, other))
    return np.array(
        [
            np.ones(len(length)),
            np.log(smaller.clip(3, 150)),
            np.log(length / np.sqrt(smaller)),
            edge,
            gap,
            np.maximum(one[1] / one[0], other[1] / other[0]) - sureness,
            np.sqrt(np.square(hue - other_hue).mean(axis=0)).clip(0, 0.4),
            (one[2] + other[2]) / (one[0] + other[0]),  # a large block is likelier to be several
        ]
    )
