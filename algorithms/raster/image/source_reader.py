"""Reads one file on its own grid. Nodata, alpha, masks, scale and offset are settled here."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike
from osgeo import gdal, gdal_array

from ...core.valuesets import ValueSet
from ..file_handles import used_share
from ..grid.grid import Window
from .interleaved import has_wide_pixels, read_wide_pixels
from .source import Source, SourceBand

# No measurement is this large, and every fill value of the wide types is, whether declared or not.
_LARGEST_MEASUREMENT = 1e18
_MOST_CACHED_BYTES = 2**25


class Patch(NamedTuple):
    values: np.ndarray  # (bands, height, width)
    valid: np.ndarray  # (height, width), or as `values` if it was read band by band

    @classmethod
    def empty(cls, bands: int, window: Window, dtype: DTypeLike, by_band: bool) -> Patch:
        shape = (bands, *window.shape)
        return cls(np.zeros(shape, dtype), np.zeros(shape if by_band else window.shape, bool))

    @property
    def dtype(self) -> np.dtype:
        return self.values.dtype

    @property
    def nbytes(self) -> int:
        return self.values.nbytes + self.valid.nbytes

    def thinned(self, step: int) -> Patch:
        return Patch(*(array[..., ::step, ::step] for array in self))

    def copy_of(self, where: tuple[slice, slice]) -> Patch:
        return Patch(*(array[(..., *where)].copy() for array in self))

    def paste(self, part: Patch, where: tuple[slice, slice]) -> None:
        for ours, theirs in zip(self, part):
            ours[(..., *where)] = theirs


def value_type(bands: Sequence[SourceBand]) -> np.dtype:
    """The stored type, or once scaled, the smallest float that keeps the stored steps apart."""
    stored = np.result_type(*{band.dtype for band in bands})
    if all((band.scale, band.offset) == (1, 0) for band in bands):
        return np.dtype(np.float32) if stored == np.float16 else stored
    fits = stored.itemsize <= 2 and all(abs(band.offset / band.scale) < 2**17 for band in bands)
    return np.dtype(np.float32 if fits else np.float64)


class SourceReader:
    """For one thread at a time. A pixel is valid if it is in all bands, unless `by_band`."""

    def __init__(self, source: Source, by_band: bool = False, stays_open: bool = True) -> None:
        self.source, self._by_band = source, by_band
        self._handle: gdal.Dataset | None = None
        self._may_stay_open, self._cached_before = stays_open, 0

    @property
    def _dataset(self) -> gdal.Dataset:
        if self._handle is None:
            # Every thread opens every file, and a long stack would use up the system's handles.
            self._may_stay_open = self._may_stay_open and used_share() < 0.5
            self._handle, self._cached_before = self.source.request.open(), gdal.GetCacheUsed()
        return self._handle

    @property
    def _is_vrt(self) -> bool:
        return bool(self._dataset.GetDriver().ShortName == "VRT")

    @contextmanager
    def _reading(self) -> Iterator[None]:
        with self.source.request.reading():
            yield
            # GDAL's cache belongs to the whole process, and would otherwise fill with the scene.
            self._dataset.FlushCache()
            # A warped VRT lets go of its source's blocks only when it is closed.
            hoards = self._is_vrt and gdal.GetCacheUsed() > self._cached_before + _MOST_CACHED_BYTES
            if hoards or not self._may_stay_open:
                self._handle = None

    def read(self, window: Window, bands: Sequence[SourceBand], step: int = 1) -> Patch:
        """Scaled values of every `step`th row and column. What lies outside the file is invalid."""
        inside = window.clipped(self.source.grid.window)
        if inside != window:
            patch = Patch.empty(len(bands), window, value_type(bands), self._by_band)
            if inside.size:
                patch.paste(self.read(inside, bands), inside.within(window))
            return patch.thinned(step)

        with self._reading():
            stored = self._stored(window, bands, step)
            invalid = self._invalid_in_all(window, bands, stored, step)
            if self._by_band:
                invalid = np.repeat(invalid[None], len(bands), axis=0)
            planes = list(invalid) if self._by_band else [invalid] * len(bands)
            for band, values, plane in zip(bands, stored, planes):
                if _may_hold_invalid(band, values):
                    plane[...] |= _invalid_values(band, values)
            for number in {band.mask_band for band in bands if band.mask_band}:
                rows = [band.mask_band == number for band in bands] if self._by_band else ...
                invalid[rows] |= self._masked(window, number)[::step, ::step]
        return Patch(_scaled(stored, bands), ~invalid)

    def _stored(self, window: Window, bands: Sequence[SourceBand], step: int) -> np.ndarray:
        dtype = np.result_type(*{band.dtype for band in bands})
        if has_wide_pixels(self._dataset):
            return read_wide_pixels(self._dataset, window, [b.number for b in bands], dtype, step)
        if len(bands) > 1 and self._is_vrt:
            # Read together, all bands but the last could not be flushed.
            stored = np.empty((len(bands), *window.shape), dtype)
            for band, plane in zip(bands, stored):
                self._dataset.GetRasterBand(band.number).ReadAsArray(*window, buf_obj=plane)
            return np.ascontiguousarray(stored[:, ::step, ::step])
        # Pulling a file's pixels apart into bands is the slow part, so thin them first.
        by_pixel = (
            step > 1
            and len(bands) > 1
            and self._dataset.GetMetadataItem("INTERLEAVE", "IMAGE_STRUCTURE") == "PIXEL"
        )
        stored = self._dataset.ReadAsArray(
            *window,
            band_list=[band.number for band in bands],
            buf_type=gdal_array.NumericTypeCodeToGDALTypeCode(dtype.type),
            interleave="pixel" if by_pixel else "band",
        )
        stored = stored.transpose(2, 0, 1) if by_pixel else stored.reshape(-1, *window.shape)
        return np.ascontiguousarray(stored[:, ::step, ::step])

    def _invalid_in_all(
        self, window: Window, bands: Sequence[SourceBand], stored: np.ndarray, step: int
    ) -> np.ndarray:
        source = self.source
        invalid = np.zeros(stored.shape[1:], bool)
        if source.photo_fill is not None:
            has_all = len(bands) == len(source.bands)
            colours = stored if has_all else self._stored(window, source.bands, step)
            invalid |= (colours == source.photo_fill).all(axis=0)
        if source.fill and _may_hold(source.fill, stored[0]):
            invalid |= source.fill.contains(stored[0]) & (stored == stored[0]).all(axis=0)
        if source.collar:
            invalid |= source.collar.mask(*window)[::step, ::step]
        if source.alpha:
            alpha = self._dataset.GetRasterBand(source.alpha).ReadAsArray(*window)
            invalid |= alpha[::step, ::step] == 0
        return invalid

    def _masked(self, window: Window, number: int) -> np.ndarray:
        mask = self._dataset.GetRasterBand(number).GetMaskBand()
        masked = mask.ReadAsArray(*window) == 0
        mask.FlushCache()
        return masked


def _may_hold_invalid(band: SourceBand, values: np.ndarray) -> bool:
    if values.dtype.kind == "f" or values.dtype.itemsize == 8 or band.out_of_range:
        return True
    return bool(band.nodata) and _may_hold(band.nodata, values)


def _may_hold(nodata: ValueSet, values: np.ndarray) -> bool:
    """Nodata is mostly below all data, and then one quick pass clears a whole block."""
    return not values.min() > max(high for _, high in nodata.ranges)


def _invalid_values(band: SourceBand, values: np.ndarray) -> np.ndarray:
    invalid = (band.nodata | band.out_of_range).contains(values)
    if values.dtype.kind == "f" or values.dtype.itemsize == 8:
        limit = 65504 if values.dtype == np.float16 else _LARGEST_MEASUREMENT
        if not -limit < values.min() <= values.max() < limit:
            invalid |= ~((values > -limit) & (values < limit))
    return invalid


def _scaled(stored: np.ndarray, bands: Sequence[SourceBand]) -> np.ndarray:
    values = stored.astype(value_type(bands), copy=False)
    for band, plane in zip(bands, values):
        if (band.scale, band.offset) != (1, 0):
            with np.errstate(over="ignore"):  # of fill values
                plane[...] = plane.astype(np.float64) * band.scale + band.offset
    return values
