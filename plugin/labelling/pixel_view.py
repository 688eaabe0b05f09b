"""Centres the map on the point, and outlines its pixel."""

from __future__ import annotations

import math

from qgis.core import (
    Qgis,
    QgsCoordinateTransform,
    QgsCsException,
    QgsGeometry,
    QgsPointXY,
    QgsRectangle,
    QgsReferencedRectangle,
    QgsVectorLayer,
)
from qgis.gui import QgsMapCanvas, QgsRubberBand
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor

from ..state.signals import Connections, watch_all
from .look_ahead import LookAhead
from .points import SamplePoint
from .state import LabellingState

_PIXELS_IN_VIEW = 32  # at first, along the shorter side of the map
_SMALLEST_OUTLINE = 8  # screen pixels; a smaller one gets a ring, so that it can be found


class PixelView:
    def __init__(self, state: LabellingState, canvas: QgsMapCanvas) -> None:
        self._state, self._canvas = state, canvas
        self.outline = _band(canvas, Qgis.GeometryType.Polygon)
        self._ring = _band(canvas, Qgis.GeometryType.Line)
        self._ahead = LookAhead(canvas)
        self._centred_on: QgsPointXY | None = None
        self._earlier_view: QgsReferencedRectangle | None = None
        self._connections = Connections()
        self._connections.add(self._draw, canvas.destinationCrsChanged, canvas.scaleChanged)
        self._connections.add(self._look_ahead, canvas.mapCanvasRefreshed)
        self._connections.add(self._ahead.cancel, canvas.renderStarting)
        state.sample.watch(self._start_afresh)
        watch_all(self._follow, state.course, state.obstacle, state.land)

    def zoom(self, factor: float) -> None:
        """Around the point, even if the map was dragged away."""
        if pixel := self._on_map(self._state.point):
            self._show(self._view_of(pixel, factor))

    def close(self) -> None:
        self._connections.clear()
        self._ahead.close()
        for band in (self.outline, self._ring):
            self._canvas.scene().removeItem(band)

    def _start_afresh(self, sample: QgsVectorLayer | None) -> None:
        self._centred_on = None
        if sample is None:
            # Or the class map would come back with the next point in its very middle.
            if self._earlier_view is not None and not self._state.active.value:
                self._canvas.setReferencedExtent(self._earlier_view)
                self._canvas.refresh()
            self._earlier_view = None

    def _follow(self) -> None:
        self._draw()
        point, last = self._state.point, self._centred_on
        if point is None or not (pixel := self._on_map(point)):
            return
        self._centred_on = point.place
        if last is None:
            if self._earlier_view is None:
                crs = self._canvas.mapSettings().destinationCrs()
                self._earlier_view = QgsReferencedRectangle(self._canvas.extent(), crs)
            side = _PIXELS_IN_VIEW * math.sqrt(pixel.area())
            self._show(QgsRectangle.fromCenterAndSize(pixel.boundingBox().center(), side, side))
        elif point.place != last:
            self._show(self._view_of(pixel))

    def _show(self, extent: QgsRectangle) -> None:
        self._canvas.setExtent(extent, True)
        self._canvas.refresh()

    def _look_ahead(self) -> None:
        if self._state.point and (pixel := self._on_map(self._state.course.value.upcoming)):
            self._ahead.draw(self._view_of(pixel))

    def _draw(self, *_: object) -> None:
        self.outline.reset(Qgis.GeometryType.Polygon)
        self._ring.reset(Qgis.GeometryType.Line)
        if pixel := self._on_map(self._state.point):
            is_exact = self._state.land.value is not None
            self.outline.setLineStyle(Qt.PenStyle.SolidLine if is_exact else Qt.PenStyle.DotLine)
            self.outline.setToGeometry(pixel)
            smallest = _SMALLEST_OUTLINE * self._canvas.mapUnitsPerPixel()
            if pixel.area() < smallest**2:
                ring = pixel.centroid().buffer(2 * smallest, 8)
                self._ring.setToGeometry(ring.convertToType(Qgis.GeometryType.Line))

    def _on_map(self, point: SamplePoint | None) -> QgsGeometry | None:
        """Its pixel in the canvas's CRS, if that reaches so far."""
        state, sample = self._state, self._state.sample.value
        if point is None or sample is None:
            return None
        pixel, crs = state.pixel_outline(point), self._canvas.mapSettings().destinationCrs()
        try:
            pixel.transform(QgsCoordinateTransform(sample.crs(), crs, state.project))
        except QgsCsException:
            return None
        return pixel

    def _view_of(self, pixel: QgsGeometry, factor: float = 1) -> QgsRectangle:
        view = self._canvas.mapSettings().extent()
        size = factor * view.width(), factor * view.height()
        return QgsRectangle.fromCenterAndSize(pixel.boundingBox().center(), *size)


def _band(canvas: QgsMapCanvas, kind: Qgis.GeometryType) -> QgsRubberBand:
    """Yellow on black shows on any image."""
    band = QgsRubberBand(canvas, kind)
    band.setStrokeColor(QColor("#ffd800"))
    band.setSecondaryStrokeColor(QColor("black"))
    band.setFillColor(QColor(0, 0, 0, 0))
    band.setWidth(2)
    return band
