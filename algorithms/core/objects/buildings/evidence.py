"""From a mask, and the probabilities and image if there are any, to buildings."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy import ndimage

from .confidence import confidence
from .edges import Edges, colours_of
from .outline import neuron_rings
from .roofs import part_roofs
from .separation import separate_buildings
from .walls import fit_walls

_BLUR = 0.5  # metres, over which probabilities are weighed together
_FRINGE = 0.6  # of the probability in the surest part of a roof
_SLIVER = 1.5  # metres
_MARGIN = 3  # metres around a building, in which its walls look for edges


class Building(NamedTuple):
    rings: list[np.ndarray]  # the outline's corners, and then each courtyard's
    confidence: float


def roof_level(background: float) -> float:
    """The probability from which a cell is roof, where there is an image too.

    Too much roof is trimmed later, but nothing would bring back a doubtful slope. The level must
    stand well above the `background`, the usual probability of the ground.
    """
    return float(np.clip(background + 0.25, 0.4, 0.5))


def roof_mask(shares: np.ndarray, is_weighed: bool, level: float, cell: float) -> np.ndarray:
    """The cells that `RoofEvidence` cuts into buildings."""
    return _blurred(shares, is_weighed, cell) >= level


def _blurred(shares: np.ndarray, is_weighed: bool, cell: float) -> np.ndarray:
    return ndimage.gaussian_filter(shares, _BLUR / cell) if is_weighed else shares


class RoofEvidence:
    """What is known of some cells, `cell` metres wide. `photo` is (bands, height, width).

    `shares` is the selected part of each cell, or if `is_weighed` its probability of being roof.
    Roofs are where it reaches `level`.
    """

    def __init__(
        self,
        shares: np.ndarray,
        is_weighed: bool,
        level: float,
        photo: np.ndarray | None,
        cell: float,
        least_area: float,
    ) -> None:
        self._cell, self._shares, self._is_weighed = cell, shares, is_weighed
        self._level, self._least_area = level, least_area
        self._smooth = _blurred(shares, is_weighed, cell)
        self._colours = None if photo is None else colours_of(photo)
        self._edges = None if self._colours is None else Edges.of(self._colours, cell)

    def separate(self) -> np.ndarray:
        """A number for each building."""
        blocks = separate_buildings(self._smooth >= self._level, self._cell, self._least_area)
        if self._colours is None or self._edges is None:
            return blocks
        is_seen = ~np.isnan(self._colours[0])
        roofs = part_roofs(blocks * is_seen, self._smooth, self._colours, self._edges)
        return np.where(is_seen | (blocks == 0), roofs, blocks + roofs.max())

    def building(self, mask: np.ndarray, corner: np.ndarray, seed: int) -> Building | None:
        """Of the object whose mask starts at this column and row."""
        if self._edges and self._is_weighed:
            mask = self._without_fringe(mask, corner)
        if self._edges:  # A roof takes slivers of its neighbour's eaves.
            side = max(round(_SLIVER / self._cell), 1)
            mask = ndimage.grey_opening(mask, side, mode="constant")
        margin, (column, row) = int(_MARGIN / self._cell) + 2, corner.tolist()
        left, top = max(column - margin, 0), max(row - margin, 0)
        box = np.s_[top : row + len(mask) + margin, left : column + mask.shape[1] + margin]
        start = np.array([left, top])
        rings = [ring + (corner - start) for ring in neuron_rings(mask, self._cell, seed)]
        if not rings:
            return None
        own, mask = mask, np.zeros(self._shares[box].shape, bool)
        mask[row - top :, column - left :][: len(own), : own.shape[1]] = own
        edges = self._edges.within(box) if self._edges else None
        if edges and not edges.strength[mask].any():  # beyond the image
            edges = None
        sureness = confidence(
            mask, rings[0], self._cell, self._least_area, self._shares[box], self._is_weighed, edges
        )
        walls = fit_walls(rings, self._cell, edges)
        return Building([ring + start for ring in walls], sureness) if walls else None

    def _without_fringe(self, mask: np.ndarray, corner: np.ndarray) -> np.ndarray:
        """A sure roof spreads probability over its yard, so each is cut at a level of its own."""
        shares = self._smooth[corner[1] :, corner[0] :][: len(mask), : mask.shape[1]]
        is_sure = shares >= _FRINGE * np.quantile(shares[mask], 0.8)
        return mask & ndimage.binary_fill_holes(mask & is_sure)
