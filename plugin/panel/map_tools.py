"""Drawing ROIs on the map, and marking the suggestion of where to label next."""

from __future__ import annotations

from qgis.core import Qgis, QgsCoordinateTransform, QgsGeometry, QgsPointXY, QgsVector
from qgis.gui import QgsMapCanvas, QgsMapMouseEvent, QgsMapTool, QgsRubberBand, QgsVertexMarker
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor, QKeyEvent

from ...algorithms.bridge.features import as_geometry
from ...algorithms.core.classes.colours import INTERSECTION_COLOUR
from ...algorithms.raster.gdal_calls import gdal_exceptions
from ...algorithms.raster.vectors.geometries import valid_polygons
from ..state.map.uncertainty import Suggestion
from ..state.panel_state import PanelState

_PIXELS_IN_VIEW = 150  # around a suggestion, unless the map is closer already


class RoiTool(QgsMapTool):
    """It is active while the drawing's tool is set, and another map tool clears that."""

    def __init__(self, state: PanelState, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self._state, self._drawing = state, state.drawing
        self._corners: list[QgsPointXY] = []
        self.band = QgsRubberBand(canvas, Qgis.GeometryType.Polygon)
        self.band.setStrokeColor(QColor(INTERSECTION_COLOUR))
        self.band.setFillColor(QColor(255, 216, 0, 50))
        self.band.setWidth(2)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self._drawing.tool.watch(self._activate_for)
        self._drawing.outline.watch(self._show_outline)

    def close(self) -> None:
        self._drawing.tool.set("")
        self.canvas().scene().removeItem(self.band)
        self.deleteLater()

    def deactivate(self) -> None:
        super().deactivate()
        self._drawing.tool.set("")

    def canvasMoveEvent(self, event: QgsMapMouseEvent | None) -> None:
        view = self._state.overlay.view.value
        if event and view and self._drawing.tool.value == "grow":
            self._drawing.hover((view, event.mapPoint()))
        elif event and self._corners:
            self._show_corners([*self._corners, event.mapPoint()])

    def canvasReleaseEvent(self, event: QgsMapMouseEvent | None) -> None:
        view = self._state.overlay.view.value
        if event is None or view is None:
            return
        is_left = event.button() == Qt.MouseButton.LeftButton
        if self._drawing.tool.value == "grow":
            if is_left:
                self._drawing.add_region(view, event.mapPoint())
        elif is_left:
            self._corners.append(event.mapPoint())
            self._show_corners(self._corners)
        elif event.button() == Qt.MouseButton.RightButton:
            self._finish()

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        keys = {Qt.Key.Key_Escape: 0, Qt.Key.Key_Backspace: -1, Qt.Key.Key_Delete: -1}
        if event and self._corners and event.key() in keys:
            self._corners = self._corners[: keys[event.key()]]
            self._show_corners(self._corners)
            event.ignore()  # which is how a map tool says that the key was used
        elif event and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._finish()

    def _finish(self) -> None:
        corners, self._corners, editor = self._corners, [], self._state.editor
        self._show_corners([])
        drawn = bytes(QgsGeometry.fromPolygonXY([corners]).asWkb()) if len(corners) > 2 else b""
        with gdal_exceptions():
            parts = [as_geometry(bytes(part.ExportToWkb())) for part in valid_polygons(drawn)]
        if parts:
            crs = self.canvas().mapSettings().destinationCrs()
            editor.add_polygons(editor.current.value, [QgsGeometry.collectGeometry(parts)], crs)

    def _activate_for(self, tool: str) -> None:
        self._corners = []
        self._show_corners([])
        if tool:
            self.canvas().setMapTool(self)
        else:
            self.canvas().unsetMapTool(self)

    def _show_corners(self, corners: list[QgsPointXY]) -> None:
        self.band.reset(Qgis.GeometryType.Polygon)
        for corner in corners:
            self.band.addPoint(corner)

    def _show_outline(self, outline: QgsGeometry | None) -> None:
        raster = self._state.layers.raster
        if outline and raster:
            self.band.setToGeometry(outline, raster.crs())
        elif not self._corners:
            self._show_corners([])


class SuggestionMarker:
    def __init__(self, state: PanelState, canvas: QgsMapCanvas) -> None:
        self._state, self._canvas = state, canvas
        self.marker = QgsVertexMarker(canvas)
        self.marker.setIconType(QgsVertexMarker.IconType.ICON_CIRCLE)
        self.marker.setColor(QColor(INTERSECTION_COLOUR))
        self.marker.setIconSize(26)
        self.marker.setPenWidth(3)
        state.uncertainty.suggestion.watch(self._go_to)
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
            self._state.highlights.cursor.set(suggestion.pixel)
