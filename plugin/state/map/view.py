"""Which raster pixel lies under each pixel of the map canvas, in any CRS and rotation."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from qgis.core import QgsCoordinateTransform, QgsCsException, QgsMapSettings, QgsPointXY

from ....algorithms.common.feedback import Feedback
from ....algorithms.raster.gdal_calls import gdal_exceptions
from ....algorithms.raster.grid.grid import Grid, Window
from ....algorithms.raster.grid.placement import to_pixels
from ....algorithms.raster.image.image import Image
from ....algorithms.raster.lattice import Lattice, read_lattice
from ..space.subject import ENGINE

_STEP = 32  # screen pixels between the points that are reprojected; the rest are interpolated


@dataclass(frozen=True, eq=False)
class MapView:
    """A copy of the canvas's state, which any thread may use."""

    settings: QgsMapSettings
    to_raster: QgsCoordinateTransform

    def raster_positions(self, grid: Grid, points: list[QgsPointXY]) -> np.ndarray:
        """The column and row (n, 2) of map points. NaN where the raster's CRS has no such place."""
        positions = np.full((len(points), 2), np.nan)
        transform = QgsCoordinateTransform(self.to_raster)
        for position, point in zip(positions, points):
            with suppress(QgsCsException):
                moved = transform.transform(point)
                position[:] = moved.x(), moved.y()
        positions[~np.isfinite(positions)] = np.nan
        with gdal_exceptions():
            return to_pixels(grid, positions)

    def pixel_under(self, grid: Grid, point: QgsPointXY) -> tuple[int, int] | None:
        """Its column and row, or None off the raster."""
        column, row = self.raster_positions(grid, [point])[0]
        return (int(column), int(row)) if grid.window.holds(column, row) else None


@dataclass(frozen=True, eq=False)
class MapWindow:
    lattice: Lattice
    cells: np.ndarray  # (height, width) the lattice's cell under each screen pixel, or -1


def read_map_window(view: MapView, image: Image, feedback: Feedback) -> MapWindow:
    size, to_map = view.settings.outputSize(), view.settings.mapToPixel()
    xs, ys = (np.arange(side // _STEP + 2) * _STEP + 0.5 for side in (size.width(), size.height()))
    points = [to_map.toMapCoordinatesF(x, y) for y in ys for x in xs]
    knots = view.raster_positions(image.grid, points).T.reshape(2, len(ys), len(xs))
    lattice = read_lattice(image, *_window_and_stride(knots, image.extent), ENGINE, feedback)
    columns, rows = (
        _stretch(_stretch(side.T, size.width()).T.astype(np.float32, "C"), size.height())
        for side in knots
    )
    return MapWindow(lattice, lattice.cells(columns, rows))


def _window_and_stride(knots: np.ndarray, extent: Window) -> tuple[Window, int]:
    """The part of the raster that is in view, and how many of its pixels a screen pixel spans."""
    across, down = np.diff(knots, axis=2)[:, :-1], np.diff(knots, axis=1)[:, :, :-1]
    areas = np.abs(across[0] * down[1] - across[1] * down[0])
    if np.isnan(areas).all():
        return Window(0, 0, 0, 0), 1
    low, high = np.nanmin(knots, axis=(1, 2)), np.nanmax(knots, axis=(1, 2))
    window = Window.between(*np.floor(low), *np.floor(high) + 1).clipped(extent)
    return window, max(1, round(float(np.nanmedian(areas)) ** 0.5 / _STEP))


def _stretch(knots: np.ndarray, length: int) -> np.ndarray:
    """Linear interpolation along the first axis, to `length` rows."""
    shares = np.arange(_STEP, dtype=knots.dtype)[:, None] / _STEP
    rows = knots[:-1, None] + np.diff(knots, axis=0)[:, None] * shares
    return rows.reshape(-1, knots.shape[1])[:length]
