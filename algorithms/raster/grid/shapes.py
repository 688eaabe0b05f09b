"""Which pixels belong to polygons, lines and points."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from osgeo import gdal, gdal_array, ogr

from ...common.feedback import Feedback
from ..gdal_calls import gdal_exceptions
from ..gdal_fallbacks import memory_vectors
from ..vectors.geometries import parts_of, polygon_of, repaired, simple_parts
from .grid import Grid, Window
from .layout import Layout
from .placement import cylinder_under, one_turn, placement_for, to_pixels

NOTHING = -1
_FAR = 2**40  # pixels
_POINT, _LINE, _POLYGON = 0, 1, 2  # OGR's dimensions


@dataclass(frozen=True)
class Shape:
    """One part of a geometry, in pixel coordinates."""

    feature_index: int  # the index of the geometry
    dimension: int
    wkb: bytes  # empty for a point, which is its window
    window: Window


def place_shapes(geometries: Sequence[bytes], grid: Grid, feedback: Feedback) -> list[Shape]:
    """The parts of WKB geometries, given in the grid's CRS, that touch the grid."""
    with gdal_exceptions():
        return [
            shape
            for feature_index, copies in _placed_parts(geometries, grid, feedback)
            for shape in _shapes_of(feature_index, copies, grid.window)
        ]


def place_zones(
    zones: Sequence[tuple[str, bytes]], grid: Grid, feedback: Feedback
) -> dict[str, list[Shape]]:
    """By name, in the order of the `zones`. One that is off the grid has no shapes."""
    shapes: dict[str, list[Shape]] = {name: [] for name, _ in zones}
    for shape in place_shapes([wkb for _, wkb in zones], grid, feedback):
        shapes[zones[shape.feature_index][0]].append(shape)
    return shapes


def pixel_polygons(
    geometries: Sequence[bytes], grid: Grid, feedback: Feedback
) -> list[list[ogr.Geometry]]:
    """The valid polygons of each geometry in pixel coordinates, whether on the grid or not.

    No land comes twice, a turn of the earth apart.
    """
    polygons: list[list[ogr.Geometry]] = [[] for _ in geometries]
    with gdal_exceptions():
        earth = _whole_earth(grid)
        for feature_index, copies in _placed_parts(geometries, grid, feedback):
            found = _polygons(copies)
            if earth and len(copies) > 1:
                found = _polygons([polygon.Intersection(earth) for polygon in found])
            polygons[feature_index] += found
    return polygons


def point_pixels(geometries: Sequence[bytes], grid: Grid, feedback: Feedback) -> np.ndarray | None:
    """(3, n): feature, column and row, even off the grid. None unless all are points."""
    found = []
    with gdal_exceptions():
        for feature_index, (part, *_) in _placed_parts(geometries, grid, feedback):
            if part.GetDimension() != _POINT:
                return None
            column, row, _, _ = _pixels_touched(part)
            found.append([feature_index, *(min(max(side, -_FAR), _FAR) for side in (column, row))])
    return np.array(found, int).reshape(-1, 3).T


def burn(shapes: Sequence[Shape], window: Window, lowest: bool = False) -> np.ndarray:
    """The highest (or lowest) feature on each pixel of `window`, or NOTHING.

    A polygon has the pixels whose centres it holds, and a line all that it touches.
    """
    ordered = sorted(shapes, key=lambda shape: shape.feature_index, reverse=lowest)
    feature_indices = np.full(window.shape, NOTHING, np.int32)
    for dimension in {shape.dimension for shape in shapes}:
        alike = [shape for shape in ordered if shape.dimension == dimension]
        burnt = _burn_points(alike, window) if dimension == _POINT else _rasterize(alike, window)
        wins = burnt < feature_indices if lowest else burnt > feature_indices
        np.copyto(
            feature_indices, burnt, where=(burnt != NOTHING) & (wins | (feature_indices == NOTHING))
        )
    return feature_indices


def covered(shapes: Sequence[Shape], window: Window) -> np.ndarray:
    """Which pixels of `window` belong to any of `shapes`."""
    return burn([shape for shape in shapes if shape.window.clipped(window).size], window) != NOTHING


def bounds(shapes: Sequence[Shape]) -> Window:
    return Window.around([shape.window for shape in shapes])


