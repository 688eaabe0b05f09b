"""Marks on the map: the place to label next, and the outlines of the ROIs to look at."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.core import Qgis, QgsCoordinateTransform, QgsFeatureRequest, QgsGeometry, QgsVector
from qgis.gui import QgsMapCanvas, QgsRubberBand, QgsVertexMarker
from qgis.PyQt.QtGui import QColor

from ...algorithms.core.classes.colours import INTERSECTION_COLOUR
from ..state.layers import Origin
from ..state.model.suggestions import Suggestion
from ..state.panel_state import PanelState

_PIXELS_IN_VIEW = 150  # around a suggestion, unless the map is closer already
_SURROUNDINGS = 3  # the map shows this many times the ROIs' extent
_FEWEST_PIXELS_IN_VIEW = 60


class SuggestionMarker:
    def __init__(self, state: PanelState, canvas: QgsMapCanvas) -> None:
        self._state, self._canvas = state, canvas
        self.marker = QgsVertexMarker(canvas)
        self.marker.setIconType(QgsVertexMarker.IconType.ICON_CIRCLE)
        self.marker.setColor(QColor(INTERSECTION_COLOUR))
        self.marker.setIconSize(26)
        self.marker.setPenWidth(3)
        state.suggestions.current.watch(self._go_to)
        state.active.watch(lambda active: active or self.marker.hide())

    def close(self) -> None:
        self._canvas.scene().removeItem(self.marker)

    def _go_to(self, suggestion: Suggestion | None) -> None:
        raster, canvas = self._state.layers.raster, self._canvas
        self.marker.setVisible(suggestion is not None)
        if suggestion and raster:
            crs = canvas.mapSettings().destinationCrs()
            to_map = QgsCoordinateTransform(raster.crs(), crs, self._state.project)
            centre = to_map.transform(suggestion.point)
            north = suggestion.point + QgsVector(0, raster.rasterUnitsPerPixelY())
            pixel = centre.distance(to_map.transform(north))
            canvas.setCenter(centre)
            canvas.zoomByFactor(min(_PIXELS_IN_VIEW * pixel / canvas.extent().height(), 1))
            self.marker.setCenter(centre)
            self._state.highlights.probe_pixel(lambda: suggestion.pixel)


class RoiOutline:
    """Unlike QGIS's selection, it leaves the image under the ROIs in sight."""

    def __init__(self, state: PanelState, canvas: QgsMapCanvas) -> None:
        self._state, self._canvas = state, canvas
        self.band = QgsRubberBand(canvas, Qgis.GeometryType.Polygon)
        self.band.setStrokeColor(QColor(INTERSECTION_COLOUR))
        self.band.setSecondaryStrokeColor(QColor("black"))
        self.band.setFillColor(QColor(0, 0, 0, 0))
        self.band.setWidth(3)
        self.band.setIconSize(18)
        state.highlights.outlined.watch(self._show)
        state.active.watch(lambda _: state.highlights.outlined.set(()))

    def close(self) -> None:
        self._canvas.scene().removeItem(self.band)

    def zoom(self) -> None:
        raster = self._state.layers.raster
        if raster and self.band.numberOfVertices():
            whole = self._canvas.mapSettings().layerExtentToOutputExtent(raster, raster.extent())
            extent = self.band.asGeometry().boundingBox()
            side = max(extent.width(), extent.height())
            least = _FEWEST_PIXELS_IN_VIEW * whole.height() / raster.height()
            most = max(whole.height(), side)
            extent.grow((min(max(_SURROUNDINGS * side, least), most) - side) / 2)
            self._canvas.setExtent(extent)
            self._canvas.refresh()

    def _show(self, origins: Sequence[Origin]) -> None:
        self.band.reset()
        if origins and (layer := self._state.project.mapLayer(origins[0][0])) is not None:
            features = layer.getFeatures(QgsFeatureRequest([key for _, key in origins]))
            geometry = QgsGeometry.collectGeometry([feature.geometry() for feature in features])
            self.band.setToGeometry(geometry, layer)
