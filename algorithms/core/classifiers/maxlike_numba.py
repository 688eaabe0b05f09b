"""Maximum likelihood, compiled. Callees stay in this file: numba's cache misses edits elsewhere.

Inner loops run over a short stretch of pixels, so that they vectorise and stay in the first cache.
"""

import numpy as np
from numba import njit

_STRETCH = 512

_kernel = njit(nogil=True, cache=True, fastmath={"contract"})


@_kernel
def _centre(
    pixels: np.ndarray, start: int, count: int, centre: np.ndarray, out: np.ndarray
) -> None:
    for band in range(len(centre)):
        source, target, middle = pixels[band, start : start + count], out[band], centre[band]
        for pixel in range(count):
            target[pixel] = source[pixel] - middle


@_kernel
def _class_cost(
    centred: np.ndarray, weights: np.ndarray, penalty: float, partial: np.ndarray, cost: np.ndarray
) -> None:
    """`weights` is (bands, bands + 1): a lower triangle, then the constant terms."""
    bands, count = len(weights), len(cost)
    for pixel in range(count):
        cost[pixel] = penalty
    for row in range(bands):
        constant = weights[row, bands]
        for pixel in range(count):
            partial[pixel] = constant
        for band in range(0, row - 1, 2):
            first, second = weights[row, band], weights[row, band + 1]
            for pixel in range(count):
                partial[pixel] += first * centred[band, pixel] + second * centred[band + 1, pixel]
        # The last one or two bands share a pass with the squaring.
        before = max(row - 1, 0)
        first, second = weights[row, before] * np.float32(row % 2), weights[row, row]
        for pixel in range(count):
            total = partial[pixel] + first * centred[before, pixel] + second * centred[row, pixel]
            cost[pixel] += total * total


@_kernel
def fill_prediction(
    pixels: np.ndarray,
    centre: np.ndarray,
    weights: np.ndarray,
    penalties: np.ndarray,
    limits: np.ndarray,
    indices: np.ndarray,
    logs: np.ndarray,
) -> None:
    """Fill `indices` (n,) with the cheapest class, or the class count where that is too dear.

    `logs` (classes, n), unless it has no rows, gets each class's log odds against the cheapest.
    """
    centred = np.empty((len(centre), _STRETCH), np.float32)
    partial = np.empty(_STRETCH, np.float32)
    costs = np.empty((len(penalties), _STRETCH), np.float32)
    lowest = np.empty(_STRETCH, np.float32)
    winners = np.empty(_STRETCH, np.int32)
    rejected = np.int32(len(penalties))
    for start in range(0, len(indices), _STRETCH):
        count = min(_STRETCH, len(indices) - start)
        _centre(pixels, start, count, centre, centred)
        for label in range(len(penalties)):
            cost = costs[label if len(logs) else 0]
            _class_cost(centred, weights[label], penalties[label], partial, cost[:count])
            limit, accepted, is_first = limits[label], np.int32(label), label == 0
            for pixel in range(count):
                cheaper = is_first | (cost[pixel] < lowest[pixel])
                verdict = rejected if cost[pixel] > limit else accepted
                winners[pixel] = verdict if cheaper else winners[pixel]
                lowest[pixel] = cost[pixel] if cheaper else lowest[pixel]
        target = indices[start : start + count]
        for pixel in range(count):
            target[pixel] = winners[pixel]
        for label in range(len(logs)):
            cost, own = costs[label], logs[label, start : start + count]
            for pixel in range(count):
                own[pixel] = np.float32(0.5) * (lowest[pixel] - cost[pixel])
