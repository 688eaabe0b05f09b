"""Pixel grids and windows on them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from osgeo import gdal, osr

from ..gdal_calls import gdal_exceptions


class Window(NamedTuple):
    column: int
    row: int
    width: int
    height: int

    @classmethod
    def between(cls, left: int, top: int, right: int, bottom: int) -> Window:
        return cls(int(left), int(top), max(int(right - left), 0), max(int(bottom - top), 0))

    @classmethod
    def around(cls, windows: Sequence[Window]) -> Window:
        return cls.between(
            min(window.column for window in windows),
            min(window.row for window in windows),
            max(window.right for window in windows),
            max(window.bottom for window in windows),
        )

    @property
    def right(self) -> int:
        return self.column + self.width

    @property
    def bottom(self) -> int:
        return self.row + self.height

    @property
    def shape(self) -> tuple[int, int]:
        return self.height, self.width

    @property
    def size(self) -> int:
        return self.width * self.height

    def holds(self, columns: Any, rows: Any) -> Any:
        """For numbers or arrays of them. NaN lies outside."""
        is_level = (rows >= self.row) & (rows < self.bottom)
        return is_level & (columns >= self.column) & (columns < self.right)

    def clipped(self, other: Window) -> Window:
        return Window.between(
            max(self.column, other.column),
            max(self.row, other.row),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )

    def grown(self, margin: int) -> Window:
        return Window.between(
            self.column - margin, self.row - margin, self.right + margin, self.bottom + margin
        )

    def snapped(self, cell: int) -> Window:
        """Grown until its sides lie on multiples of `cell`."""
        left, top = (side - side % cell for side in self[:2])
        return Window.between(left, top, *(s + -s % cell for s in (self.right, self.bottom)))

    def shifted(self, columns: int, rows: int) -> Window:
        return Window(self.column + columns, self.row + rows, self.width, self.height)

    def within(self, outer: Window) -> tuple[slice, slice]:
        """The rows and columns that this window takes in an array that holds `outer`."""
        local = self.shifted(-outer.column, -outer.row)
        return slice(local.row, local.bottom), slice(local.column, local.right)

    def halves(self) -> tuple[Window, Window]:
        if self.width > self.height:
            first = self._replace(width=self.width // 2)
            return first, Window.between(first.right, self.row, self.right, self.bottom)
        first = self._replace(height=self.height // 2)
        return first, Window.between(self.column, first.bottom, self.right, self.bottom)


class ControlPoint(NamedTuple):
    x: float
    y: float
    z: float
    column: float
    row: float


@dataclass(frozen=True)
class Grid:
    width: int
    height: int
    transform: tuple[float, ...] | None = None  # GDAL's geotransform
    crs: str = ""  # WKT, of the transform or else of the control points
    control_points: tuple[ControlPoint, ...] = ()
    rpc: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, dataset: gdal.Dataset, crs: str | None = None) -> Grid:
        transform = dataset.GetGeoTransform(can_return_null=True)
        if transform == (0, 1, 0, 0, 0, 1):  # what some drivers report for "none"
            transform = None
        points = () if transform else dataset.GetGCPs()
        reference = (points and dataset.GetGCPSpatialRef()) or dataset.GetSpatialRef()
        if crs is None:
            crs = reference.ExportToWkt(["FORMAT=WKT2"]) if reference else ""
        return cls(
            dataset.RasterXSize,
            dataset.RasterYSize,
            transform,
            crs,
            tuple(ControlPoint(p.GCPX, p.GCPY, p.GCPZ, p.GCPPixel, p.GCPLine) for p in points),
            tuple(dataset.GetMetadata("RPC").items()),
        )

    @property
    def window(self) -> Window:
        return Window(0, 0, self.width, self.height)

    def spatial_reference(self) -> osr.SpatialReference | None:
        return spatial_reference(self.crs) if self.crs else None

    @property
    def pixel_size(self) -> np.ndarray:
        """Width and height, in the CRS's units."""
        return np.hypot(*np.reshape(self.transform or (0, 1, 0, 0, 0, 1), (2, 3))[:, 1:])

    def coarsened(self, across: float, down: float) -> Grid:
        """With pixels so many times as large, from the same corner."""
        scaled = np.multiply(self.transform or (), [1, across, down] * 2)
        width, height = (math.ceil(n - 1e-6) for n in (self.width / across, self.height / down))
        return Grid(max(width, 1), max(height, 1), tuple(scaled.tolist()), self.crs)

    def cropped(self, window: Window) -> Grid:
        transform = self.transform
        if transform:
            x, y = gdal.ApplyGeoTransform(transform, window.column, window.row)
            transform = (x, *transform[1:3], y, *transform[4:])
        shifts = {"SAMP_OFF": window.column, "LINE_OFF": window.row}
        return replace(
            self,
            width=window.width,
            height=window.height,
            transform=transform,
            control_points=tuple(
                point._replace(column=point.column - window.column, row=point.row - window.row)
                for point in self.control_points
            ),
            rpc=tuple(
                (key, str(float(value.split()[0]) - shifts[key]) if key in shifts else value)
                for key, value in self.rpc
            ),
        )

    def georeference(self, dataset: gdal.Dataset) -> None:
        """Give `dataset` this grid's place on the ground."""
        if self.transform:
            dataset.SetGeoTransform(self.transform)
        if self.control_points:
            dataset.SetGCPs([gdal.GCP(*point) for point in self.control_points], self.crs)
        elif self.crs:
            dataset.SetSpatialRef(self.spatial_reference())
        if self.rpc:
            dataset.SetMetadata(dict(self.rpc), "RPC")


def spatial_reference(wkt: str) -> osr.SpatialReference:
    """With x before y. Threads must not share one."""
    with gdal_exceptions():  # or an old GDAL would switch them on and off under other threads
        reference = osr.SpatialReference(wkt)
    reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return reference


def apply_transform(transform: tuple[float, ...], points: np.ndarray) -> np.ndarray:
    """A geotransform applied to `points` (n, 2)."""
    rows = np.reshape(transform, (2, 3))
    return points @ rows[:, 1:].T + rows[:, 0]
