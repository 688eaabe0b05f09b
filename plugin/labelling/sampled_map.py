"""Which of the project's rasters the sample was drawn from, and its pixel under a point."""

from __future__ import annotations

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateTransform,
    QgsCsException,
    QgsDistanceArea,
    QgsGeometry,
    QgsMapLayer,
    QgsPointXY,
    QgsRasterLayer,
    QgsRectangle,
    QgsVectorLayer,
)

from ...algorithms.bridge.rasters import map_style, raster_request
from ...algorithms.common.errors import UserError
from ...algorithms.core.assessment.records import CORRECTED_FIELD
from ...algorithms.core.classes.legend import label_key
from ...algorithms.raster.classmaps import lineage
from ...algorithms.raster.grid.grid import Grid
from ...algorithms.raster.grid.placement import to_map, to_pixels
from ..state.layer_detection import lies_on
from .points import SamplePoint

_POINTS_COMPARED = 300
_CORNERS = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])


@dataclass(frozen=True, eq=False)
class CandidateMap:
    layer_id: str
    name: str
    source: str
    grid: Grid
    from_sample: QgsCoordinateTransform
    has_strata: bool  # whether its class at each point is the one that the point recorded
    has_history: bool  # whether it is corrected if, and only if, the sampled map was

    def pixel_outline(self, point: SamplePoint) -> QgsGeometry:
        """In the sample's CRS."""
        corners = to_map(self.grid, _pixel(self.grid, self.from_sample, point) + _CORNERS)
        back = QgsCoordinateTransform(
            self.from_sample.destinationCrs(),
            self.from_sample.sourceCrs(),
            self.from_sample.context(),
        )
        return QgsGeometry.fromPolygonXY([[back.transform(QgsPointXY(*xy)) for xy in corners]])


def candidate_maps(sample: QgsVectorLayer, points: Sequence[SamplePoint]) -> list[CandidateMap]:
    found = []
    for layer in sample.project().mapLayers().values():
        if could_be_class_map(layer) and layer.providerType() == "gdal" and lies_on(sample, layer):
            with suppress(UserError, QgsCsException):
                found.append(_compare(layer, sample, points[:_POINTS_COMPARED]))
    return sorted(found, key=lambda each: (not each.has_strata, not each.has_history, each.name))


def sampled_map(candidates: Sequence[CandidateMap]) -> CandidateMap | None:
    """None if no file has the recorded strata, or several do and their history is no help."""
    agreeing = [each for each in candidates if each.has_strata]
    agreeing = [each for each in agreeing if each.has_history] or agreeing
    return agreeing[0] if len({each.source for each in agreeing}) == 1 else None


def could_be_class_map(layer: QgsMapLayer) -> bool:
    if not (isinstance(layer, QgsRasterLayer) and layer.isValid()):
        return False
    roles = map(layer.dataProvider().colorInterpretation, range(1, layer.bandCount() + 1))
    # QGIS adds an alpha band to a rotated grid.
    bands = sum(role != Qgis.RasterColorInterpretation.AlphaBand for role in roles)
    return bands == 1 or bool(map_style(layer.renderer()).classes)


def recorded_outline(sample: QgsVectorLayer, point: SamplePoint) -> QgsGeometry:
    """Without the map, a square with the mean area of the stratum's pixels."""
    side, hectares, pixels = 1.0, label_key(point.record.hectares), label_key(point.record.pixels)
    if isinstance(hectares, (int, float)) and isinstance(pixels, int) and min(hectares, pixels) > 0:
        ruler, trial = QgsDistanceArea(), 1e-4 if sample.crs().isGeographic() else 10
        ruler.setSourceCrs(sample.crs(), sample.transformContext())
        ruler.setEllipsoid(sample.crs().ellipsoidAcronym())
        if (area := ruler.measureArea(_square(point.place, trial))) > 0:
            side = trial * math.sqrt(10_000 * hectares / pixels / area)
    return _square(point.place, side)


def _square(centre: QgsPointXY, side: float) -> QgsGeometry:
    return QgsGeometry.fromRect(QgsRectangle.fromCenterAndSize(centre, side, side))


def _compare(
    layer: QgsRasterLayer, sample: QgsVectorLayer, points: Sequence[SamplePoint]
) -> CandidateMap:
    """Through GDAL, because QGIS resamples a rotated grid."""
    request = raster_request(layer)
    from_sample = QgsCoordinateTransform(sample.crs(), layer.crs(), sample.transformContext())
    with request.opened() as dataset:
        grid = Grid.of(dataset)
        band = dataset.GetRasterBand(map_style(layer.renderer()).band or 1)

        def has_stratum(point: SamplePoint) -> bool:
            column, row = _pixel(grid, from_sample, point).tolist()
            return bool(
                grid.window.holds(column, row)
                and band.ReadAsArray(int(column), int(row), 1, 1).item()
                == label_key(point.record.stratum)
            )

        drawn = [point for point in points if point.record.stratum is not None]
        has_strata = bool(drawn) and all(map(has_stratum, drawn))
        is_corrected = bool(dataset.GetMetadataItem(lineage.TAG))
    fits = has_strata, is_corrected == (sample.fields().lookupField(CORRECTED_FIELD) >= 0)
    return CandidateMap(layer.id(), layer.name(), layer.source(), grid, from_sample, *fits)


def _pixel(grid: Grid, from_sample: QgsCoordinateTransform, point: SamplePoint) -> np.ndarray:
    """Its column and row."""
    place = from_sample.transform(point.place)
    return np.floor(to_pixels(grid, np.array([[place.x(), place.y()]])))[0]
