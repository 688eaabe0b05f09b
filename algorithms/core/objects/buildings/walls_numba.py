"""Cuts a ring of points into straight walls at the least cost, compiled."""

import numpy as np
from numba import njit

FREE = 2  # a wall's kind; 0 runs along x, and 1 along y

_BITE = 0.5  # what a point inside a wall counts, as it may be a tree's doing
# A wall that is not square must be clearly so.
_FREE_PRICE = 2.0
_FREE_MISFIT = 2.5
_HOPELESS = 2  # cells of mean misfit, beyond which a wall is not worth a closer look

_kernel = njit(nogil=True, cache=True, fastmath={"contract", "reassoc"})


@_kernel
def _misfits(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """(kinds, first, last): how far the points lie from a wall."""
    count = len(x)
    costs = np.full((3, count, count), np.inf)
    for first in range(count - 1):
        sum_x, sum_y = x[first], y[first]
        for last in range(first + 1, min(count, first + count * 2 // 3)):
            sum_x, sum_y = sum_x + x[last], sum_y + y[last]
            mean_x, mean_y = sum_x / (last - first + 1), sum_y / (last - first + 1)
            dx, dy = x[last] - x[first], y[last] - y[first]
            length = np.hypot(dx, dy) + 1e-9
            for kind in range(3):
                along_x = dx / length if kind == FREE else (kind == 0) * np.sign(dx)
                along_y = dy / length if kind == FREE else (kind == 1) * np.sign(dy)
                # A squared wall is no fit for points that run nearly across it.
                if along_x * dx + along_y * dy <= (0.3 * length if length > 8 else 0):
                    continue
                level, total, spread = mean_x * along_y - mean_y * along_x, 0.0, 0.0
                for index in range(first, last + 1):
                    spread += abs(x[index] * along_y - y[index] * along_x - level)
                # Where the points stray inwards, the wall lies outside their mean.
                shifted = level + spread / (last - first + 1)
                if shifted - level > _HOPELESS:
                    costs[kind, first, last] = spread * (_FREE_MISFIT if kind == FREE else 1)
                    continue
                for index in range(first, last + 1):
                    outside = x[index] * along_y - y[index] * along_x - shifted
                    total += max(outside, -_BITE * outside)
                costs[kind, first, last] = min(total, spread * (1 + _BITE) / 2) * (
                    _FREE_MISFIT if kind == FREE else 1
                )
    return costs


@_kernel
def choose_walls(ring: np.ndarray, price: float, doubt: float) -> tuple[np.ndarray, np.ndarray]:
    """Where each wall starts (and the last ends), and the walls' kinds.

    A squared wall costs `price`, and others `doubt` times more than usual.
    The first starts at point 0.
    """
    count = len(ring) + 1
    misfits = _misfits(np.append(ring[:, 0], ring[0, 0]), np.append(ring[:, 1], ring[0, 1]))
    # By the last wall's kind (the first must differ), the point, and the kind that ends there.
    totals = np.full((3, count, 3), np.inf)
    sources = np.zeros((3, count, 3, 2), np.int64)
    for closing in range(3):
        totals[closing, 0, closing] = 0
        for last in range(1, count):
            for kind in range(3):
                own = price * (_FREE_PRICE * doubt if kind == FREE else 1)
                for first in range(max(last - count * 2 // 3, 0), last):
                    for before in range(3):
                        total = totals[closing, first, before] + misfits[kind, first, last] + own
                        if (before != kind or kind == FREE) and total < totals[closing, last, kind]:
                            totals[closing, last, kind] = total
                            sources[closing, last, kind, 0] = first
                            sources[closing, last, kind, 1] = before
    closing = int(np.argmin(np.array([totals[kind, -1, kind] for kind in range(3)])))
    breaks, kinds = [count - 1], [closing]
    while breaks[-1]:
        source = sources[closing, breaks[-1], kinds[-1]]
        breaks.append(source[0])
        kinds.append(source[1])
    return np.array(breaks[::-1]), np.array(kinds[-2::-1])
