"""Marching squares, compiled. scikit-image joins the segments in Python, ten times as slowly."""

import numpy as np
from numba import njit


@njit(cache=True)
def _trace(soft: np.ndarray, seen: np.ndarray, points: np.ndarray, ends: np.ndarray) -> int:
    """Walks along the edges between a cell inside and one outside. Returns the number of rings."""
    height, width = soft.shape
    rings = count = 0
    for first_y in range(height - 2, 0, -1):
        for first_x in range(width - 2, 0, -1):
            x, y, dx, dy = first_x, first_y, 0, 1  # the cell, and the step out of it
            if seen[y, x] or not soft[y, x] > 0.5 >= soft[y + 1, x]:
                continue
            while not (dy == 1 and seen[y, x]):
                seen[y, x] |= dy == 1
                inner = np.float64(soft[y, x])
                share = (inner - 0.5) / (inner - soft[y + dy, x + dx])
                points[count, 0], points[count, 1] = x + share * dx, y + share * dy
                count += 1
                if soft[y + dx, x - dy] <= 0.5:
                    dx, dy = -dy, dx
                elif soft[y + dx + dy, x - dy + dx] <= 0.5:
                    x, y = x - dy, y + dx
                else:
                    x, y, dx, dy = x - dy + dx, y + dx + dy, dy, -dx
            rings += 1
            ends[rings] = count
    return rings


def contours(soft: np.ndarray) -> list[np.ndarray]:
    """Rings of columns and rows around what exceeds a half, which the border must not.

    An outline has a positive area, and a hole a negative one.
    """
    most = 4 * np.count_nonzero(soft > 0.5)
    points, ends = np.empty((most, 2)), np.zeros(most // 4 + 1, np.int64)
    count = _trace(soft, np.zeros(soft.shape, bool), points, ends)
    return [points[start:end] for start, end in zip(ends[:count], ends[1:])]
