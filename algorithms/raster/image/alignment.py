"""Reads a file on another grid: as it is where the pixels coincide, otherwise resampled."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from osgeo import gdal, gdal_array

from ...common.errors import UserError
from ...common.i18n import tr
from ..gdal_calls import reading
from ..grid.grid import Grid, Window
from .footprints import GridPair
from .source import Source, SourceBand
from .source_reader import Patch, SourceReader, value_type

_MAX_SOURCE_VALUES = 2**23


class AlignedReader:
    """For one thread at a time. `categorical` values are never blended."""

    def __init__(
        self,
        source: Source,
        grid: Grid,
        categorical: bool = False,
        by_band: bool = False,
        stays_open: bool = True,
    ) -> None:
        self._reader = SourceReader(source, by_band, stays_open)
        self._source, self._grid, self._by_band = source, grid, by_band
        if not (grid.transform and source.grid.transform) and grid.window != source.grid.window:
            raise UserError(
                tr(
                    "{name} has another size than the input, and one of them is not "
                    "georeferenced: georeference both, or give them the same size."
                ).format(name=source.request.name)
            )
        with reading(source.request.name):
            self._pair = GridPair(grid, source.grid)
            self._shift = self._pair.whole_pixel_shift()
            self._method = "near"
            if self._shift is None and not categorical:
                self._method = "average" if self._pair.pixels_per_pixel() > 1.1 else "bilinear"

    @property
    def resamples(self) -> bool:
        return self._shift is None

    def overlaps(self) -> bool:
        with reading(self._source.request.name):
            return bool(self._pair.footprints(self._grid.window, margin=0))

    def read(self, window: Window, bands: Sequence[SourceBand], step: int = 1) -> Patch:
        if self._shift is not None:
            own = window.shifted(*self._shift).shifted(*self._source.displacement)
            return self._read_around(own, bands, step)
        with reading(self._source.request.name):
            return self._resampled(window, bands).thinned(step)

    def _read_around(self, window: Window, bands: Sequence[SourceBand], step: int = 1) -> Patch:
        """Of the file's own pixels, which come again after each turn of the earth."""
        period, extent = self._pair.period, self._source.grid.window
        if not period or (window.column >= 0 and window.right <= max(period, extent.width)):
            return self._reader.read(window, bands, step)
        patch = Patch.empty(len(bands), window, value_type(bands), self._by_band)
        for shift in range(window.column // period * period, window.right, period):
            if (part := window.shifted(-shift, 0).clipped(extent)).size:
                patch.paste(self._reader.read(part, bands), part.shifted(shift, 0).within(window))
        return patch.thinned(step)

    def _resampled(self, window: Window, bands: Sequence[SourceBand]) -> Patch:
        """Validity is decided on the file's own pixels, so fill values never bleed into data."""
        dtype = np.result_type(value_type(bands), np.float32)
        patch = Patch.empty(len(bands), window, dtype, self._by_band)
        footprints = self._pair.footprints(window, margin=2)
        size = sum(footprint.window.size for footprint in footprints)
        if size * len(bands) > _MAX_SOURCE_VALUES and window.size > 1:
            for half in window.halves():
                patch.paste(self._resampled(half, bands), half.within(window))
            return patch
        patch.values[...] = np.nan if footprints else 0
        for footprint in footprints:
            values, valid = self._read_around(footprint.window, bands)
            values = np.where(valid, values, dtype.type(np.nan)).astype(dtype, copy=False)
            # GDAL seeks its input along the window's edges, and so misses some at a seam.
            is_at_a_seam = len(footprints) > 1 or 0 < self._pair.period <= footprint.window.width
            extra = max(footprint.window.shape) if is_at_a_seam else 0
            for run in _runs_of_like_validity(valid):
                gdal.Warp(
                    self._in_memory(patch.values[run], self._grid.cropped(window)),
                    self._in_memory(values[run], footprint.grid),
                    resampleAlg=self._method,
                    srcNodata="nan",
                    dstNodata="nan",
                    # Left to GDAL, the tolerance and the scales would vary with the window.
                    errorThreshold=0,
                    warpOptions=[
                        "UNIFIED_SRC_NODATA=YES",
                        "XSCALE=1",
                        "YSCALE=1",
                        f"SOURCE_EXTRA={extra}",
                    ],
                )
            patch.valid[...] = ~np.isnan(patch.values if self._by_band else patch.values[0])
        return patch

    def _in_memory(self, values: np.ndarray, grid: Grid) -> gdal.Dataset:
        dataset = gdal_array.OpenArray(values)
        dataset.SetGeoTransform(grid.transform)
        if self._pair.reprojection:
            dataset.SetProjection(grid.crs)
        return dataset


def _runs_of_like_validity(valid: np.ndarray) -> list[slice]:
    """Bands that can be resampled in one go."""
    if valid.ndim == 2:
        return [slice(None)]
    starts = [0, *(np.flatnonzero((valid[1:] != valid[:-1]).any(axis=(1, 2))) + 1)]
    return list(map(slice, starts, [*starts[1:], None]))


def refuse_if_apart(source: Source, grid: Grid) -> None:
    if not AlignedReader(source, grid).overlaps():
        raise UserError(
            tr(
                "{name} does not overlap the input: check its CRS, or choose a raster of the same "
                "place."
            ).format(name=source.request.name)
        )
