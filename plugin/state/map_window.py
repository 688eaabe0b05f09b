"""Which raster pixel lies under each pixel of the map canvas, in any CRS and rotation."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from qgis.core import QgsCoordinateTransform, QgsCsException, QgsMapSettings, QgsPointXY

from ...algorithms.core.feedback import Feedback
from ...algorithms.raster.gdal_calls import gdal_exceptions
from ...algorithms.raster.grid import Grid, Window
from ...algorithms.raster.image import Image
from ...algorithms.raster.lattice import Lattice, read_lattice
from ...algorithms.raster.placement import to_pixels
from .analysis import ENGINE

_STEP = 32  # screen pixels between the points that are reprojected; the rest are interpolated


@dataclass(frozen=True, eq=False)
class MapView:
    """A copy of the canvas's state, which any thread may use."""

    settings: QgsMapSettings
    to_raster: QgsCoordinateTransform

    def raster_places(self, grid: Grid, points: list[QgsPointXY]) -> np.ndarray:
        """The column and row (n, 2) of map points. NaN where the raster's CRS has no such place."""
        places = np.full((len(points), 2), np.nan)
        transform = QgsCoordinateTransform(self.to_raster)
        for place, point in zip(places, points):
            with suppress(QgsCsException):
                moved = transform.transform(point)
                place[:] = moved.x(), moved.y()
        places[~np.isfinite(places)] = np.nan
        with gdal_exceptions():
            return to_pixels(grid, places)


@dataclass(frozen=True, eq=False)
class MapWindow:
    view: MapView
    image: Image
    lattice: Lattice
    cells: np.ndarray  # (height, width) the lattice's cell under each screen pixel, or -1


def read_map_window(view: MapView, image: Image, feedback: Feedback) -> MapWindow:
    size, to_map = view.settings.outputSize(), view.settings.mapToPixel()
    xs, ys = (np.arange(side // _STEP + 2) * _STEP + 0.5 for side in (size.width(), size.height()))
    points = [to_map.toMapCoordinatesF(x, y) for y in ys for x in xs]
    knots = view.raster_places(image.grid, points).T.reshape(2, len(ys), len(xs))
    columns, rows = (_stretch(_stretch(k.T, size.width()).T, size.height()) for k in knots)

    extent = image.extent
    on_raster = (columns >= 0) & (columns < extent.width) & (rows >= 0) & (rows < extent.height)
    window, stride = Window(0, 0, 0, 0), 1
    if on_raster.any():
        left, top = (side.min(where=on_raster, initial=np.inf) for side in (columns, rows))
        right, bottom = (side.max(where=on_raster, initial=0) for side in (columns, rows))
        window = Window.between(int(left), int(top), int(right) + 1, int(bottom) + 1)
        stride = max(1, round((window.size / np.count_nonzero(on_raster)) ** 0.5))
    lattice = read_lattice(image, window, stride, ENGINE, feedback)
    return MapWindow(view, image, lattice, lattice.cells(columns, rows))


def _stretch(knots: np.ndarray, length: int) -> np.ndarray:
    """Linear interpolation along the first axis, to `length` rows."""
    index, offset = np.divmod(np.arange(length), _STEP)
    return knots[index] + np.diff(knots, axis=0)[index] * (offset / _STEP)[:, None]
