"""The nearest class mean, compiled."""

import numpy as np
from numba import njit

_STRETCH = 512


@njit(nogil=True, cache=True, fastmath={"contract"})
def fill_cheapest(
    pixels: np.ndarray, centre: np.ndarray, weights: np.ndarray, indices: np.ndarray
) -> None:
    """`weights` is (classes, bands + 1), from centred pixels to costs."""
    bands = len(centre)
    centred = np.empty((bands, _STRETCH), np.float32)
    cost, lowest = np.empty(_STRETCH, np.float32), np.empty(_STRETCH, np.float32)
    winners = np.empty(_STRETCH, np.int32)
    for start in range(0, len(indices), _STRETCH):
        count = min(_STRETCH, len(indices) - start)
        for band in range(bands):
            source = pixels[band, start : start + count]
            target = centred[band]
            middle = centre[band]
            for pixel in range(count):
                target[pixel] = source[pixel] - middle
        for label in range(len(weights)):
            row = weights[label]
            cost[:] = row[bands]
            for band in range(0, bands, 2):
                other = min(band + 1, bands - 1)
                first, second = row[band], row[other] * np.float32(other - band)
                for pixel in range(count):
                    cost[pixel] += first * centred[band, pixel] + second * centred[other, pixel]
            candidate, is_first = np.int32(label), label == 0
            for pixel in range(count):
                cheaper = is_first | (cost[pixel] < lowest[pixel])
                winners[pixel] = candidate if cheaper else winners[pixel]
                lowest[pixel] = cost[pixel] if cheaper else lowest[pixel]
        found = indices[start : start + count]
        for pixel in range(count):
            found[pixel] = winners[pixel]
