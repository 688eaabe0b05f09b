"""The image's edges, which show a building's bearing and where its walls are."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from skimage.draw import polygon

from ..song.graph import norms

_HUE = 2  # a roof's slopes differ in brightness, so a change of hue counts this much more
_BLUR = 0.55  # metres
_SHIFT = 1.2  # metres that a wall may move
_INSET = 0.1  # metres, so that two houses on one edge do not cut each other's corners
_LEAST_SQUARENESS = 0.2  # of the gradients, for their bearing to be trusted


def colours_of(photo: np.ndarray) -> np.ndarray:
    """(bands, height, width) in any units. The root evens out bright and dark roofs."""
    colours = np.cbrt(photo)
    brightness = colours.mean(axis=0)
    return brightness + _HUE * (colours - brightness)


@dataclass(frozen=True, eq=False)
class Edges:
    """Points are (n, 2) columns and rows. There is no edge where the image has no value."""

    strength: np.ndarray  # (height, width): the change of colour in a metre
    turn: np.ndarray  # complex: the squared gradient, so that an edge's two signs are alike
    cell: float  # metres

    @classmethod
    def of(cls, colours: np.ndarray, cell: float) -> Edges:
        blur = max(_BLUR / cell, 0.7)
        power, turn = np.zeros(colours.shape[1:], np.float32), np.zeros(colours.shape[1:], "c8")
        for band in colours:
            down, across = (ndimage.gaussian_filter(band, blur, n) for n in ((1, 0), (0, 1)))
            gradient = np.nan_to_num(across + 1j * down) / (cell * len(colours) ** 0.5)
            power += np.abs(gradient) ** 2
            turn += gradient**2
        return cls(np.sqrt(power), turn, cell)

    def within(self, box: tuple[slice, slice]) -> Edges:
        return Edges(self.strength[box], self.turn[box], self.cell)

    def contrast(self, ring: np.ndarray, mask: np.ndarray) -> float:
        """How much stronger they are on a ring than in its mask, as far as the image shows it."""
        around = _sampled(self.strength, ring @ [1, 1j])
        mean = around.sum() / max(np.count_nonzero(around), 1)
        return float(mean / max(self.strength[mask].mean(), 1e-20))

    def alignment(self, ring: np.ndarray) -> float:
        """Up to 1 if those on a ring run along it, and 0 if they are noise or texture."""
        points = ring @ [1, 1j]
        along = np.exp(1j * np.angle(np.roll(points, -2) - np.roll(points, 2)))
        turns = _sampled(self.turn, points)
        weights = np.sqrt(np.abs(turns))
        return float(-weights @ np.cos(np.angle(turns / along**2))) / (float(weights.sum()) or 1)

    def squareness(self, ring: np.ndarray) -> complex:
        """Up to 1 if all gradients on and in a ring are square. Its angle is four times theirs."""
        inside = np.zeros(self.turn.shape, bool)
        inside[polygon(*ring[:: max(len(ring) // 40, 1)].T[::-1], inside.shape)] = True
        turns = self.turn[ndimage.maximum_filter(inside, 2 * round(_SHIFT / self.cell) + 1)]
        weights = np.sqrt(np.abs(turns))
        return complex(weights @ np.exp(2j * np.angle(turns))) / (float(weights.sum()) or 1)

    def bearing(self, ring: np.ndarray) -> float | None:
        square = self.squareness(ring)
        return float(np.angle(square)) / 4 if abs(square) > _LEAST_SQUARENESS else None

    def settled(self, corners: np.ndarray) -> np.ndarray:
        """(walls, 2, 2): a point and the direction of each, on the best edge beside it."""
        starts = corners @ [1, 1j]
        steps = np.roll(starts, -1) - starts
        directions = np.exp(1j * np.angle(steps))
        shifts = np.linspace(-1, 1, 25)
        reach = np.minimum(max(_SHIFT / self.cell, 1), np.minimum(*_neighbours(corners)) / 2)
        moves = 1j * (directions * reach)[:, None] * shifts
        points = (starts[:, None] + moves)[..., None] + steps[:, None, None] * np.linspace(
            0.1, 0.9, 24
        )
        along = (_sampled(self.turn, points) * directions[:, None, None].conj() ** 2).real
        across = np.sqrt((_sampled(self.strength, points) ** 2 - along).clip(0)).mean(axis=2)
        votes = across * np.exp(-(shifts**2) / 4) + 1e-30
        # An edge between two cells has a flat top, so the middle of the peak counts.
        peaks = (votes / votes.max(axis=1, keepdims=True) - 0.8).clip(0)
        inward = reach * (peaks @ shifts) / peaks.sum(axis=1) + _INSET / self.cell
        lines = np.column_stack([starts + 1j * directions * inward, directions])
        return np.stack([lines.real, lines.imag], axis=2)


def _neighbours(corners: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The lengths of the walls before and after each, which a long move would turn over."""
    lengths = norms(np.roll(corners, -1, axis=0) - corners)
    return np.roll(lengths, 1), np.roll(lengths, -1)


def _sampled(values: np.ndarray, points: np.ndarray) -> np.ndarray:
    return ndimage.map_coordinates(values, [points.imag, points.real], order=1)
