"""Selections as rules on band values, so that one rule serves the view, the map and a raster."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..affine import AffineMap
from ..compression.network import Network

MODES = ("replace", "add", "subtract", "narrow")


@dataclass(frozen=True, eq=False)
class Lasso:
    """A polygon in some view, and how that view saw the pixels."""

    polygon: np.ndarray  # (corners, 2)
    projection: np.ndarray  # (3, bands + 1): from (pixel, 1) to (x w, y w, w)
    mode: str = MODES[0]
    encoder: Network | None = None  # if the view was of components, which `projection` then takes

    def contains(self, pixels: np.ndarray) -> np.ndarray:
        inside = np.zeros(pixels.shape[1], bool)
        if not len(inside):
            return inside
        pixels = self.encoder(pixels) if self.encoder else pixels
        low, high = self.polygon.min(axis=0), self.polygon.max(axis=0)
        typical = np.median(pixels[:, :: len(inside) // 64 + 1], axis=1)
        project = AffineMap(self.projection[:, :-1], self.projection[:, -1], typical)
        for stretch, (x, y, w) in project.chunks(pixels):
            near = (w > 0) & (x >= low[0] * w) & (x <= high[0] * w)
            near = np.flatnonzero(near & (y >= low[1] * w) & (y <= high[1] * w))
            inside[stretch][near] = _in_polygon(x[near] / w[near], y[near] / w[near], self.polygon)
        return inside


@dataclass(frozen=True, eq=False)
class Selection:
    bands: tuple[int, ...]  # positions of the bands that the lassos' projections expect
    lassos: tuple[Lasso, ...]

    def then(self, lasso: Lasso) -> Selection:
        return Selection(self.bands, (lasso,) if lasso.mode == "replace" else (*self.lassos, lasso))

    def contains(self, pixels: np.ndarray) -> np.ndarray:
        """Which of `pixels` (bands, n) are selected. The first lasso starts it, in any mode."""
        chosen = self.lassos[0].contains(pixels)
        for lasso in self.lassos[1:]:
            inside = lasso.contains(pixels)
            if lasso.mode == "add":
                chosen |= inside
            else:
                chosen &= inside if lasso.mode == "narrow" else ~inside
        return chosen


def _in_polygon(x: np.ndarray, y: np.ndarray, polygon: np.ndarray) -> np.ndarray:
    """By winding number, because a hand-drawn loop often crosses itself as it closes.

    With the points sorted by y, each edge visits only the few that lie beside it.
    """
    order = np.argsort(y)
    x, y = x[order], y[order]
    ranks = np.searchsorted(y, polygon[:, 1].astype(y.dtype)).tolist()
    corners = polygon.tolist()
    winding = np.zeros(len(x), np.int16)
    for index, ((x1, y1), end) in enumerate(zip(corners, ranks)):
        (x0, y0), start = corners[index - 1], ranks[index - 1]
        if start != end:
            beside = slice(min(start, end), max(start, end))
            crossed = x[beside] < x0 + (y[beside] - y0) * ((x1 - x0) / (y1 - y0))
            winding[beside] += crossed if start < end else -crossed.astype(np.int16)
    inside = np.empty(len(x), bool)
    inside[order] = winding != 0
    return inside
