"""Measures how far each pixel is from what unchanged land does between two dates."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..affine import AffineMap
from .clipping import Clipping
from .haze import Surfaces

REACH = 2  # a pixel for the slopes, and one for the smoothing
_SLOPE_TOLERANCE = 0.2  # of a step between neighbours, since edges never quite coincide
_MOST_LENT = 2  # thresholds; or a strong change would spill over its neighbours


@dataclass(frozen=True, eq=False)
class Detector:
    # From both dates' bands to k differences, in units of their noise. Then follows the mean of
    # the dates along the first few of those axes, which show its edges best.
    projection: AffineMap
    surfaces: Surfaces
    haze: np.ndarray  # (k, bumps)
    blur: np.ndarray  # up, left, right and down: the share of a step that shows as a difference
    clipping: Clipping
    threshold: float

    def magnitude(
        self, values: np.ndarray, valid: np.ndarray, corner: tuple[int, int]
    ) -> np.ndarray:
        """In thresholds, so above 1 is change. It lacks the halo, and is meaningless where invalid.

        `values` are (2 * bands, height, width), with a halo of REACH, from row and column `corner`.
        """
        places = [start + np.arange(side) for start, side in zip(corner, valid.shape)]
        values = self.clipping.applied(values, *places)
        # In one line, a row's neighbours lie `width` away. That is faster, and spoils only the rim.
        (height, width), count = valid.shape, len(self.haze)
        layers = self.projection.of_layers(values).reshape(-1, valid.size)
        known = None if valid.all() else valid.ravel()
        if known is not None:
            np.copyto(layers, 0, where=~known)
        layers[:count] -= self.surfaces.layers(self.haze, *places).reshape(count, -1)
        differences = layers[:count, width:-width]
        slopes = self._deblur(differences, layers[count:], width, known)
        squares = np.einsum("kn,kn->n", differences, differences)
        squares /= (count + _SLOPE_TOLERANCE**2 * slopes) * np.float32(self.threshold**2)
        own = np.sqrt(squares, out=squares)
        lent = np.minimum(own, _MOST_LENT)
        own -= lent
        if known is None:
            around = _smoothed(lent, width)
        else:
            weights = known[width:-width].astype(np.float32)
            around = _smoothed(lent * weights, width) / np.maximum(_smoothed(weights, width), 0.25)
        own[width + 1 : -width - 1] += around
        return own.reshape(height - 2, width)[1:-1, REACH:-REACH]

    def _deblur(
        self, differences: np.ndarray, means: np.ndarray, width: int, known: np.ndarray | None
    ) -> np.ndarray:
        """In place, and returns the squared slopes. `means` have a row more at each end."""
        up, left, right, down = self.blur.astype(np.float32)
        south = means[:, width:] - means[:, :-width]
        east = means[:, width : 1 - width] - means[:, width - 1 : -width]
        if known is not None:
            south *= known[width:] & known[:-width]
            east *= known[width : 1 - width] & known[width - 1 : -width]
        blurred = differences[: len(means)]
        blurred += up * south[:, :-width]
        blurred -= down * south[:, width:]
        blurred += left * east[:, :-1]
        blurred -= right * east[:, 1:]
        south, east = (np.einsum("kn,kn->n", steps, steps) for steps in (south, east))
        return (south[width:] + south[:-width] + east[1:] + east[:-1]) / 2


def _smoothed(line: np.ndarray, width: int) -> np.ndarray:
    """By weights of 1, 2 and 1 each way. It loses a row and a pixel at each end."""
    for step in (width, width, 1, 1):
        line = line[step:] + line[:-step]
    return line / 16
