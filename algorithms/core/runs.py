"""A set of pixels as stretches of rows, which is small for a large, plain shape."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .linking import components


@dataclass(frozen=True)
class Runs:
    packed: bytes  # int32 (3, n), as bytes so that two images can be compared

    @classmethod
    def of(cls, runs: np.ndarray) -> Runs:
        """From (3, n) rows, first columns and ends, in reading order."""
        return cls(runs.astype(np.int32).tobytes())

    @property
    def size(self) -> int:
        _, starts, ends = np.frombuffer(self.packed, np.int32).reshape(3, -1)
        return int((ends - starts).sum(dtype=np.int64))

    def mask(self, column: int, row: int, width: int, height: int) -> np.ndarray:
        runs = np.frombuffer(self.packed, np.int32).reshape(3, -1)
        rows, starts, ends = runs[:, slice(*np.searchsorted(runs[0], [row, row + height]))]
        starts, ends = ((side - column).clip(0, width) for side in (starts, ends))
        inside = ends > starts
        cuts = np.column_stack([starts, ends])[inside] + (rows[inside, None] - row) * width
        lengths = np.diff(cuts.ravel(), prepend=0, append=width * height)
        return np.repeat(np.arange(len(lengths)) % 2 == 1, lengths).reshape(height, width)


def runs_in(mask: np.ndarray) -> np.ndarray:
    """(3, n): the row, first column and end of each, in reading order."""
    rows, columns = np.nonzero(np.diff(mask, prepend=False, append=False))
    return np.array([rows[::2], columns[::2], columns[1::2]], np.int64)


def offsets_of(runs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Numbers for their starts and ends, which rise in reading order."""
    return (runs[0] << 32) + runs[1], (runs[0] << 32) + runs[2]


def in_reading_order(runs: np.ndarray) -> np.ndarray:
    return runs[:, np.argsort(offsets_of(runs)[0])]


def patches_of(runs: np.ndarray) -> np.ndarray:
    """For runs in reading order, a number that they share if they touch, even at a corner."""
    starts, ends = offsets_of(runs)
    first = np.searchsorted(ends, starts + 2**32)
    counts = np.searchsorted(starts, ends + 2**32, "right") - first
    above = np.repeat(np.arange(len(starts)), counts)
    below = np.arange(len(above)) - np.repeat(np.cumsum(counts) - counts - first, counts)
    before = np.flatnonzero(ends[:-1] == starts[1:])
    return components(len(starts), np.append(above, before), np.append(below, before + 1))
