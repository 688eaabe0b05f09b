"""A sample of two dates: pixels with their eight neighbours, so that noise can be averaged out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

_OFFSETS = np.indices((3, 3)).reshape(2, 9, 1) - 1
CENTRE = 4
SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))  # rows and columns to the nearest neighbours
_CELL = 0.5  # standard deviations
_MOST_IN_A_CELL = 0.04


@dataclass(frozen=True, eq=False)
class Neighbourhoods:
    values: np.ndarray  # (2 dates, bands, 9, n)
    places: np.ndarray  # (2, n): the row and column of each

    @classmethod
    def around(
        cls, values: np.ndarray, valid: np.ndarray, cells: np.ndarray, corner: tuple[int, int]
    ) -> Neighbourhoods:
        """Of `cells` (2, n) in `values` (2 * bands, height, width), none of them on its rim."""
        rows, columns = cells[:, None] + _OFFSETS
        found = values[:, rows, columns].astype(np.float64)
        found = np.where(valid[rows, columns], found, found[:, CENTRE, None])
        return cls(found.reshape(2, len(values) // 2, 9, -1), cells + np.reshape(corner, (2, 1)))

    @classmethod
    def joined(cls, parts: Sequence[Neighbourhoods]) -> Neighbourhoods:
        values = np.concatenate([part.values for part in parts], axis=-1)
        return cls(values, np.hstack([part.places for part in parts]))

    def __len__(self) -> int:
        return self.places.shape[1]

    @cached_property
    def means(self) -> np.ndarray:
        """(2, bands, n)"""
        return self.values.mean(axis=2)

    @property
    def pixels(self) -> np.ndarray:
        """(2, bands, 9 n)"""
        return self.values.reshape(*self.values.shape[:2], -1)

    def take(self, chosen: np.ndarray) -> Neighbourhoods:
        """`chosen` is true or false for each."""
        return Neighbourhoods(self.values.compress(chosen, axis=3), self.places[:, chosen])

    def of_bands(self, bands: Sequence[int]) -> Neighbourhoods:
        return Neighbourhoods(self.values.take(bands, axis=1), self.places)

    def balanced(self) -> np.ndarray:
        """Which to keep, so as to have fewer of any colour that fills much of a date.

        Open water is alike at any two dates, and beside it all land would look changed.
        """
        crowds = np.zeros(len(self))
        for means in self.means:
            centred = means - means.mean(axis=1, keepdims=True)
            standard = centred / np.maximum(centred.std(axis=1, keepdims=True), 1e-300)
            first = np.linalg.eigh(standard @ standard.T)[1][:, -3:].T @ standard
            # From the median, so that the commonest colour lies in the middle of a cell.
            steps = (first - np.median(first, axis=1, keepdims=True)) / len(means) ** 0.5 / _CELL
            cells = np.unique(steps.round().astype(int), axis=1, return_inverse=True)[1].ravel()
            crowds = np.maximum(crowds, np.bincount(cells)[cells])
        most = max(_MOST_IN_A_CELL * len(self), 100)
        return np.random.default_rng(0).random(len(self)) * crowds < most
