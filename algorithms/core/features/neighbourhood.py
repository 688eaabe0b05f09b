"""Statistics of the window around each pixel. Invalid neighbours take no part."""

from __future__ import annotations

import operator
from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from ...common.compiling import uses_compiled_twins
from ...common.errors import UserError
from ...common.i18n import tr
from ...common.limits import MAX_WINDOW
from .base import Bands, Recipe

_CHUNK_VALUES = 2**16


def checked_window(side: int) -> int:
    if side % 2 == 0 or not 1 <= side <= MAX_WINDOW:
        raise UserError(
            tr("The window must be an odd number of pixels from 1 to {limit}, not {side}.").format(
                limit=MAX_WINDOW, side=side
            )
        )
    return side


class Windows:
    """Some pixels of a block, with their windows. The block has a halo that holds them."""

    def __init__(
        self, values: np.ndarray, valid: np.ndarray, at: slice | np.ndarray, steps: list[int]
    ) -> None:
        self._values, self._valid, self._at, self._steps = values, valid, at, steps
        self.centre = values[:, at]

    def neighbours(self) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """For each other pixel in the window: values (bands, n), and 1 where valid (n,)."""
        at = self._at
        for step in self._steps:
            moved = slice(at.start + step, at.stop + step) if isinstance(at, slice) else at + step
            yield self._values[:, moved], self._valid[moved]

    def moments(self, closeness: np.ndarray | None = None) -> tuple[np.ndarray, np.ndarray]:
        """Each band's mean and standard deviation, (bands, n) both.

        With `closeness` (bands,), a neighbour weighs exp(-Σ closeness difference²).
        """
        if isinstance(self._at, slice) and uses_compiled_twins():
            from .neighbourhood_numba import fill_moments

            means, deviations = np.empty((2, *self.centre.shape), self.centre.dtype)
            factors = np.empty(0, means.dtype) if closeness is None else closeness
            fill_moments(
                self._values,
                self._valid,
                self._at.start,
                np.array(self._steps, np.int64),
                factors,
                means,
                deviations,
            )
            return means, deviations
        total = np.ones(self.centre.shape[1], self.centre.dtype)
        first, second, gap, part = np.zeros((4, *self.centre.shape), self.centre.dtype)
        for values, weight in self.neighbours():
            # Differences from the centre stay precise where the values are far from zero.
            np.subtract(values, self.centre, out=gap)
            if closeness is not None:
                distance = np.einsum("b,bn->n", closeness, np.square(gap, out=part))
                weight = weight * np.exp(-np.minimum(distance, 40))
            total += weight
            first += np.multiply(gap, weight, out=part)
            second += np.multiply(part, gap, out=part)
        first /= total
        second /= total
        second -= np.square(first)
        return self.centre + first, np.sqrt(np.maximum(second, 0, out=second), out=second)


@dataclass(eq=False)
class WindowRecipe(Recipe):
    """Features of the square of `window` pixels a side around each pixel."""

    window: int = 3

    def __post_init__(self) -> None:
        checked_window(operator.index(self.window))

    @property
    def reach(self) -> int:
        return self.window // 2

    def simplest(self) -> Recipe:
        return self if self.reach else Bands()

    def transform(self, values: np.ndarray, valid: np.ndarray) -> np.ndarray:
        reach, (height, width) = self.reach, valid.shape
        features = self._features(values, valid, None)
        features = features.reshape(len(features), height, width)
        return features[:, reach : height - reach, reach : width - reach]

    def transform_at(
        self, values: np.ndarray, valid: np.ndarray, rows: np.ndarray, columns: np.ndarray
    ) -> np.ndarray:
        flat_indices = (rows + self.reach) * valid.shape[1] + columns + self.reach
        return self._features(values, valid, flat_indices)

    def _features(
        self, values: np.ndarray, valid: np.ndarray, flat_indices: np.ndarray | None
    ) -> np.ndarray:
        """(features, n), at `flat_indices` or else for the flattened block with its halo."""
        values, reach, width = self._bands_seen(values), self.reach, valid.shape[1]
        dtype = np.result_type(values.dtype, np.float32)
        flat = np.zeros((len(values), valid.size), dtype)
        np.copyto(flat.reshape(values.shape), values, where=True if valid.all() else valid)
        weights = valid.ravel().astype(dtype)
        # In the flattened block, a neighbour is always the same number of steps away.
        shifts = product(range(-reach, reach + 1), repeat=2)
        steps = [dy * width + dx for dy, dx in shifts if dy or dx]
        size = max(512, _CHUNK_VALUES // len(values))
        margin = reach * width + reach if flat_indices is None else 0
        length = valid.size if flat_indices is None else len(flat_indices)
        features = np.empty((self.feature_count(len(values)), length), dtype)
        for start in range(margin, length - margin, size):
            stretch = slice(start, min(start + size, length - margin))
            at = stretch if flat_indices is None else flat_indices[stretch]
            features[:, stretch] = self._describe(Windows(flat, weights, at, steps))
        return features

    def _bands_seen(self, values: np.ndarray) -> np.ndarray:
        return values

    @abstractmethod
    def _describe(self, windows: Windows) -> np.ndarray:
        """(features, n)."""


def majority(classes: np.ndarray, valid: np.ndarray, side: int) -> np.ndarray:
    """The commonest valid class in each window, for a block with its halo. Returned without it.

    A pixel keeps its own class unless another has more votes. Other ties go to the lowest.
    """
    halo = side // 2
    height, width = (length - 2 * halo for length in classes.shape)
    own = classes[halo : halo + height, halo : halo + width]
    if not halo:
        return own
    # Twice the votes, one more for its own class, and then the lower class: the largest wins.
    top = int(classes.max())
    kind = np.min_scalar_type((2 * side**2 + 2) * (top + 1))
    best = np.zeros(own.shape, kind)
    for code in (
        range(top + 1) if top < 16 else np.flatnonzero(np.bincount(classes[valid])).tolist()
    ):
        members = ((classes == code) & valid).view(np.uint8)
        by_row = sum(members[row : row + height] for row in range(side))
        votes = sum(by_row[:, column : column + width] for column in range(side))
        rank = 2 * np.asarray(votes, kind) + (own == code)
        np.maximum(best, rank * kind.type(top + 1) + kind.type(top - code), out=best)
    return (top - best % kind.type(top + 1)).astype(classes.dtype)
