"""Holds the 3D canvas, or says why there is none, and turns the mouse into moves and lassos."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from qgis.PyQt.QtCore import QEvent, QObject, QPoint, QPointF, Qt, QTimer, pyqtSignal
from qgis.PyQt.QtGui import QGuiApplication, QMouseEvent, QWheelEvent
from qgis.PyQt.QtWidgets import QPushButton, QStackedLayout, QVBoxLayout, QWidget

from ...algorithms.common.errors import UserError
from ...algorithms.common.i18n import tr
from ...algorithms.common.packages import is_available
from ..scene.opengl import NoOpenGL, no_opengl, probe_opengl
from ..scene.painting import Tag
from ..scene.picking import tag_at
from ..state.panel_state import PanelState
from ..state.signals import Observable
from ..state.space.camera import Camera
from .controls import plain_label
from .lasso import LassoGesture, is_click
from .native_window import NativeWindow

if TYPE_CHECKING:
    from ..scene.canvas import SpaceCanvas

_DEGREES_PER_PIXEL = 0.45


class View3D(QWidget):
    packages_wanted = pyqtSignal()

    def __init__(self, state: PanelState) -> None:
        super().__init__()
        self.canvas: SpaceCanvas | None = None
        self.impossible = Observable("")  # why OpenGL cannot show it
        self._state = state
        self._lasso, self._last, self._pressed = LassoGesture(state), QPoint(), QPoint()
        self._notice = plain_label(objectName="SpectravoxNo3D", margin=24)
        self._notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._holder = QWidget()
        QStackedLayout(self).addWidget(self._holder)
        self._pages = QStackedLayout(self._holder)
        self._pages.addWidget(self._notice_page())
        # The canvas asks for these in the middle of painting, when it cannot be replaced.
        self._rebuild_soon = QTimer(self, singleShot=True, timeout=self._build)
        self._give_up_soon = QTimer(
            self, singleShot=True, timeout=lambda: self._refuse(no_opengl())
        )
        cursors = Qt.CursorShape
        state.lasso_mode.watch(
            lambda mode: self.setCursor(cursors.CrossCursor if mode else cursors.ArrowCursor)
        )
        try:
            self._in_software = probe_opengl()
        except UserError as refusal:
            self._refuse(refusal)
        else:
            if self._in_software and QGuiApplication.platformName() == "xcb":
                NativeWindow(self._holder)
            self._build()

    def shut_down(self) -> None:
        self._rebuild_soon.stop()
        if self.canvas is not None:
            self.canvas.detach()
            self.canvas = None

    def eventFilter(self, watched: QObject | None, event: QEvent | None) -> bool:
        camera = self._state.camera
        if isinstance(event, QWheelEvent):
            camera.set(camera.value.zoomed(1.0012 ** event.angleDelta().y()))
        elif isinstance(event, QMouseEvent) and self.canvas is not None:
            step, self._last = event.pos() - self._last, event.pos()
            if self._lasso.take(event, self.projection()):
                self.canvas.lasso = self._lasso.path
                self.canvas.native.update()
            elif event.type() == QEvent.Type.MouseButtonDblClick:
                camera.set(self._state.home)
            elif event.type() == QEvent.Type.MouseMove and event.buttons():
                camera.set(self._dragged(camera.value, step, event))
            elif event.type() == QEvent.Type.MouseButtonPress:
                self._pressed = event.pos()
            elif is_click(event, self._pressed) and (tag := self._tag_at(event)):
                tag.choose()
            self._hover(None if event.buttons() else self._tag_at(event))
        elif event is not None and event.type() == QEvent.Type.Leave:
            self._hover(None)
            return False
        else:
            return False
        return True

    def projection(self) -> np.ndarray | None:
        """From pixels to the widget, as a Lasso needs it."""
        if (analysis := self._state.analysis) is None:
            return None
        to_screen = self._state.camera.value.to_screen(self.width(), self.height())
        grid = analysis.space.grid
        return to_screen @ grid.cube_matrix @ grid.axes.matrix

    def on_screen(self, positions: np.ndarray) -> np.ndarray:
        return self._state.camera.value.on_screen(positions, self.width(), self.height())

    def _tag_at(self, event: QMouseEvent) -> Tag | None:
        return tag_at(self._state, self, self.on_screen, QPointF(event.pos()))

    def _hover(self, tag: Tag | None) -> None:
        if self.canvas is not None and (tag or self.canvas.hovered):
            self.canvas.hovered = tag
            self.canvas.native.update()

    def _dragged(self, camera: Camera, step: QPoint, event: QMouseEvent) -> Camera:
        if event.buttons() != Qt.MouseButton.MiddleButton:
            return camera.turned(-_DEGREES_PER_PIXEL * step.x(), _DEGREES_PER_PIXEL * step.y())
        half = min(self.width(), self.height()) / 2
        return camera.panned(step.x() / half, -step.y() / half)

    def _build(self) -> None:
        from ..scene.canvas import SpaceCanvas

        self.shut_down()
        self.canvas = SpaceCanvas(
            self._state, self._in_software, self._rebuild_soon.start, self._give_up_soon.start
        )
        self.canvas.native.installEventFilter(self)
        self.canvas.native.setMouseTracking(True)
        # Or the right button, which turns the view during a lasso, would open QGIS's dock menu.
        self.canvas.native.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self._pages.setCurrentIndex(self._pages.addWidget(self.canvas.native))

    def _refuse(self, refusal: UserError) -> None:
        self.shut_down()
        self._notice.setText(f"{refusal}\n\n" + tr("The 2D view and all else work without it."))
        self._pages.setCurrentIndex(0)
        if isinstance(refusal, NoOpenGL):
            self.impossible.set(str(refusal))

    def _notice_page(self) -> QWidget:
        page, button = QWidget(), QPushButton(tr("Manage packages…"), objectName="get_packages")
        button.clicked.connect(self.packages_wanted)
        layout = QVBoxLayout(page)
        layout.addStretch()
        layout.addWidget(self._notice)
        layout.addWidget(button, alignment=Qt.AlignmentFlag.AlignHCenter)
        layout.addStretch()
        button.setVisible(not is_available("vispy"))
        return page
