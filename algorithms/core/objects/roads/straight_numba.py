"""Finds the straight stretches of lines, and the vertices that they do not need. Compiled."""

import numpy as np
from numba import njit

_kernel = njit(nogil=True, cache=True)

_LONGEST_RUN = 256  # neurons, so that the time grows only as the length does


@_kernel
def straight_runs(
    points: np.ndarray,
    travelled: np.ndarray,
    weights: np.ndarray,
    firsts: np.ndarray,
    prices: tuple[float, float, float],
) -> np.ndarray:
    """Which points lie inside a straight run. `firsts` has the first point of each one's line.

    Dynamic programming cuts each line into straight runs, parabolas and free steps. Each costs its
    price, and its weighted squared misfit. Without the parabolas, a bend would become chords.
    """
    count, (run_price, arc_price, step_price) = len(points), prices
    costs, before = np.empty(count), np.empty(count, np.int64)
    is_straight, is_inside = np.empty(count, np.bool_), np.empty(count, np.bool_)
    for last in range(count):
        before[last], is_straight[last], is_inside[last] = last - 1, False, False
        costs[last] = costs[last - 1] + step_price if firsts[last] < last else 0
        total = weights[last]
        t1 = t2 = t3 = t4 = squares = 0.0  # sums of the powers of the distance along the line
        z0 = z1 = z2 = 0j  # and of those times the position
        for first in range(last - 1, max(firsts[last], last - _LONGEST_RUN) - 1, -1):
            z = complex(points[first, 0] - points[last, 0], points[first, 1] - points[last, 1])
            w, t = weights[first], travelled[last] - travelled[first]
            total, squares = total + w, squares + w * _square(z)
            t1, t2, t3, t4 = t1 + w * t, t2 + w * t**2, t3 + w * t**3, t4 + w * t**4
            z0, z1, z2 = z0 + w * z, z1 + w * t * z, z2 + w * t**2 * z
            spread, skew = t2 - t1 * t1 / total + 1e-9, t3 - t1 * t2 / total
            slope = (z1 - z0 * (t1 / total)) * (1 / spread)
            line = squares - _square(z0) / total - _square(slope) * spread
            bend = _square(z2 - z0 * (t2 / total) - slope * skew)
            arc = line - bend / max(t4 - t2 * t2 / total - skew * skew / spread, 1e-6)
            if costs[first] + arc > costs[last] + 2 * arc_price:
                break  # a longer piece fits no better
            cost = costs[first] + min(line + run_price, arc + arc_price)
            if cost < costs[last]:
                costs[last], before[last] = cost, first
                is_straight[last] = line + run_price <= arc + arc_price
    last = count - 1
    while last > 0:
        for inner in range(before[last] + 1, last):
            is_inside[inner] = is_straight[last]
        last = before[last]
    return is_inside


@_kernel
def _square(z: complex) -> float:
    return z.real**2 + z.imag**2


@_kernel
def needed_points(points: np.ndarray, is_end: np.ndarray, tolerance: float) -> np.ndarray:
    """Douglas and Peucker's simplification, of the lines between the ends."""
    kept, first = is_end.copy(), 0
    while first < len(points) - 1:
        last = first + 1
        while not kept[last]:
            last += 1
        dx, dy = points[last, 0] - points[first, 0], points[last, 1] - points[first, 1]
        worst, furthest = first, tolerance
        for index in range(first + 1, last):
            x, y = points[index, 0] - points[first, 0], points[index, 1] - points[first, 1]
            along = min(max((x * dx + y * dy) / (dx * dx + dy * dy + 1e-12), 0.0), 1.0)
            distance = np.hypot(x - along * dx, y - along * dy)
            if distance > furthest:
                worst, furthest = index, distance
        kept[worst] = True
        first = last if worst == first else first
    return kept
