"""Reads an uncompressed GeoTIFF that stores each pixel's many bands side by side.

GDAL reads such a file directly, and then takes it apart band by band, which misses the cache at
every value. That is slowest, by far, when only some of the bands are asked for.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from osgeo import gdal

from ..grid.grid import Window

_LEAST_BANDS = 9
_READ_VALUES = 2**21
_TURNED_VALUES = 2**15  # which stay in the cache


def has_wide_pixels(dataset: gdal.Dataset) -> bool:
    if dataset.RasterCount < _LEAST_BANDS or dataset.GetDriver().ShortName != "GTiff":
        return False
    interleave, compression = (
        dataset.GetMetadataItem(name, "IMAGE_STRUCTURE") for name in ("INTERLEAVE", "COMPRESSION")
    )
    return interleave == "PIXEL" and not compression


def read_wide_pixels(
    dataset: gdal.Dataset, window: Window, numbers: Sequence[int], dtype: np.dtype, step: int
) -> np.ndarray:
    """(bands, height, width), of every `step`th row and column."""
    height, width = (-(-side // step) for side in window.shape)
    count, chosen = dataset.RasterCount, np.array(numbers) - 1
    values, done = np.empty((len(numbers), height * width), dtype), 0
    rows = max(_READ_VALUES // (window.width * count * step), 1) * step
    size, is_all = _TURNED_VALUES // count + 1, np.array_equal(chosen, np.arange(count))
    stored_type = dataset.GetRasterBand(1).DataType  # or GDAL asks every band
    for top in range(window.row, window.bottom, rows):
        part = window.column, top, window.width, min(rows, window.bottom - top)
        pixels = dataset.ReadAsArray(*part, buf_type=stored_type, interleave="pixel")
        pixels = pixels[::step, ::step].reshape(-1, count)
        for start in range(0, len(pixels), size):
            turned = pixels[start : start + size].T
            values[:, done : done + turned.shape[1]] = turned if is_all else turned[chosen]
            done += turned.shape[1]
    return values.reshape(-1, height, width)
