"""Ties the panel to the map canvas. The overlay is a canvas item, so the project never has it."""

from __future__ import annotations

from qgis.core import QgsCoordinateTransform, QgsMapSettings, QgsPointXY
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QEvent, QObject, QPointF, Qt
from qgis.PyQt.QtGui import QPixmap, QPolygonF, QTransform
from qgis.PyQt.QtWidgets import QGraphicsPixmapItem

from ..scene.painting import rgba_image
from ..state.connections import Connections
from ..state.instrument import Instrument
from ..state.map_window import MapView
from ..state.overlay import OverlayImage


class MapLink(QObject):
    def __init__(self, instrument: Instrument, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._instrument, self._canvas = instrument, canvas
        self.item = QGraphicsPixmapItem()
        self.item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.item.setZValue(-5)  # over the map, and under rubber bands
        canvas.scene().addItem(self.item)
        canvas.viewport().installEventFilter(self)
        self._raster_crs: object = None
        self._connections = Connections()
        for signal in (canvas.extentsChanged, canvas.destinationCrsChanged, canvas.rotationChanged):
            self._connections.add(signal, lambda *_: self._follow_canvas())
        self._connections.add(canvas.xyCoordinates, self._probe)
        instrument.explorer.picture.watch(lambda _: self._follow_raster())
        instrument.overlay.image.watch(self._show)

    def close(self) -> None:
        self._connections.clear()
        self._canvas.viewport().removeEventFilter(self)
        self._canvas.scene().removeItem(self.item)

    def eventFilter(self, watched: QObject | None, event: QEvent | None) -> bool:
        if event is not None and event.type() == QEvent.Type.Leave:
            self._instrument.marks.probe(None)
        return False

    def _probe(self, point: QgsPointXY) -> None:
        self._instrument.marks.probe(self._instrument.overlay.view.value, QgsPointXY(point))

    def _follow_raster(self) -> None:
        raster = self._instrument.explorer.layers.raster
        crs = raster and raster.crs()
        if crs is None or self._raster_crs is None or crs != self._raster_crs:
            self._raster_crs = crs
            self._follow_canvas()

    def _follow_canvas(self) -> None:
        explorer, view = self._instrument.explorer, None
        if (
            raster := explorer.layers.raster
        ) is not None and self._canvas.mapSettings().hasValidSettings():
            settings = QgsMapSettings(self._canvas.mapSettings())
            settings.setLayers([])
            view = MapView(
                settings,
                QgsCoordinateTransform(settings.destinationCrs(), raster.crs(), explorer.project),
            )
        self._instrument.overlay.view.set(view)
        self._place()

    def _show(self, image: OverlayImage | None) -> None:
        self.item.setPixmap(QPixmap.fromImage(rgba_image(image.rgba)) if image else QPixmap())
        self._place()

    def _place(self) -> None:
        """After a pan or zoom the old picture moves with the map, until the new one is ready."""
        image, now = self._instrument.overlay.image.value, self._canvas.mapSettings()
        if image is None or image.settings.destinationCrs() != now.destinationCrs():
            self.item.hide()
            return
        height, width, _ = image.rgba.shape
        corners = [QPointF(0, 0), QPointF(width, 0), QPointF(width, height), QPointF(0, height)]
        on_map = (image.settings.mapToPixel().toMapCoordinatesF(c.x(), c.y()) for c in corners)
        moved = [now.mapToPixel().transform(point).toQPointF() for point in on_map]
        transform = QTransform()
        self.item.setVisible(QTransform.quadToQuad(QPolygonF(corners), QPolygonF(moved), transform))
        self.item.setTransform(transform)
