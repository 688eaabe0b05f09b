"""Finding and counting each pixel's voxel, compiled."""

import numpy as np
from numba import njit

_STRETCH = 1024


@njit(nogil=True, cache=True, fastmath={"contract"})
def fill_voxels(
    pixels: np.ndarray, centre: np.ndarray, weights: np.ndarray, bins: int, flat: np.ndarray
) -> None:
    """`weights` is (3, bands + 1), from centred pixels to fractional voxel indices."""
    bands = len(centre)
    first = np.empty(_STRETCH, np.float32)
    second = np.empty(_STRETCH, np.float32)
    third = np.empty(_STRETCH, np.float32)
    zero, last, side = np.float32(0), np.float32(bins - 1), np.int32(bins)
    for start in range(0, len(flat), _STRETCH):
        count = min(_STRETCH, len(flat) - start)
        first[:], second[:], third[:] = weights[0, bands], weights[1, bands], weights[2, bands]
        for band in range(bands):
            source, middle = pixels[band, start : start + count], centre[band]
            to_first, to_second, to_third = weights[0, band], weights[1, band], weights[2, band]
            for pixel in range(count):
                value = np.float32(source[pixel] - middle)
                first[pixel] += to_first * value
                second[pixel] += to_second * value
                third[pixel] += to_third * value
        target = flat[start : start + count]
        for pixel in range(count):
            i = np.int32(min(last, max(zero, first[pixel])))
            j = np.int32(min(last, max(zero, second[pixel])))
            k = np.int32(min(last, max(zero, third[pixel])))
            target[pixel] = (i * side + j) * side + k


@njit(nogil=True, cache=True)
def add_counts(counts: np.ndarray, flat: np.ndarray) -> None:
    for voxel in flat:
        counts[np.uint32(voxel)] += 1
