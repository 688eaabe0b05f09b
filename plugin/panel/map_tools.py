"""Drawing on the map: with a brush, as polygons, or by growing regions."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from qgis.core import Qgis, QgsGeometry, QgsPointXY
from qgis.gui import QgisInterface, QgsMapMouseEvent, QgsMapTool, QgsRubberBand
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor, QKeyEvent

from ...algorithms.bridge.features import as_geometry
from ...algorithms.core.classes.colours import INTERSECTION_COLOUR
from ...algorithms.raster.gdal_calls import gdal_exceptions
from ...algorithms.raster.vectors.geometries import valid_polygons
from ..scene.painting import faded
from ..state.panel_state import PanelState
from ..state.signals import watch_all

_SIZE_KEYS = {"+": 1.25, "=": 1.25, "]": 1.25, "-": 0.8, "[": 0.8}


class DrawingTool(QgsMapTool):
    """It is active while the drawing's tool is one of its `names`. Another map tool clears that."""

    names: tuple[str, ...]

    def __init__(self, state: PanelState, iface: QgisInterface) -> None:
        super().__init__(iface.mapCanvas())
        self._pan, self._is_in_use = iface.actionPan(), False
        self._state, self._drawing = state, state.drawing
        self._corners: list[QgsPointXY] = []
        self.band = QgsRubberBand(self.canvas(), Qgis.GeometryType.Polygon)
        self.band.setStrokeColor(QColor(INTERSECTION_COLOUR))
        self.band.setFillColor(faded(INTERSECTION_COLOUR, 0.2))
        self.band.setWidth(2)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self._drawing.tool.watch(self._activate_for)

    def close(self) -> None:
        self._drawing.tool.set("")
        self.canvas().scene().removeItem(self.band)
        self.deleteLater()

    def deactivate(self) -> None:
        super().deactivate()
        self._is_in_use = False
        if self._drawing.tool.value in self.names:
            self._drawing.tool.set("")

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        if event and event.text().isdecimal():
            self._state.editor.choose(int(event.text()) or 10)
            event.ignore()  # which is how a map tool says that the key was used

    def _activate_for(self, tool: str) -> None:
        self._corners = []
        self.band.reset(Qgis.GeometryType.Polygon)
        if tool in self.names:
            self.canvas().setMapTool(self)
            self.canvas().setFocus()
            self._is_in_use = True
        elif self._is_in_use:
            # With no tool at all, QGIS 3.40 crashes when a table becomes the active layer.
            self._pan.trigger()


class Brush(DrawingTool):
    names = ("brush", "eraser")

    def __init__(self, state: PanelState, iface: QgisInterface) -> None:
        self._cursor: QgsPointXY | None = None
        self._erases = False  # with the right button
        super().__init__(state, iface)
        self.band.setSecondaryStrokeColor(faded("white", 0.7))
        watch_all(self._show, state.editor.current, state.settings)

    def canvasPressEvent(self, event: QgsMapMouseEvent | None) -> None:
        if event and event.button() in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton):
            self._erases = event.button() == Qt.MouseButton.RightButton
            self._corners = [event.mapPoint()]
            self._show()

    def canvasMoveEvent(self, event: QgsMapMouseEvent | None) -> None:
        if event:
            self._cursor = point = event.mapPoint()
            if self._corners and point.distance(self._corners[-1]) > self._radius / 4:
                self._corners.append(point)
            self._show()

    def canvasReleaseEvent(self, event: QgsMapMouseEvent | None) -> None:
        if event and self._corners:
            stroke, erases = self._stroke([*self._corners, event.mapPoint()]), self._is_erasing
            self._corners, self._erases, self._cursor = [], False, event.mapPoint()
            self._show()
            self._state.editor.paint(stroke, self.canvas().mapSettings().destinationCrs(), erases)

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        if event and event.text() in _SIZE_KEYS:
            size = self._state.settings.value.brush * _SIZE_KEYS[event.text()]
            self._state.change(brush=min(max(size, 0.02), 0.6))
            event.ignore()
        else:
            super().keyPressEvent(event)

    @property
    def _is_erasing(self) -> bool:
        return self._erases or self._drawing.tool.value == "eraser"

    @property
    def _radius(self) -> float:
        return float(100 * self._state.settings.value.brush * self.canvas().mapUnitsPerPixel())

    def _stroke(self, points: list[QgsPointXY]) -> QgsGeometry:
        line = QgsGeometry.fromPolylineXY([*points, points[-1]])
        return line.simplify(self._radius / 10).buffer(self._radius, 6)

    def _show(self) -> None:
        points, editor = self._corners or [self._cursor], self._state.editor
        if self._drawing.tool.value in self.names and points[0] is not None:
            entry = None if self._is_erasing else editor.find(editor.current.value)
            colour, opacity = (entry.colour, 0.7) if entry else ("white", 0.3)
            self.band.setStrokeColor(QColor(colour))
            self.band.setFillColor(faded(colour, opacity if self._corners else 0))
            self.band.setToGeometry(self._stroke(points))


class OutlineTool(DrawingTool):
    names = ("polygon", "grow", "correction")

    def __init__(self, state: PanelState, iface: QgisInterface) -> None:
        super().__init__(state, iface)
        self._drawing.outline.watch(self._show_outline)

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
            event.ignore()
        elif event and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._finish()
        else:
            super().keyPressEvent(event)

    def _finish(self) -> None:
        corners, self._corners, editor = self._corners, [], self._state.editor
        self._show_corners([])
        drawn = bytes(QgsGeometry.fromPolygonXY([corners]).asWkb()) if len(corners) > 2 else b""
        with gdal_exceptions():
            parts = [as_geometry(bytes(part.ExportToWkb())) for part in valid_polygons(drawn)]
        if parts:
            crs = self.canvas().mapSettings().destinationCrs()
            add: Callable[..., object] = partial(editor.add_polygons, editor.current.value)
            if self._drawing.tool.value == "correction":
                add = self._state.corrections.adder()
            add([QgsGeometry.collectGeometry(parts)], crs)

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
