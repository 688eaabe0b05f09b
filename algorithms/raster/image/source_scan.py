"""Questions about a whole file that can often be answered from its first few windows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from ...common.feedback import Feedback
from ..grid.grid import Window
from ..grid.layout import TILE, plan_layout
from .source import Source, SourceBand
from .source_reader import SourceReader

_FEW_CODES = 24
_BYTES = np.arange(256, dtype=np.uint8)


def distinct_values(
    source: Source, limit: int, feedback: Feedback, windows: int | None = None
) -> list[float]:
    """The first band's valid values, ascending. The scan ends once there are more than `limit`."""
    reader = SourceReader(source)
    found: set[float] = set()
    for window in islice(_windows(source, 1, 4 * TILE**2, feedback), windows):
        values, valid = reader.read(window, source.bands[:1])
        if values.dtype == np.uint8:  # the usual class map, in a fraction of the time
            known = source.bands[0].nodata.contains(_BYTES) | np.isin(_BYTES, list(found))
            if not values.tobytes().translate(None, _BYTES[known].tobytes()):
                continue
        values = values[0].ravel() if valid.all() else values[0][valid]
        if values.size and values.dtype.kind in "iu":
            possible = range(int(values.min()), int(values.max()) + 1)
            if found.issuperset(possible[: len(found) + 1]):
                continue
        # Class rasters are mostly long runs, so dropping repeats first saves most of the sorting.
        found.update(
            np.unique(np.append(values[:1], values[1:][values[1:] != values[:-1]])).tolist()
        )
        if len(found) > limit:
            break
    return sorted(found)


def empty_bands(
    source: Source, bands: Sequence[SourceBand], feedback: Feedback
) -> list[SourceBand]:
    """Those of `bands` that have no valid pixel anywhere."""
    reader = SourceReader(source, by_band=True)
    empty = [band for band in bands if not band.is_bad]
    for window in _windows(source, len(bands), TILE**2, feedback) if empty else ():
        planes = reader.read(window, empty).valid
        empty = [band for band, valid in zip(empty, planes) if not valid.any()]
        if not empty:
            break
    return [band for band in bands if band.is_bad or band in empty]


def some_values(source: Source, band: SourceBand, feedback: Feedback) -> np.ndarray:
    """The valid values of the first few windows that have any."""
    reader = SourceReader(source)
    patches = (reader.read(window, [band]) for window in _windows(source, 1, TILE**2, feedback))
    found = islice((values[0][valid] for values, valid in patches if valid.any()), 4)
    return np.concatenate([np.zeros(0), *found])


def holds_codes(source: Source, feedback: Feedback) -> bool:
    """Whether it is a class map, going by its legend or else by how few whole numbers it has."""
    band = source.bands[0]
    if len(source.bands) > 1 or band.has_classes or (band.scale, band.offset) != (1, 0):
        return all(each.has_classes for each in source.bands)
    found = distinct_values(source, _FEW_CODES, feedback, windows=8)
    return len(found) <= _FEW_CODES and all(value == int(value) for value in found)


def _windows(source: Source, bands: int, pixels: int, feedback: Feedback) -> Iterator[Window]:
    size = bands * np.dtype(source.bands[0].dtype).itemsize
    return feedback.each(plan_layout(source.grid.window, source.block, size, pixels).scattered())


def has_shades(source: Source, feedback: Feedback) -> bool:
    """Whether neighbours mostly differ, but by little, as in an image and never in a class map."""
    reader = SourceReader(source)
    patches = (
        reader.read(each, source.bands[:1]) for each in _windows(source, 1, TILE**2, feedback)
    )
    for values, valid in islice((each for each in patches if each.valid.sum() > 2**12), 1):
        plane = np.where(valid, values[0].astype(float), np.nan)
        steps = [np.nanmedian(np.abs(np.diff(plane, axis=axis))) for axis in (0, 1)]
        return bool(min(steps) > 0 and max(steps) < 0.5 * np.nanstd(plane))
    return False
