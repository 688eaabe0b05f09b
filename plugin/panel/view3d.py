"""Holds the 3D canvas, or says why there is none, and turns the mouse into camera moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.PyQt.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from qgis.PyQt.QtGui import QMouseEvent, QWheelEvent
from qgis.PyQt.QtWidgets import QStackedLayout, QWidget

from ...algorithms.core.errors import UserError
from ..scene.support import no_opengl, require_3d
from ..state.camera import Camera
from ..state.explorer import Explorer
from .status import plain_label

if TYPE_CHECKING:
    from ..scene.canvas import SpaceCanvas

_DEGREES_PER_PIXEL = 0.45


class View3D(QWidget):
    def __init__(self, explorer: Explorer) -> None:
        super().__init__()
        self.canvas: SpaceCanvas | None = None
        self._explorer = explorer
        self._last = QPoint()
        self._notice = plain_label()
        self._notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._notice)
        self.setMinimumSize(240, 200)
        # The canvas asks for these in the middle of painting, when it cannot be replaced.
        self._rebuild_soon = QTimer(self, singleShot=True, timeout=self._build)
        self._give_up_soon = QTimer(
            self, singleShot=True, timeout=lambda: self._refuse(no_opengl())
        )
        try:
            require_3d()
        except UserError as refusal:
            self._refuse(refusal)
        else:
            self._build()

    def shut_down(self) -> None:
        self._rebuild_soon.stop()
        if self.canvas is not None:
            self.canvas.detach()
            self.canvas = None

    def eventFilter(self, watched: QObject | None, event: QEvent | None) -> bool:
        camera = self._explorer.camera
        if isinstance(event, QWheelEvent):
            camera.set(camera.value.zoomed(1.0012 ** event.angleDelta().y()))
        elif isinstance(event, QMouseEvent):
            step, self._last = event.pos() - self._last, event.pos()
            if event.type() == QEvent.Type.MouseButtonDblClick:
                camera.set(Camera())
            elif event.type() == QEvent.Type.MouseMove and event.buttons():
                camera.set(self._dragged(camera.value, step, event))
        else:
            return False
        return True

    def _dragged(self, camera: Camera, step: QPoint, event: QMouseEvent) -> Camera:
        if event.buttons() == Qt.MouseButton.LeftButton:
            return camera.turned(-_DEGREES_PER_PIXEL * step.x(), _DEGREES_PER_PIXEL * step.y())
        half = min(self.width(), self.height()) / 2
        return camera.panned(step.x() / half, -step.y() / half)

    def _build(self) -> None:
        from ..scene.canvas import SpaceCanvas

        self.shut_down()
        self.canvas = SpaceCanvas(
            self._explorer, self._rebuild_soon.start, self._give_up_soon.start
        )
        self.canvas.native.installEventFilter(self)
        self._pages.setCurrentIndex(self._pages.addWidget(self.canvas.native))

    def _refuse(self, refusal: UserError) -> None:
        self.shut_down()
        self._notice.setText(str(refusal))
        self._pages.setCurrentWidget(self._notice)
