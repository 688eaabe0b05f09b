"""Kurtosis and Galloway's run-length indices, gathered strip by strip."""

from __future__ import annotations

import numpy as np

from ..arithmetic import ratio

ANGLES = (0, 45, 90, 135)
INDICES = ("sre", "lre", "gln", "rln", "rp")
OUTSIDE = -1
_COLUMN_ABOVE = {45: 1, 90: 0, 135: -1}  # where a run comes from, in the row above


def grey_levels(values: np.ndarray, low: float, high: float, levels: int) -> np.ndarray:
    """Equal steps from `low` to `high`."""
    shares = (values.astype(float) - low) / (high - low or 1)
    return np.nan_to_num(shares * levels).clip(0, levels - 1).astype(np.int32)


class Homogeneity:
    """Of one band in one zone. Strips must be equally wide, and come from the top down."""

    def __init__(self, width: int, levels: int) -> None:
        self.pixels = 0
        self._centre: float | None = None
        self._powers = np.zeros(4)
        self._above = np.full(width + 2, OUTSIDE, np.int32)
        self._lengths_above = {angle: np.zeros(width + 2, np.int32) for angle in _COLUMN_ABOVE}
        self._runs_by_level = {angle: np.zeros(levels, np.int64) for angle in ANGLES}
        # A run of length l counts once at each of 1 to l, so no run need be followed to its end.
        self._reaching = {angle: np.zeros(2, np.int64) for angle in ANGLES}

    def add(self, values: np.ndarray, levels: np.ndarray) -> None:
        """`levels` is OUTSIDE where a pixel does not count."""
        inside = levels != OUTSIDE
        if inside.any():
            self._add_moments(values[inside].astype(float))
        padded = np.vstack([self._above, np.pad(levels, ((0, 0), (1, 1)), constant_values=OUTSIDE)])
        self._above, counted = padded[-1], levels[inside]
        for angle in ANGLES:
            lengths = self._lengths_so_far(padded, angle)[inside]
            by_level, before = self._runs_by_level[angle], self._reaching[angle]
            by_level += np.bincount(counted[lengths == 1], minlength=len(by_level))
            self._reaching[angle] = np.bincount(lengths, minlength=len(before))
            self._reaching[angle][: len(before)] += before

    @property
    def kurtosis(self) -> float:
        """m4 / m2², which is 3 for a Gaussian."""
        mean, second, third, fourth = ratio(self._powers, self.pixels)
        moment = fourth - 4 * mean * third + 6 * mean**2 * second - 3 * mean**4
        variance = second - mean**2
        return float(ratio(moment, variance**2 * (variance > 1e-12 * second)))

    def runs(self, angle: int) -> int:
        return int(self._reaching[angle][1])

    def indices(self, angle: int) -> list[float]:
        """In the order of INDICES."""
        by_length = -np.diff(self._reaching[angle][1:], append=0).astype(float)
        squares, runs = np.arange(1.0, len(by_length) + 1) ** 2, self.runs(angle)
        by_level = self._runs_by_level[angle].astype(float)
        sums = (
            by_length @ (1 / squares),
            by_length @ squares,
            by_level @ by_level,
            by_length @ by_length,
        )
        return [*ratio(sums, runs).tolist(), float(ratio(runs, self.pixels))]

    def _add_moments(self, values: np.ndarray) -> None:
        self._centre = values.mean() if self._centre is None else self._centre
        offsets = values - self._centre
        squares = offsets * offsets
        self._powers += offsets.sum(), squares.sum(), squares @ offsets, squares @ squares
        self.pixels += len(values)

    def _lengths_so_far(self, padded: np.ndarray, angle: int) -> np.ndarray:
        """At each pixel, how long its run is up to there."""
        levels, width = padded[1:, 1:-1], padded.shape[1] - 2
        if angle == 0:
            columns = np.arange(width, dtype=np.int32)
            return (
                columns + 1 - np.maximum.accumulate((levels != padded[1:, :-2]) * columns, axis=1)
            )
        source = slice(1 + _COLUMN_ABOVE[angle], 1 + _COLUMN_ABOVE[angle] + width)
        goes_on, lengths = levels == padded[:-1, source], np.zeros(padded.shape, np.int32)
        lengths[0] = self._lengths_above[angle]
        for row in range(len(levels)):
            lengths[row + 1, 1:-1] = lengths[row, source] * goes_on[row] + 1
        self._lengths_above[angle] = lengths[-1].copy()
        return lengths[1:, 1:-1]
