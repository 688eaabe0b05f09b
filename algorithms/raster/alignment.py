"""Reads a file on another grid: as it is where the pixels coincide, otherwise resampled."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from osgeo import gdal, gdal_array, osr

from ..core.errors import UserError
from ..core.i18n import tr
from .gdal_calls import reading
from .grid import Grid, Window, apply_transform
from .source import Source, SourceBand
from .source_reader import Patch, SourceReader, value_type

_SAME_PIXEL = 1e-3  # of a pixel
_MAX_SOURCE_VALUES = 2**23


class AlignedReader:
    """For one thread at a time. `categorical` values are never blended."""

    def __init__(self, source: Source, grid: Grid, categorical: bool = False) -> None:
        self._reader = SourceReader(source)
        self._source, self._grid = source, grid
        with reading(source.request.name):
            self._reprojection = _reprojection(grid, source.grid)
            self._shift = self._whole_pixel_shift()
            self._method = "near"
            if self._shift is None and not categorical:
                self._method = "average" if self._source_pixels_per_pixel() > 1.1 else "bilinear"

    def overlaps(self) -> bool:
        with reading(self._source.request.name):
            return self._footprint(self._grid.window, margin=0).size > 0

    def read(self, window: Window, bands: Sequence[SourceBand], step: int = 1) -> Patch:
        if self._shift is not None:
            return self._reader.read(window.shifted(*self._shift), bands, step)
        with reading(self._source.request.name):
            return self._resampled(window, bands).thinned(step)

    def _resampled(self, window: Window, bands: Sequence[SourceBand]) -> Patch:
        """Validity is decided on the file's own pixels, so fill values never bleed into data."""
        dtype = np.result_type(value_type(bands), np.float32)
        patch = Patch.empty(len(bands), window, dtype)
        footprint = self._footprint(window, margin=2)
        if footprint.size * len(bands) > _MAX_SOURCE_VALUES and window.size > 1:
            for half in window.halves():
                patch.paste(self._resampled(half, bands), half.within(window))
        elif footprint.size:
            values, valid = self._reader.read(footprint, bands)
            values = np.where(valid, values, dtype.type(np.nan)).astype(dtype, copy=False)
            patch.values[...] = np.nan
            gdal.Warp(
                self._in_memory(patch.values, self._grid.cropped(window)),
                self._in_memory(values, self._source.grid.cropped(footprint)),
                resampleAlg=self._method,
                srcNodata="nan",
                dstNodata="nan",
                # Left to GDAL, the tolerance and the scales would vary with the window.
                errorThreshold=0,
                warpOptions=["UNIFIED_SRC_NODATA=YES", "XSCALE=1", "YSCALE=1"],
            )
            patch.valid[...] = ~np.isnan(patch.values[0])
        return patch

    def _in_memory(self, values: np.ndarray, grid: Grid) -> gdal.Dataset:
        dataset = gdal_array.OpenArray(values)
        dataset.SetGeoTransform(grid.transform)
        if self._reprojection:
            dataset.SetProjection(grid.crs)
        return dataset

    def _to_source(self, points: np.ndarray) -> np.ndarray:
        """Pixel coordinates (n, 2), from the grid's to the file's. NaN where there are none."""
        ours, theirs = self._grid.transform, self._source.grid.transform
        if not (ours and theirs):
            return points
        points = apply_transform(ours, points)
        if self._reprojection:
            with osr.ExceptionMgr(useExceptions=False):
                points = np.array(self._reprojection.TransformPoints(points.tolist()))[:, :2]
            points[~np.isfinite(points)] = np.nan
        return apply_transform(gdal.InvGeoTransform(theirs), points)

    def _footprint(self, window: Window, margin: int) -> Window:
        """The part of the file that lies under `window`."""
        points = self._to_source(_lattice(window, 9))
        points = points[np.isfinite(points).all(axis=1)]
        if not len(points):
            return Window(0, 0, 0, 0)
        bounds = np.floor(points.min(axis=0)), np.ceil(points.max(axis=0))
        return (
            Window.between(*bounds[0], *bounds[1]).grown(margin).clipped(self._source.grid.window)
        )

    def _whole_pixel_shift(self) -> tuple[int, int] | None:
        ours, theirs = self._grid, self._source.grid
        if not (ours.transform and theirs.transform) and ours.window != theirs.window:
            raise UserError(
                tr(
                    "{name} has another size than the input, and one of them is not "
                    "georeferenced: georeference both, or give them the same size."
                ).format(name=self._source.request.name)
            )
        points = _lattice(ours.window, 3)
        shifts = self._to_source(points) - points
        shift = np.round(shifts[0])
        if np.abs(shifts - shift).max() < _SAME_PIXEL:
            return int(shift[0]), int(shift[1])
        return None

    def _source_pixels_per_pixel(self) -> float:
        middle = np.array([self._grid.width, self._grid.height]) / 2
        corners = self._to_source(middle + np.array([[0, 0], [1, 0], [0, 1]]))
        (a, b), (c, d) = corners[1:] - corners[0]
        return float(abs(a * d - b * c))


def refuse_if_apart(source: Source, grid: Grid) -> None:
    if not AlignedReader(source, grid).overlaps():
        raise UserError(
            tr(
                "{name} does not overlap the input: check its CRS, or choose a raster of the same "
                "place."
            ).format(name=source.request.name)
        )


def _reprojection(start: Grid, end: Grid) -> osr.CoordinateTransformation | None:
    """None if the CRSs are the same. A missing CRS is taken to be the other one."""
    if not (start.transform and end.transform and start.crs and end.crs) or start.crs == end.crs:
        return None
    return osr.CoordinateTransformation(start.spatial_reference(), end.spatial_reference())


def _lattice(window: Window, side: int) -> np.ndarray:
    columns = np.linspace(window.column, window.right, side)
    rows = np.linspace(window.row, window.bottom, side)
    return np.stack(np.meshgrid(columns, rows), axis=-1).reshape(-1, 2)
