"""The vispy canvas. It owns nothing but GL objects, so a new one can replace it at any time."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module

from qgis.core import Qgis, QgsMessageLog
from qgis.PyQt.QtCore import QT_VERSION, qInstallMessageHandler
from qgis.PyQt.QtGui import QPainter, QPalette
from vispy import app, gloo

from ..state.explorer import Explorer, Picture
from .frame import Frame
from .surfaces import Surfaces

_IS_QT6 = QT_VERSION >= 0x060000
# qgis.PyQt has no module for this class.
_PaintDevice = import_module("PyQt6.QtOpenGL" if _IS_QT6 else "PyQt5.QtGui").QOpenGLPaintDevice
_METRES_PER_INCH = 0.0254


def _application() -> app.Application:
    """vispy's Qt backend takes over Qt's logging for the whole of QGIS, so that is undone."""
    handler = qInstallMessageHandler(None)
    try:
        return app.use_app("pyqt6" if _IS_QT6 else "pyqt5")
    finally:
        qInstallMessageHandler(handler)


class SpaceCanvas(app.Canvas):
    def __init__(
        self,
        explorer: Explorer,
        on_context_lost: Callable[[], None],
        on_failure: Callable[[], None],
    ) -> None:
        super().__init__(
            app=_application(), autoswap=False, config={"samples": 4, "stencil_size": 8}
        )
        self._explorer, self._on_context_lost, self._on_failure = (
            explorer,
            on_context_lost,
            on_failure,
        )
        self._contexts = 0
        self._frame: Frame | None = None
        self._surfaces = Surfaces()
        self._unwatch = [
            explorer.picture.watch(self._show),
            explorer.camera.watch(lambda _: self.native.update()),
        ]

    def detach(self) -> None:
        while self._unwatch:
            self._unwatch.pop()()
        self.native.hide()
        self.native.deleteLater()

    def on_initialize(self, _: object) -> None:
        """Floating or docking gives the widget a new context, which has none of our objects."""
        self._contexts += 1
        if self._contexts > 1:
            self._on_context_lost()

    def on_draw(self, _: object) -> None:
        widget, camera = self.native, self._explorer.camera.value
        gloo.clear(color=widget.palette().color(QPalette.ColorRole.Base).name(), stencil=0)
        self.context.flush_commands()
        # Not the widget itself: during a screenshot, Qt redirects its painters out of OpenGL.
        device = _PaintDevice(widget.size() * widget.devicePixelRatioF())
        device.setDevicePixelRatio(widget.devicePixelRatioF())
        device.setDotsPerMeterX(widget.logicalDpiX() / _METRES_PER_INCH)
        device.setDotsPerMeterY(widget.logicalDpiY() / _METRES_PER_INCH)
        painter = QPainter(device)
        try:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._frame and self._contexts == 1:
                self._frame.paint_walls(painter, camera, widget)
                painter.beginNativePainting()
                self._draw_solids()
                painter.endNativePainting()
                self._frame.paint_labels(painter, camera, widget)
        finally:
            painter.end()

    def _draw_solids(self) -> None:
        widget, camera = self.native, self._explorer.camera.value
        ratio = widget.devicePixelRatioF()
        try:
            gloo.set_viewport(0, 0, round(widget.width() * ratio), round(widget.height() * ratio))
            gloo.set_state(blend=True, depth_test=False, cull_face=False)
            gloo.set_blend_func("one", "one_minus_src_alpha")
            self._surfaces.draw(camera, camera.matrix(widget.width(), widget.height()))
            self.context.flush_commands()
        except RuntimeError as error:  # the driver refused a shader or a buffer
            QgsMessageLog.logMessage(str(error), "Spectravox", Qgis.MessageLevel.Warning)
            self._on_failure()

    def _show(self, picture: Picture | None) -> None:
        self._frame = Frame(picture.space.grid) if picture else None
        self._surfaces.show(picture)
        self.native.update()
