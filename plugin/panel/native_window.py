"""Gives the 3D view a window of its own inside QGIS's, for when there is no graphics card.

An OpenGL widget makes Qt compose the whole of its window with OpenGL. In software, that adds about
40 ms to every repaint, the map's too.
"""

from __future__ import annotations

from qgis.PyQt.QtCore import QEvent, QObject, QPoint, QRect, Qt, qInstallMessageHandler
from qgis.PyQt.QtGui import QSurfaceFormat
from qgis.PyQt.QtWidgets import QWidget


class NativeWindow(QObject):
    """The widget should have no siblings, which Qt would give windows too."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        # Without this, every dock and toolbar of QGIS would get a window.
        widget.setAttribute(Qt.WidgetAttribute.WA_DontCreateNativeAncestors)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject | None, event: QEvent | None) -> bool:
        kind = event.type() if event is not None else None
        if kind == QEvent.Type.Show and watched is self._widget:
            self._create()
        if kind in (QEvent.Type.Show, QEvent.Type.Move, QEvent.Type.Resize):
            self._follow()
        return False

    def _create(self) -> None:
        widget = self._widget
        if widget.windowHandle() is None:
            # A new window takes the default format, whose multisampling would only slow it down.
            default, plain = QSurfaceFormat.defaultFormat(), QSurfaceFormat.defaultFormat()
            plain.setSamples(0)
            handler = qInstallMessageHandler(lambda *_: None)  # Qt warns of any change to it
            QSurfaceFormat.setDefaultFormat(plain)
            widget.setAttribute(Qt.WidgetAttribute.WA_NativeWindow)
            QSurfaceFormat.setDefaultFormat(default)
            qInstallMessageHandler(handler)
        while (widget := widget.parentWidget()) is not None and widget.parentWidget() is not None:
            widget.installEventFilter(self)

    def _follow(self) -> None:
        """Qt does not move a window along with ancestors that have none."""
        widget = self._widget
        window, host = widget.windowHandle(), widget.nativeParentWidget()
        if window is not None and host is not None and host.windowHandle() is not None:
            if window.parent() is not host.windowHandle():
                window.setParent(host.windowHandle())
            window.setGeometry(QRect(widget.mapTo(host, QPoint()), widget.size()))
