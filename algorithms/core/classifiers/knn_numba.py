"""The search for the nearest examples, compiled. `knn_leaves.py` lays out its tables.

It visits the nearest box first, and then every box that could still hold a neighbour. A box's
examples are measured together on the leading axes, and only the near ones on the others.
"""

import numpy as np
from numba import njit

LEAF = 64  # examples in a box. As a constant, it unrolls the loops
_GROUPS = LEAF // 4
_ROUNDING = 1e-6  # of a distance in float32, over the pixel's length and the root of its features
_FAR = np.float32(1e36)
_1, _2, _3 = map(np.uint64, (1, 2, 3))  # unsigned indices need no check for wrapping

# The caller passes no NaN.
_FAST = {"contract", "reassoc", "nnan", "nsz"}
_kernel = njit(nogil=True, cache=True, fastmath=_FAST, error_model="numpy")


@_kernel
def _widened(square: float, rounding: float, slack: float) -> float:
    reach = np.sqrt(square) * (np.float32(1) + rounding) + slack
    return min(reach * reach, _FAR)


@_kernel
def count_votes(
    points: np.ndarray,
    lows: np.ndarray,
    highs: np.ndarray,
    leading: np.ndarray,
    rest: np.ndarray,
    labels: np.ndarray,
    voters: int,
    votes: np.ndarray,
    is_unsure: np.ndarray,
) -> None:
    """Add to `votes` (n, classes) for `points` (n, axes)."""
    leaves, axes, last_rank = len(leading), leading.shape[1], np.uint64(voters - 1)
    zero, rounding = np.float32(0), np.float32(_ROUNDING * np.sqrt(points.shape[1]))
    gaps, squares = np.empty(leaves, np.float32), np.empty(LEAF, np.float32)
    # Every example that came within the limit of its time, so also those that tie with the last.
    found, owners = np.empty(leaves * LEAF, np.float32), np.empty(leaves * LEAF, np.int32)
    best, near = np.empty(voters, np.float32), np.empty(LEAF + 1, np.uint32)
    bits = gaps.view(np.int32)
    for pixel in range(len(points)):
        length = zero
        for axis in range(points.shape[1]):
            length += points[pixel, axis] * points[pixel, axis]
        if length >= _FAR:
            is_unsure[pixel] = True
            continue
        slack = rounding * np.sqrt(length)
        for axis in range(len(lows)):
            x = points[pixel, axis]
            for leaf in range(leaves):
                gap = max(lows[axis, leaf] - x, x - highs[axis, leaf], zero)
                gaps[leaf] = (gaps[leaf] if axis else zero) + gap * gap
        for rank in range(voters):
            best[rank] = _FAR
        count, limit = np.uint64(0), _FAR
        while True:
            # Positive floats are ordered as their bits, whose minimum vectorises.
            key = np.int64(1) << 62
            for leaf in range(leaves):
                key = min(key, np.int64(bits[leaf]) << 31 | leaf)
            box = np.uint64(key & 0x7FFFFFFF)
            if gaps[box] > limit:
                break
            gaps[box] = np.inf
            for axis in range(0, axes, 4):
                first = np.uint64(axis)
                second, third, fourth = first + _1, first + _2, first + _3
                a, b = points[pixel, first], points[pixel, second]
                c, d = points[pixel, third], points[pixel, fourth]
                for slot in range(LEAF):
                    p, q = leading[box, first, slot] - a, leading[box, second, slot] - b
                    r, s = leading[box, third, slot] - c, leading[box, fourth, slot] - d
                    squares[slot] = (
                        (squares[slot] if axis else zero) + p * p + q * q + r * r + s * s
                    )
            if count == 0 and voters <= _GROUPS and not rest.shape[1]:
                # The nearest of each group bounds the search, with no branch to guess wrongly.
                for slot in range(_GROUPS):
                    square = min(
                        min(squares[slot], squares[slot + _GROUPS]),
                        min(squares[slot + 2 * _GROUPS], squares[slot + 3 * _GROUPS]),
                    )
                    for rank in range(voters):
                        best[rank], square = min(best[rank], square), max(best[rank], square)
                limit = _widened(best[last_rank], rounding, slack)
                for rank in range(voters):
                    best[rank] = _FAR
            taken = np.uint64(0)
            for slot in range(LEAF):
                near[taken] = slot
                taken += np.uint64(squares[slot] <= limit)
            for index in range(taken):
                square, example = squares[near[index]], box * np.uint64(LEAF) + near[index]
                for axis in range(rest.shape[1]):
                    gap = rest[example, axis] - points[pixel, np.uint64(axes + axis)]
                    square += gap * gap
                found[count], owners[count] = square, labels[example]
                count += np.uint64(square <= limit)
                for rank in range(voters):
                    best[rank], square = min(best[rank], square), max(best[rank], square)
            limit = _widened(best[last_rank], rounding, slack)
        # Those that are surely nearer than the last voter, and those about as near as it is.
        reach = max(np.sqrt(best[last_rank]) * (1 - rounding) - slack, 0)
        sure, left, last = np.float32(reach * reach), voters, -1
        for index in range(count):
            if found[index] < sure:
                votes[pixel, owners[index]] += 1
                left -= 1
            elif found[index] <= limit:
                is_unsure[pixel] |= last >= 0 and owners[index] != last
                last = owners[index]
        is_unsure[pixel] |= last < 0 or limit >= _FAR
        votes[pixel, last] += left
