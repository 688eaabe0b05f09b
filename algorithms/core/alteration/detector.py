"""Measures how far each pixel is from what unchanged land does between two dates."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..affine import AffineMap
from .haze import Surfaces

REACH = 2  # a pixel for the slopes, and one for the smoothing
SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))  # rows and columns to a pixel's neighbours
_SLOPE_TOLERANCE = 0.2  # of a step between neighbours, since edges never quite coincide
_MOST_LENT = 2  # thresholds; or a strong change would spill over its neighbours


@dataclass(frozen=True, eq=False)
class Detector:
    # From both dates' bands to k differences, and then k means, in units of the differences' noise.
    projection: AffineMap
    surfaces: Surfaces
    haze: np.ndarray  # (k, bumps)
    blur: np.ndarray  # for each of SIDES, the share of the step to it that shows as a difference
    limits: np.ndarray  # (lowest and highest, 2 * bands): the range that both dates could record
    threshold: float

    def magnitude(
        self, values: np.ndarray, valid: np.ndarray, corner: tuple[int, int]
    ) -> np.ndarray:
        """In thresholds, so above 1 is change. It lacks the halo, and is meaningless where invalid.

        `values` are (2 * bands, height, width), with a halo of REACH, from row and column `corner`.
        """
        if np.isfinite(self.limits).any():
            limits = self.limits.astype(np.result_type(values, np.float32))
            values = np.clip(values, *limits[..., None, None])
        layers = self.projection.of_layers(values)
        is_whole = valid.all()
        if not is_whole:
            layers[:, ~valid] = 0
        differences, means = np.split(layers, 2)
        places = (start + np.arange(side) for start, side in zip(corner, valid.shape))
        differences -= self.surfaces.layers(self.haze, *places)
        squares, slopes = self._squares(differences, means, None if is_whole else valid)
        squares /= len(means) + _SLOPE_TOLERANCE**2 * slopes
        own = np.sqrt(squares) / np.float32(self.threshold)
        lent = np.minimum(own, _MOST_LENT)
        if is_whole:
            around = _smoothed(lent)
        else:
            weights = valid[1:-1, 1:-1].astype(np.float32)
            around = _smoothed(lent * weights) / np.maximum(_smoothed(weights), 0.25)
        return around + (own - lent)[1:-1, 1:-1]

    def _squares(
        self, differences: np.ndarray, means: np.ndarray, valid: np.ndarray | None
    ) -> tuple[np.ndarray, np.ndarray]:
        """Of the differences that blur leaves, and of the slopes: summed, and without the rim."""
        up, left, right, down = self.blur.astype(np.float32)
        squares, slopes = np.zeros((2, *means[0, 1:-1, 1:-1].shape), np.float32)
        for difference, mean in zip(differences, means):
            south, east = np.diff(mean[:, 1:-1], axis=0), np.diff(mean[1:-1], axis=1)
            if valid is not None:
                south *= valid[1:, 1:-1] & valid[:-1, 1:-1]
                east *= valid[1:-1, 1:] & valid[1:-1, :-1]
            rest = difference[1:-1, 1:-1] + up * south[:-1] - down * south[1:]
            rest += left * east[:, :-1] - right * east[:, 1:]
            squares += np.square(rest, out=rest)
            south *= south
            east *= east
            slopes += south[1:] + south[:-1] + east[:, 1:] + east[:, :-1]
        return squares, slopes / 2


def _smoothed(layer: np.ndarray) -> np.ndarray:
    """By weights of 1, 2 and 1 each way, without the rim."""
    pairs = layer[1:] + layer[:-1]
    rows = pairs[1:] + pairs[:-1]
    pairs = rows[:, 1:] + rows[:, :-1]
    return (pairs[:, 1:] + pairs[:, :-1]) / 16
