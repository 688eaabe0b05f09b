"""One value for each band and pixel, out of the clear views of it.

All take `values` (views, bands, pixels) and `clear` (views, pixels). What they give for a pixel
with no clear view is meaningless.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

import numpy as np

METHODS = ("median", "medoid", "greenest")
Method = Callable[[np.ndarray, np.ndarray], np.ndarray]

_MOST_BY_NETWORK = 48  # views. With more, sorting each pixel on its own is faster


def median(values: np.ndarray, clear: np.ndarray) -> np.ndarray:
    """Of each band on its own."""
    views, bands, pixels = values.shape
    limits = np.finfo(values.dtype) if values.dtype.kind == "f" else np.iinfo(values.dtype)
    floors = np.array([limits.max, limits.min], values.dtype).take(clear.view(np.uint8))
    # Cloudy values sort last. `fmax` also puts that in the place of NaN.
    ordered = np.fmax(values, floors[:, None]).reshape(views, -1)
    places = np.arange(bands * pixels).reshape(bands, pixels)
    if views <= _MOST_BY_NETWORK:
        _sort_lower_half(ordered)
        stride = bands * pixels
    else:
        wide = np.result_type(values.dtype, np.int32 if values.dtype.kind in "iu" else np.float32)
        ordered = np.ascontiguousarray(
            ordered.T, wide
        )  # which NumPy sorts with vector instructions
        ordered.sort()
        stride, places = 1, places * views
    counts = clear.sum(axis=0, dtype=np.int16).astype(np.intp)
    low, high = (ordered.take(places + stride * n) for n in (np.abs(counts - 1) // 2, counts // 2))
    return np.add(low, high, dtype=np.result_type(values.dtype, np.float32)) / 2


def medoid(gains: np.ndarray, values: np.ndarray, clear: np.ndarray) -> np.ndarray:
    """The view with the least sum of distances to the others (Flood 2013), after the `gains`."""
    spectra = np.where(clear[:, None], values, 0).astype(np.result_type(values.dtype, np.float32))
    spectra *= gains[:, None]
    sums = np.zeros(clear.shape)
    for view in range(len(values) - 1):
        steps = spectra[view + 1 :] - spectra[view]
        distances = np.sqrt(np.einsum("vbp,vbp->vp", steps, steps))
        distances *= clear[view + 1 :] & clear[view]
        sums[view] += distances.sum(axis=0, dtype=float)
        sums[view + 1 :] += distances
    return _best(values, clear, -sums)


def greenest(
    greenness: Callable[[np.ndarray], np.ndarray], values: np.ndarray, clear: np.ndarray
) -> np.ndarray:
    """`greenness` takes (bands, views, pixels)."""
    return _best(values, clear, greenness(values.swapaxes(0, 1)))


def _best(values: np.ndarray, clear: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """The earliest of equals."""
    chosen = np.where(clear, scores, -np.inf).argmax(axis=0)
    return values[chosen, :, np.arange(len(chosen))].T


def _sort_lower_half(rows: np.ndarray) -> None:
    """Each column, in place, as far as a median can lie."""
    listed, lesser = list(rows), np.empty_like(rows[0])
    for first, second in _comparisons(len(rows)):
        np.minimum(listed[first], listed[second], out=lesser)
        np.maximum(listed[first], listed[second], out=listed[second])
        listed[first][...] = lesser


@cache
def _comparisons(count: int) -> list[tuple[int, int]]:
    """Batcher's odd-even merge sort, without the steps that only order the upper half."""
    pairs = []
    for run in (2**power for power in range((count - 1).bit_length())):
        for gap in (run >> shift for shift in range(run.bit_length())):
            for start in range(gap % run, count - gap, 2 * gap):
                firsts = range(start, min(start + gap, count - gap))
                pairs += [(n, n + gap) for n in firsts if n // (2 * run) == (n + gap) // (2 * run)]
    needed, kept = set(range(count // 2 + 1)), []
    for pair in reversed(pairs):
        if not needed.isdisjoint(pair):
            needed.update(pair)
            kept.append(pair)
    return kept[::-1]
