"""The mean and standard deviation of each window, compiled."""

import numpy as np
from numba import njit

_STRETCH = 256

_kernel = njit(nogil=True, cache=True, fastmath={"contract"}, error_model="numpy")


@_kernel
def _weigh_by_distance(distances: np.ndarray, weights: np.ndarray) -> None:
    """Multiply by exp(-distance). Unlike the library's, this exponential vectorises."""
    one = np.float32(1)
    for pixel in range(len(weights)):
        x = -min(distances[pixel], np.float32(40)) * np.float32(1 / 32)
        series = one + x * np.float32(1 / 6)
        for term in (
            np.float32(1 / 5),
            np.float32(1 / 4),
            np.float32(1 / 3),
            np.float32(1 / 2),
            one,
        ):
            series = one + x * term * series
        for _ in range(5):
            series *= series
        weights[pixel] *= series


@_kernel
def fill_moments(
    values: np.ndarray,
    valid: np.ndarray,
    first: int,
    steps: np.ndarray,
    closeness: np.ndarray,
    means: np.ndarray,
    deviations: np.ndarray,
) -> None:
    """As `Windows.moments`, for the pixels from `first` on. Equal weights have no `closeness`."""
    bands = len(values)
    gaps = np.empty((bands, _STRETCH), values.dtype)
    scratch = np.empty((3, _STRETCH), values.dtype)
    for start in range(0, means.shape[1], _STRETCH):
        count = min(_STRETCH, means.shape[1] - start)
        here, stop = first + start, start + count
        totals, weights, distances = scratch[0, :count], scratch[1, :count], scratch[2, :count]
        totals[:] = 1
        for band in range(bands):
            means[band, start:stop] = 0
            deviations[band, start:stop] = 0
        for step in steps:
            there = here + step
            is_valid = valid[there : there + count]
            for pixel in range(count):
                weights[pixel], distances[pixel] = is_valid[pixel], 0
            for band in range(bands):
                centre = values[band, here : here + count]
                other = values[band, there : there + count]
                gap = gaps[band]
                for pixel in range(count):
                    gap[pixel] = other[pixel] - centre[pixel]
            for band in range(len(closeness)):
                gap, factor = gaps[band], closeness[band]
                for pixel in range(count):
                    distances[pixel] += factor * gap[pixel] * gap[pixel]
            _weigh_by_distance(distances, weights)
            for pixel in range(count):
                totals[pixel] += weights[pixel]
            for band in range(bands):
                gap = gaps[band]
                sums = means[band, start:stop]
                squares = deviations[band, start:stop]
                for pixel in range(count):
                    part = weights[pixel] * gap[pixel]
                    sums[pixel] += part
                    squares[pixel] += part * gap[pixel]
        for band in range(bands):
            centre = values[band, here : here + count]
            sums = means[band, start:stop]
            squares = deviations[band, start:stop]
            for pixel in range(count):
                shift = sums[pixel] / totals[pixel]
                squares[pixel] = np.sqrt(
                    max(squares[pixel] / totals[pixel] - shift * shift, np.float32(0))
                )
                sums[pixel] = centre[pixel] + shift
