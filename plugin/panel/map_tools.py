"""Drawing ROIs on the map, and showing the place to label next."""

from __future__ import annotations

from qgis.core import Qgis, QgsCoordinateTransform, QgsGeometry, QgsPointXY
from qgis.gui import QgsMapCanvas, QgsMapMouseEvent, QgsMapTool, QgsRubberBand, QgsVertexMarker
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor, QKeyEvent

from ...algorithms.bridge.geometries import valid_polygons
from ...algorithms.core.classes.colours import INTERSECTION_COLOUR
from ..state.doubts import Place
from ..state.instrument import Instrument

_PIXELS_IN_VIEW = 150  # around a place to label, unless the map is closer already


class RoiTool(QgsMapTool):
    """It is in hand while the drawing's tool is set, and another map tool clears that."""

    def __init__(self, instrument: Instrument, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self._instrument, self._drawing = instrument, instrument.drawing
        self._corners: list[QgsPointXY] = []
        self.band = QgsRubberBand(canvas, Qgis.GeometryType.Polygon)
        self.band.setStrokeColor(QColor(INTERSECTION_COLOUR))
        self.band.setFillColor(QColor(255, 216, 0, 50))
        self.band.setWidth(2)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self._drawing.tool.watch(self._take_up)
        self._drawing.outline.watch(self._show_outline)

    def close(self) -> None:
        self._drawing.tool.set("")
        self.canvas().scene().removeItem(self.band)
        self.deleteLater()

    def deactivate(self) -> None:
        super().deactivate()
        self._drawing.tool.set("")

    def canvasMoveEvent(self, event: QgsMapMouseEvent | None) -> None:
        view = self._instrument.overlay.view.value
        if event and view and self._drawing.tool.value == "grow":
            self._drawing.hover((view, event.mapPoint()))
        elif event and self._corners:
            self._show_corners([*self._corners, event.mapPoint()])

    def canvasReleaseEvent(self, event: QgsMapMouseEvent | None) -> None:
        view = self._instrument.overlay.view.value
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
        corners, self._corners, editor = self._corners, [], self._instrument.editor
        self._show_corners([])
        if len(corners) > 2 and (parts := valid_polygons(QgsGeometry.fromPolygonXY([corners]))):
            crs = self.canvas().mapSettings().destinationCrs()
            editor.add_polygons(editor.current.value, [QgsGeometry.collectGeometry(parts)], crs)

    def _take_up(self, tool: str) -> None:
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
        raster = self._instrument.explorer.layers.raster
        if outline and raster:
            self.band.setToGeometry(outline, raster.crs())
        elif not self._corners:
            self._show_corners([])


class PlaceMarker:
    def __init__(self, instrument: Instrument, canvas: QgsMapCanvas) -> None:
        self._instrument, self._canvas = instrument, canvas
        self.marker = QgsVertexMarker(canvas)
        self.marker.setIconType(QgsVertexMarker.IconType.ICON_CIRCLE)
        self.marker.setColor(QColor(INTERSECTION_COLOUR))
        self.marker.setIconSize(26)
        self.marker.setPenWidth(3)
        instrument.doubts.place.watch(self._go_to)
        instrument.explorer.active.watch(lambda active: active or self.marker.hide())

    def close(self) -> None:
        self._canvas.scene().removeItem(self.marker)

    def _go_to(self, place: Place | None) -> None:
        raster, canvas = self._instrument.explorer.layers.raster, self._canvas
        self.marker.setVisible(place is not None)
        if place and raster:
            to_map = QgsCoordinateTransform(
                raster.crs(),
                canvas.mapSettings().destinationCrs(),
                self._instrument.explorer.project,
            )
            centre, step = to_map.transform(place.point), raster.rasterUnitsPerPixelY()
            pixel = centre.distance(
                to_map.transform(QgsPointXY(place.point.x(), place.point.y() + step))
            )
            canvas.setCenter(centre)
            canvas.zoomByFactor(min(_PIXELS_IN_VIEW * pixel / canvas.extent().height(), 1))
            self.marker.setCenter(centre)
            self._instrument.marks.cursor.set(place.pixel)