def _placed_parts(
    geometries: Sequence[bytes], grid: Grid, feedback: Feedback
) -> Iterator[tuple[int, list[ogr.Geometry]]]:
    examples = geometries[:: len(geometries) // 50 + 1]
    place = placement_for(grid, [part for wkb in examples for part in simple_parts(wkb)])
    for feature_index, wkb in feedback.each(enumerate(geometries)):
        for part in simple_parts(wkb):
            yield feature_index, place(part)


def _whole_earth(grid: Grid) -> ogr.Geometry | None:
    """In pixel coordinates, if the grid's x repeats around the earth."""
    cylinder = cylinder_under(grid)
    if cylinder is None:
        return None
    (west, east), south, north = one_turn(grid, cylinder), cylinder.south, cylinder.north
    corners = [west, south], [east, south], [east, north], [west, north], [west, south]
    return polygon_of(to_pixels(grid, np.array(corners)))


def _shapes_of(feature_index: int, copies: Sequence[ogr.Geometry], extent: Window) -> list[Shape]:
    windows = [_pixels_touched(part).clipped(extent) for part in copies]
    near = [(part, window) for part, window in zip(copies, windows) if window.size]
    if (dimension := copies[0].GetDimension()) != _POLYGON:
        return [
            Shape(feature_index, dimension, bytes(part.ExportToWkb()) if dimension else b"", window)
            for part, window in near
        ]

    polygons = _polygons([part for part, _ in near])
    if not polygons:
        return []
    shapes = [
        Shape(feature_index, _POLYGON, bytes(polygon.ExportToWkb()), window)
        for polygon in polygons
        if (window := _centres_spanned(polygon).clipped(extent)).size
    ]
    # Of the copies at a world map's seam, only one has its middle on the grid.
    for polygon in polygons[: len(near)]:
        inside = polygon.PointOnSurface()
        under = _pixels_touched(inside)
        inside.SetPoint_2D(0, under.column + 0.5, under.row + 0.5)
        if under.clipped(extent).size:
            if any(_holds_a_centre(shape, inside) for shape in shapes):
                return shapes
            return [Shape(feature_index, _POINT, b"", under)]
    return shapes


def _polygons(geometries: Sequence[ogr.Geometry]) -> list[ogr.Geometry]:
    found = []
    for geometry in geometries:
        if ogr.GT_Flatten(geometry.GetGeometryType()) == ogr.wkbPolygon:
            found += repaired(geometry)
        else:
            found += _polygons([p for p in parts_of(geometry) if p.GetDimension() == _POLYGON])
    return found


def _holds_a_centre(shape: Shape, likely_centre: ogr.Geometry) -> bool:
    return ogr.CreateGeometryFromWkb(shape.wkb).Contains(likely_centre) or any(
        (_rasterize([shape], window) != NOTHING).any()
        for window in Layout(shape.window, 1024, 1024)
    )


def _pixels_touched(geometry: ogr.Geometry) -> Window:
    left, right, top, bottom = (math.floor(side + 1e-9) for side in geometry.GetEnvelope())
    return Window.between(left, top, right + 1, bottom + 1)


def _centres_spanned(geometry: ogr.Geometry) -> Window:
    left, right, top, bottom = (side - 0.5 for side in geometry.GetEnvelope())
    return Window.between(
        math.ceil(left), math.ceil(top), math.floor(right) + 1, math.floor(bottom) + 1
    )


def _burn_points(points: Sequence[Shape], window: Window) -> np.ndarray:
    feature_indices = np.full(window.shape, NOTHING, np.int32)
    for point in points:
        if point.window.clipped(window).size:
            feature_indices[point.window.within(window)] = point.feature_index
    return feature_indices


def _rasterize(shapes: Sequence[Shape], window: Window) -> np.ndarray:
    """Shapes of one dimension. Later ones cover earlier ones."""
    feature_indices = np.full(window.shape, NOTHING, np.int32)
    with gdal_exceptions():
        store = memory_vectors()
        layer = store.CreateLayer("shapes")
        layer.CreateField(ogr.FieldDefn("feature", ogr.OFTInteger))
        for shape in shapes:
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometryDirectly(ogr.CreateGeometryFromWkb(shape.wkb))
            feature.SetField(0, shape.feature_index)
            layer.CreateFeature(feature)
        target = gdal_array.OpenArray(feature_indices)
        target.SetGeoTransform((window.column, 1, 0, window.row, 0, 1))
        touched = "YES" if shapes[0].dimension == _LINE else "NO"
        gdal.RasterizeLayer(
            target, [1], layer, options=["ATTRIBUTE=feature", f"ALL_TOUCHED={touched}"]
        )
        target.FlushCache()
    return feature_indices
