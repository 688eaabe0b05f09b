"""The vispy canvas. It owns nothing but GL objects, so a new one can replace it at any time."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module

from qgis.core import Qgis, QgsMessageLog
from qgis.PyQt.QtCore import QT_VERSION, qInstallMessageHandler
from qgis.PyQt.QtGui import QPainter
from vispy import app, gloo

from ..state.instrument import Instrument
from . import contents
from .annotations import Annotations
from .dots import DotLayer
from .painting import ink, paper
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
        instrument: Instrument,
        on_context_lost: Callable[[], None],
        on_failure: Callable[[], None],
    ) -> None:
        super().__init__(
            app=_application(), autoswap=False, config={"samples": 4, "stencil_size": 8}
        )
        self._instrument, self._on_context_lost, self._on_failure = (
            instrument,
            on_context_lost,
            on_failure,
        )
        self._contexts, self._is_stale = 0, True
        self.annotations = Annotations(instrument, self.native)
        self._surfaces, self._wires = Surfaces(), DotLayer("lines")
        self._class_points, self._marked_points = DotLayer("points"), DotLayer("points")
        explorer, marks = instrument.explorer, instrument.marks
        uploaded = explorer.picture, explorer.settings, marks.lit, marks.lassoed
        self._unwatch = [each.watch(self._upload_again) for each in uploaded]
        self._unwatch += [
            each.watch(lambda _: self.native.update())
            for each in (explorer.camera, explorer.haze, marks.cursor)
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
        widget = self.native
        gloo.clear(color=paper(widget).name(), stencil=0)
        self.context.flush_commands()
        if self._contexts > 1:
            return
        # Not the widget itself: during a screenshot, Qt redirects its painters out of OpenGL.
        device = _PaintDevice(widget.size() * widget.devicePixelRatioF())
        device.setDevicePixelRatio(widget.devicePixelRatioF())
        device.setDotsPerMeterX(widget.logicalDpiX() / _METRES_PER_INCH)
        device.setDotsPerMeterY(widget.logicalDpiY() / _METRES_PER_INCH)
        painter = QPainter(device)
        try:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            self.annotations.paint_behind(painter)
            painter.beginNativePainting()
            self._draw_solids()
            painter.endNativePainting()
            self.annotations.paint_in_front(painter)
        except RuntimeError as error:  # the driver refused a shader or a buffer
            QgsMessageLog.logMessage(str(error), "Spectravox", Qgis.MessageLevel.Warning)
            self._on_failure()
        finally:
            painter.end()

    def _draw_solids(self) -> None:
        widget, explorer = self.native, self._instrument.explorer
        picture, settings, camera = (
            explorer.picture.value,
            explorer.settings.value,
            explorer.camera.value,
        )
        if picture is None:
            return
        if self._is_stale:
            self._is_stale = False
            marked = contents.marked_dots(self._instrument, ink(widget).name())
            self._surfaces.show(contents.bodies(picture, settings, dimmed=bool(marked)))
            self._wires.show(contents.ellipsoids(picture, settings))
            self._class_points.show(contents.class_dots(picture, settings))
            self._marked_points.show(marked)
        ratio, matrix = widget.devicePixelRatioF(), camera.matrix(widget.width(), widget.height())
        gloo.set_viewport(0, 0, round(widget.width() * ratio), round(widget.height() * ratio))
        gloo.set_state(blend=True, depth_test=False, cull_face=False)
        gloo.set_blend_func("one", "one_minus_src_alpha")
        self._class_points.draw(matrix, ratio)
        self._surfaces.draw(camera, matrix)
        self._wires.draw(matrix, ratio)
        self._marked_points.draw(matrix, ratio)
        self.context.flush_commands()

    def _upload_again(self, _: object) -> None:
        self._is_stale = True
        self.native.update()
