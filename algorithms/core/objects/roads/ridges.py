"""Evidence of a road: a long ridge of probability, along which the image's edges run.

A faint lane is such a ridge, and a roof that was taken for road is not, however sure it is.
Lengths are in typical road widths.
"""

from __future__ import annotations

import math

import numpy as np
from scipy import ndimage

_DIRECTIONS = 16
_AHEAD = 3.5  # how far a ridge is followed each way
_SIDES = (0.7, 1.4)  # where the ground beside it is sought
_FULL_CONTRAST = 0.3  # more does not count, so a faint but steady ridge beats a row of blobs
_NO_RIDGE, _CLEAR_RIDGE = 0.35, 0.75
_OFF_RIDGE = 0.45  # what is left of a probability there: too little to start a road
_SURE = 0.85  # from here up it counts without sides, which a very wide road lacks


def ridge_reach(width: float) -> int:
    return int((_AHEAD + _SIDES[-1] + 1.5) * width) + 6


def road_evidence(
    probability: np.ndarray,
    blank: np.ndarray,
    photo: np.ndarray | None,
    width: float,
    padding: np.ndarray,
) -> np.ndarray:
    """From 0 to 1, and right but for `ridge_reach` cells along the sides that the raster goes on.

    `photo` is (bands, height, width). `padding` (2, 2) is what the halo lacks, above and below,
    and left and right, because the raster ends. `blank` marks nodata, which is like what is beyond.
    """
    lifted = ndimage.gaussian_filter(probability**0.7, 0.08 * width)  # faint roads count for more
    edges = None if photo is None else np.pad(_edge_directions(photo, width), [(0, 0), *padding])
    inside = np.pad((~blank).astype(np.float32), padding)
    around, best = np.pad(lifted, padding, "edge"), np.zeros_like(inside)
    for turn in np.arange(_DIRECTIONS) * np.pi / _DIRECTIONS:
        step = width * np.array([np.sin(turn), np.cos(turn)])
        contrast = _contrast(around, step) * inside
        if edges is not None:
            contrast *= 1 - math.cos(2 * turn) * edges[0] - math.sin(2 * turn) * edges[1]
        np.maximum(best, _followed(contrast, inside, _AHEAD * step), out=best)
    best = best[padding[0, 0] :, padding[1, 0] :][: len(lifted), : lifted.shape[1]]
    on_ridge = ((best - _NO_RIDGE) / (_CLEAR_RIDGE - _NO_RIDGE)).clip(0, 1)
    crest = ndimage.maximum_filter(lifted, 2 * int(width / 2) + 1).clip(0.2)
    return on_ridge * (lifted / crest) ** 1.5 + (1 - on_ridge) * _OFF_RIDGE * lifted


def _edge_directions(photo: np.ndarray, width: float) -> np.ndarray:
    """The cosine and sine of twice the gradient's angle, times its strength among its neighbours.

    So neither the image's units matter, nor whether a road is darker than its verges.
    """
    padded = np.pad(photo, [(0, 0), (1, 1), (1, 1)], "edge")
    x = np.nan_to_num(padded[:, 1:-1, 2:] - padded[:, 1:-1, :-2])
    y = np.nan_to_num(padded[:, 2:, 1:-1] - padded[:, :-2, 1:-1])
    xx, xy, yy = (np.einsum("bij,bij->ij", *pair) for pair in ((x, x), (x, y), (y, y)))
    strength = np.sqrt(xx + yy) + 1e-12
    doubled = ndimage.gaussian_filter([xx - yy, 2 * xy] / strength, (0, 0.15 * width, 0.15 * width))
    usual = ndimage.uniform_filter(strength, 2 * int(width) + 1)
    return (doubled / usual.clip(1e-9)).clip(-1.5, 1.5)


def _contrast(layer: np.ndarray, step: np.ndarray) -> np.ndarray:
    """How far each cell stands above both its sides, for a road that runs along `step`."""
    middle = (layer + _shifted(layer, 0.4 * step) + _shifted(layer, -0.4 * step)) / 3
    left, right = (
        np.minimum(*(_shifted(middle, distance * across) for distance in _SIDES))
        for across in (step[::-1] * [1, -1], step[::-1] * [-1, 1])
    )
    ridge = ((middle - np.maximum(left, right)) / _FULL_CONTRAST).clip(0, 1)
    return np.maximum(ridge, 4 * (middle - _SURE))


def _followed(layer: np.ndarray, inside: np.ndarray, reach: np.ndarray) -> np.ndarray:
    """The mean both ways, with more say for the weaker, so that a road stops where it ends.

    Beyond the raster it is taken to go on as it is.
    """
    sums = np.stack([layer, inside]) / 8
    for share in (1 / 8, 1 / 4, 1 / 2):
        sums += _shifted(sums, share * reach)
    (ahead, seen_ahead), (behind, seen_behind) = sums, _shifted(sums, -7 / 8 * reach)
    mean = (ahead + behind) / (seen_ahead + seen_behind + 0.1)
    return mean + np.minimum(ahead - mean * seen_ahead, behind - mean * seen_behind) / 2


def _shifted(layers: np.ndarray, step: np.ndarray) -> np.ndarray:
    """Each cell has the value of the one a `step` away. What wraps round stays in the halo."""
    rows, columns = np.rint(step).astype(int)
    return np.roll(layers, -(rows * layers.shape[-1] + columns))
