"""Fills the periods in which a pixel was never seen."""

from __future__ import annotations

import numpy as np


def fill_gaps(stack: np.ndarray, seen: np.ndarray) -> None:
    """In place: linearly between the nearest periods that were `seen`, or at an end as the nearest.

    `stack` is (periods, bands, pixels), and `seen` (periods, pixels).
    """
    count = len(stack)
    steps = np.arange(count, dtype=np.int16)[:, None]
    before = np.maximum.accumulate(np.where(seen, steps, -1))
    after = np.minimum.accumulate(np.where(seen, steps, count)[::-1])[::-1]
    is_gap = ~seen & seen.any(axis=0)
    for period in np.flatnonzero(is_gap.any(axis=1)):
        pixels = np.flatnonzero(is_gap[period])
        first, last = before[period, pixels], after[period, pixels]
        first, last = np.where(first < 0, last, first), np.where(last == count, first, last)
        shares = ((period - first) / np.maximum(last - first, 1)).astype(stack.dtype)
        start, end = stack[first, :, pixels], stack[last, :, pixels]
        stack[period][:, pixels] = (start + shares[:, None] * (end - start)).T
