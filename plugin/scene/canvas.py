"""The vispy canvas. It owns nothing but GL objects, so a new one can replace it at any time."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from qgis.core import Qgis, QgsMessageLog
from qgis.PyQt.QtCore import QSize, QTimer, qInstallMessageHandler
from qgis.PyQt.QtGui import QPainter
from vispy import app, gloo

from ..state.panel_state import PanelState
from ..state.qt_versions import IS_QT6
from ..state.space.shapes import Shapes
from . import contents
from .annotations import Annotations
from .painting import Tag, background, foreground
from .points import PointLayer
from .surfaces import Surfaces
from .turn import Turn

_opengl = import_module("PyQt6.QtOpenGL" if IS_QT6 else "PyQt5.QtGui")  # not in qgis.PyQt
_METRES_PER_INCH = 0.0254
_IDLE_AFTER = 250  # ms


def _application() -> app.Application:
    """vispy's Qt backend takes over Qt's logging for the whole of QGIS, so that is undone."""
    handler = qInstallMessageHandler(None)
    try:
        return app.use_app("pyqt6" if IS_QT6 else "pyqt5")
    finally:
        qInstallMessageHandler(handler)


class SpaceCanvas(app.Canvas):
    """The scene is drawn smoothly into a buffer, which a moving cursor or lasso then reuses.

    In software, smoothing halves the frame rate, so it waits until the scene is at rest.
    """

    def __init__(
        self,
        state: PanelState,
        in_software: bool,
        on_context_lost: Callable[[], None],
        on_failure: Callable[[], None],
    ) -> None:
        super().__init__(app=_application(), autoswap=False, config={"stencil_size": 8})
        self._state, self._in_software = state, in_software
        self._on_context_lost, self._on_failure = on_context_lost, on_failure
        self._contexts, self._needs_upload = 0, True
        self._buffer: Any = None
        self._buffered: object = None  # the size and colour for which the buffer is up to date
        self._changing = QTimer(
            self.native, singleShot=True, interval=_IDLE_AFTER, timeout=self._on_pause
        )
        # vispy would end each frame with a pass that makes it opaque, which ours already are.
        self.native.paintGL = self._paint
        self.lasso: Sequence[tuple[float, float]] = ()
        self.hovered: Tag | None = None
        self._turn = Turn(self.native, state, lambda: self._upload_again(None))
        self._surfaces, self._ellipsoids = Surfaces(), PointLayer("lines")
        self._class_points, self._highlighted_points = PointLayer("points"), PointLayer("points")
        self._unwatch = [
            state.shapes.watch(self._turn.follow),
            *(each.watch(self._upload_again) for each in contents.observables(state)),
            *(each.watch(self._draw_again) for each in (state.camera, state.density)),
            state.highlights.cursor.watch(lambda _: self.native.update()),
        ]
        self._turn.stop()

    def detach(self) -> None:
        while self._unwatch:
            self._unwatch.pop()()
        self._turn.stop()
        self.native.hide()
        del self.native.paintGL
        self.native.deleteLater()

    def _on_pause(self) -> None:
        if self._state.tasks.busy.value:  # the cores are taken, and more is about to change
            self._changing.start()
        else:
            self.native.update()

    def stop_motion(self) -> None:
        self._turn.setCurrentTime(self._turn.duration())
        self._changing.stop()

    def on_initialize(self, _: object) -> None:
        """Floating or docking can give the widget a new context, which has none of our objects."""
        self._contexts += 1
        if self._contexts > 1:
            self._on_context_lost()

    def on_resize(self, _: object) -> None:
        self._draw_again(None)

    def _paint(self) -> None:
        try:
            self.set_current()
            self._clear()
            shapes = self._state.shapes.value
            if shapes is None or self._contexts > 1:
                return
            annotations = Annotations(self._state, shapes, self.native, self._turn)
            can_smooth = _opengl.QOpenGLFramebufferObject.hasOpenGLFramebufferBlit()
            is_quick = self._changing.isActive() or not can_smooth
            if is_quick:
                self._draw_scene(shapes, annotations)
            # The first frame takes both ways, so that the driver compiles them before they matter.
            if can_smooth and (not is_quick or self._buffer is None):
                self._draw_smoothly(shapes, annotations)
            if self.lasso or self.hovered or self._state.highlights.cursor.value:
                with self._painter() as painter:
                    annotations.paint_pointers(painter, self.lasso, self.hovered)
        except RuntimeError as error:  # the driver refused a shader or a buffer
            QgsMessageLog.logMessage(str(error), "Spectravox", Qgis.MessageLevel.Warning)
            self._on_failure()

    @property
    def _device_size(self) -> QSize:
        return self.native.size() * self.native.devicePixelRatioF()

    def _draw_smoothly(self, shapes: Shapes, annotations: Annotations) -> None:
        buffers, size = _opengl.QOpenGLFramebufferObject, self._device_size
        if self._buffer is None or self._buffer.size() != size:
            layout = _opengl.QOpenGLFramebufferObjectFormat()
            layout.setSamples(4)
            layout.setAttachment(buffers.Attachment.CombinedDepthStencil)
            self._buffer = buffers(size, layout)
        if self._buffered != (size, background(self.native)):
            self._buffered = size, background(self.native)
            self.set_current()  # makes vispy forget its last program, which Qt has replaced
            self.context.flush_commands()
            self._buffer.bind()
            self._clear()
            self._draw_scene(shapes, annotations)
        buffers.blitFramebuffer(None, self._buffer)
        buffers.bindDefault()

    def _draw_scene(self, shapes: Shapes, annotations: Annotations) -> None:
        with self._painter() as painter:
            annotations.paint_behind(painter)
            painter.beginNativePainting()
            self._draw_geometry(shapes)
            painter.endNativePainting()
            annotations.paint_in_front(painter)

    def _draw_geometry(self, shapes: Shapes) -> None:
        widget, camera = self.native, self._turn.camera
        if self._needs_upload:
            self._needs_upload = False
            self._upload(shapes)
        ratio, matrix = widget.devicePixelRatioF(), camera.matrix(widget.width(), widget.height())
        gloo.set_viewport(0, 0, self._device_size.width(), self._device_size.height())
        gloo.set_state(blend=True, depth_test=False, cull_face=False)
        gloo.set_blend_func("one", "one_minus_src_alpha")
        self._class_points.draw(matrix, ratio)
        self._surfaces.draw(camera, matrix)
        self._ellipsoids.draw(matrix, ratio)
        self._highlighted_points.draw(matrix, ratio)
        self.context.flush_commands()

    def _upload(self, shapes: Shapes) -> None:
        state, settings = self._state, self._state.settings.value
        surfaces, ellipsoids, highlighted = [], [], []
        if self._turn.is_under_way:
            points = self._turn.points(shapes)
        else:
            points = contents.scene_points(state, shapes) + contents.class_points(shapes, settings)
            highlighted = contents.highlighted_points(state, foreground(self.native).name())
            surfaces = contents.surfaces(shapes, settings, dimmed=bool(highlighted))
            ellipsoids = contents.ellipsoids(shapes, settings)
        self._surfaces.show(surfaces)
        self._ellipsoids.show(ellipsoids)
        self._class_points.show(points)
        self._highlighted_points.show(highlighted)

    def _clear(self) -> None:
        gloo.clear(color=background(self.native).name(), stencil=0)
        self.context.flush_commands()

    @contextmanager
    def _painter(self) -> Iterator[QPainter]:
        """Not on the widget itself, whose painters Qt takes out of OpenGL for a screenshot."""
        device = _opengl.QOpenGLPaintDevice(self._device_size)
        device.setDevicePixelRatio(self.native.devicePixelRatioF())
        device.setDotsPerMeterX(self.native.logicalDpiX() / _METRES_PER_INCH)
        device.setDotsPerMeterY(self.native.logicalDpiY() / _METRES_PER_INCH)
        with QPainter(device) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            yield painter

    def _upload_again(self, _: object) -> None:
        self._needs_upload = True
        self._draw_again(None)

    def _draw_again(self, _: object) -> None:
        self._buffered = None
        if self._in_software:
            self._changing.start()
        self.native.update()
