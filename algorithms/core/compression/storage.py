"""Components as they are stored: as floats, or as integers with a scale and an offset."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..precision import STEPS, rounded_within

STORAGE_TYPES = ("float32", "uint16", "uint8")
# Steps this much finer than the error that remains anyway would only store noise.
_STEPS_PER_ERROR = 16


@dataclass(frozen=True, eq=False)
class Storage:
    dtype: str
    scales: np.ndarray  # (components,)
    offsets: np.ndarray
    steps: np.ndarray | None = None  # that floats are rounded to

    @classmethod
    def as_floats(cls, stretch: np.ndarray, error: float) -> Storage:
        """`stretch` (components, 2) holds the usual values. Those beyond it are not clipped."""
        steps = np.minimum(np.ptp(stretch, axis=1) / STEPS, error / _STEPS_PER_ERROR)
        return cls(STORAGE_TYPES[0], np.ones(len(steps)), np.zeros(len(steps)), steps)

    @classmethod
    def as_integers(cls, dtype: str, ranges: np.ndarray, error: float) -> Storage:
        """`ranges` (components, 2) must hold every value. 0 is left for nodata."""
        low, high = ranges.astype(float).T
        scales = np.maximum((high - low) / (np.iinfo(dtype).max - 1), error / _STEPS_PER_ERROR)
        scales = np.where(scales > 0, scales, 1)
        return cls(dtype, scales, low - scales)

    @property
    def nodata(self) -> float:
        return np.nan if self.dtype == STORAGE_TYPES[0] else 0

    def pack(self, components: np.ndarray) -> np.ndarray:
        if self.dtype == STORAGE_TYPES[0]:
            return components if self.steps is None else rounded_within(components, self.steps)
        steps = np.rint((components - self.offsets[:, None]) / self.scales[:, None])
        return steps.clip(1, np.iinfo(self.dtype).max).astype(self.dtype)

    def unpack(self, stored: np.ndarray) -> np.ndarray:
        if self.dtype == STORAGE_TYPES[0]:
            return stored
        return stored * self.scales[:, None] + self.offsets[:, None]


def as_picture(values: np.ndarray, stretch: np.ndarray) -> np.ndarray:
    """(3, n) from 1 to 255, from the first three rows. With fewer, the last is repeated."""
    rows = np.minimum(np.arange(3), len(values) - 1)
    low, high = stretch[rows].T[..., None].astype(np.float32)
    shares = (values[rows] - low) / np.where(high > low, high - low, np.float32(1))
    return (1.5 + 254 * shares.clip(0, 1)).astype(np.uint8)
