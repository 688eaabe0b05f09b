"""Ties the panel to the map canvas. The overlay is a canvas item, so the project never has it."""

from __future__ import annotations

from contextlib import suppress

import numpy as np
from qgis.core import (
    QgsCoordinateTransform,
    QgsCsException,
    QgsMapSettings,
    QgsPointXY,
    QgsReferencedPointXY,
)
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QEvent, QObject, QPointF, Qt
from qgis.PyQt.QtGui import QPixmap, QPolygonF, QTransform
from qgis.PyQt.QtWidgets import QGraphicsPixmapItem

from ..scene.painting import rgba_image
from ..state.map.overlay_painting import OverlayImage
from ..state.map.view import MapView
from ..state.model.suggestions import Suggestion
from ..state.panel_state import PanelState
from ..state.signals import Connections, Observable

_GAP = 0.1  # its radius, as a share of the map's height


class MapLink(QObject):
    def __init__(self, state: PanelState, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._state, self._canvas = state, canvas
        self._items = [
            OverlayItem(canvas, image)
            for image in (state.correction_preview.image, state.overlay.image)
        ]
        canvas.viewport().installEventFilter(self)
        self._raster_crs: object = None
        self._connections = Connections()
        moved = canvas.extentsChanged, canvas.destinationCrsChanged, canvas.rotationChanged
        self._connections.add(self._follow_canvas, *moved)
        self._connections.add(self._probe, canvas.xyCoordinates)
        state.shapes.watch(lambda _: self._follow_raster())
        state.corrections.wanted.watch(lambda _: self._follow_canvas())
        state.suggestions.current.watch(self._uncover)

    def close(self) -> None:
        self._connections.clear()
        self._canvas.viewport().removeEventFilter(self)
        for item in self._items:
            self._canvas.scene().removeItem(item.pixmap)

    def eventFilter(self, watched: QObject | None, event: QEvent | None) -> bool:
        if event is not None and event.type() == QEvent.Type.Leave:
            self._state.highlights.probe(None)
        return False

    def _probe(self, point: QgsPointXY) -> None:
        self._state.highlights.probe(self._state.overlay.view.value, QgsPointXY(point))

    def _uncover(self, suggestion: Suggestion | None) -> None:
        """The analyst is to judge the image there, and not the model's guess."""
        raster, place = self._state.layers.raster, None
        if suggestion and raster:
            place = QgsReferencedPointXY(suggestion.point, raster.crs())
        self._items[-1].uncover(place)

    def _follow_raster(self) -> None:
        raster = self._state.layers.raster
        crs = raster and raster.crs()
        if crs is None or self._raster_crs is None or crs != self._raster_crs:
            self._raster_crs = crs
            self._follow_canvas()

    def _follow_canvas(self, *_: object) -> None:
        raster, view = self._state.layers.raster, None
        settings = QgsMapSettings(self._canvas.mapSettings())
        settings.setLayers([])
        self._state.correction_preview.canvas.set(settings if settings.hasValidSettings() else None)
        if raster is not None and settings.hasValidSettings():
            crs = settings.destinationCrs()
            view = MapView(settings, QgsCoordinateTransform(crs, raster.crs(), self._state.project))
        self._state.overlay.view.set(view)
        for item in self._items:
            item.align()


class OverlayItem:
    def __init__(self, canvas: QgsMapCanvas, image: Observable[OverlayImage | None]) -> None:
        self._canvas, self._image, self.pixmap = canvas, image, QGraphicsPixmapItem()
        self.pixmap.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.pixmap.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.pixmap.setZValue(-5)  # over the map, and under rubber bands
        canvas.scene().addItem(self.pixmap)
        self._uncovered: QgsReferencedPointXY | None = None
        image.watch(self._show)

    def uncover(self, place: QgsReferencedPointXY | None) -> None:
        self._uncovered = place
        self._show(self._image.value)

    def _show(self, image: OverlayImage | None) -> None:
        rgba = self._with_gap(image) if image else None
        self.pixmap.setPixmap(QPixmap() if rgba is None else QPixmap.fromImage(rgba_image(rgba)))
        self.align()

    def _with_gap(self, image: OverlayImage) -> np.ndarray:
        if (place := self._uncovered) is None:
            return image.rgba
        settings, rgba = image.settings, image.rgba.copy()
        crs, context = settings.destinationCrs(), settings.transformContext()
        with suppress(QgsCsException):
            on_map = QgsCoordinateTransform(place.crs(), crs, context).transform(place)
            centre = settings.mapToPixel().transform(on_map)
            rows, columns = np.ogrid[: rgba.shape[0], : rgba.shape[1]]
            rgba[np.hypot(columns - centre.x(), rows - centre.y()) < _GAP * len(rgba)] = 0
        return rgba

    def align(self) -> None:
        """After a pan or zoom the old image moves with the map, until the new one is ready."""
        image, now = self._image.value, self._canvas.mapSettings()
        if image is None or image.settings.destinationCrs() != now.destinationCrs():
            self.pixmap.hide()
            return
        height, width, _ = image.rgba.shape
        corners = [QPointF(0, 0), QPointF(width, 0), QPointF(width, height), QPointF(0, height)]
        on_map = (image.settings.mapToPixel().toMapCoordinatesF(c.x(), c.y()) for c in corners)
        moved = [now.mapToPixel().transform(point).toQPointF() for point in on_map]
        transform = QTransform()
        self.pixmap.setVisible(
            QTransform.quadToQuad(QPolygonF(corners), QPolygonF(moved), transform)
        )
        self.pixmap.setTransform(transform)
