"""What a neuron sees of the road across it, compiled.

The kernels call little of NumPy, because a first run waits while each such call is compiled.
"""

import numpy as np
from numba import njit

_kernel = njit(nogil=True, cache=True)

_PER_WIDTH = 16  # samples of a cross-section
_SIDE = 4  # samples on either side of a kerb


@_kernel
def _at(cells: np.ndarray, x: float, y: float) -> float:
    """Bilinear. Beyond the border a road is taken to go on as it is."""
    height, width = cells.shape
    x, y = min(max(x, 0.0), width - 1.0), min(max(y, 0.0), height - 1.0)
    left, top = int(x), int(y)
    right, bottom = min(left + 1, width - 1), min(top + 1, height - 1)
    x, y = x - left, y - top
    upper = cells[top, left] * (1 - x) + cells[top, right] * x
    lower = cells[bottom, left] * (1 - x) + cells[bottom, right] * x
    return (upper * (1 - y) + lower * y) / 255


@_kernel
def sample(cells: np.ndarray, points: np.ndarray) -> np.ndarray:
    values = np.empty(len(points))
    for index in range(len(points)):
        values[index] = _at(cells, points[index, 0], points[index, 1])
    return values


@_kernel
def spans(cells: np.ndarray, points: np.ndarray, normals: np.ndarray, reach: float) -> np.ndarray:
    """The unbroken width of road at each point. NaN off the road, or with a side out of reach."""
    found = np.empty(len(points))
    for index in range(len(points)):
        x, y, found[index] = points[index, 0], points[index, 1], 0
        for step in (-0.7, 0.7):
            count, value, before = 0, _at(cells, x, y), np.nan
            while value >= 0.5 and count * abs(step) < reach:
                count, before = count + 1, value
                dx, dy = count * step * normals[index, 0], count * step * normals[index, 1]
                value = _at(cells, x + dx, y + dy)
            if value >= 0.5:
                found[index] = np.nan
            else:
                found[index] += abs(step) * (count - (0.5 - value) / (before - value))
    return found


@_kernel
def running_quantiles(
    values: np.ndarray, firsts: np.ndarray, lasts: np.ndarray, usual: float, share: float
) -> np.ndarray:
    """Of the values from each first to its last that are not NaN, and a few that are `usual`."""
    found, window = np.empty(len(values)), np.empty(len(values) + 4)
    for index in range(len(values)):
        window[0] = window[1] = window[2] = usual
        count = 3
        for value in values[firsts[index] : lasts[index] + 1]:
            if not np.isnan(value):
                slot = count
                while slot > 0 and window[slot - 1] > value:
                    window[slot] = window[slot - 1]
                    slot -= 1
                window[slot], count = value, count + 1
        found[index] = window[int(share * count)]
    return found


@_kernel
def match_kerbs(
    cells: np.ndarray, points: np.ndarray, normals: np.ndarray, widths: np.ndarray, pull: float
) -> np.ndarray:
    """Where along its normal each neuron best lies between two kerbs, and how clearly, up to 1.

    A tree that hides one side does not shift the result, as it would a mean of the pixels.
    """
    found = np.empty((2, len(points)))
    half, middle = _PER_WIDTH // 2, _PER_WIDTH + _SIDE
    sums, scores = np.empty(2 * middle + 1), np.empty(_PER_WIDTH + 1)
    sums[0] = 0
    for index in range(len(points)):
        step = widths[index] / _PER_WIDTH
        nx, ny = normals[index, 0] * step, normals[index, 1] * step
        for slot in range(2 * middle):
            x = points[index, 0] + (slot - middle + 0.5) * nx
            y = points[index, 1] + (slot - middle + 0.5) * ny
            value = _at(cells, x + 2 * ny, y - 2 * nx) + _at(cells, x - 2 * ny, y + 2 * nx)
            sums[slot + 1] = sums[slot] + value / 2
        best = half
        for shift in range(_PER_WIDTH + 1):
            left, right = _SIDE + shift, _SIDE + shift + _PER_WIDTH
            rise = sums[left + _SIDE] - 2 * sums[left] + sums[left - _SIDE]
            fall = 2 * sums[right] - sums[right + _SIDE] - sums[right - _SIDE]
            filled = (sums[right] - sums[left]) / _PER_WIDTH
            scores[shift] = (max(rise, 0.0) + max(fall, 0.0)) / (3 * _SIDE) + filled / 3
            scores[shift] -= pull * ((shift - half) / _PER_WIDTH) ** 2
        for shift in range(_PER_WIDTH + 1):
            best = shift if scores[shift] > scores[best] else best
        fine = 0.0
        if 0 < best < _PER_WIDTH:
            bend = 2 * scores[best] - scores[best - 1] - scores[best + 1]
            fine = (scores[best + 1] - scores[best - 1]) / (2 * bend + 1e-9)
        found[0, index], found[1, index] = (best - half + fine) * step, scores[best]
    return found
