"""The dock and its menu entry. Its content is built when first shown, so QGIS starts quickly."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.gui import QgisInterface, QgsDockWidget
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import QAction

from ...algorithms.bridge.resources import plugin_icon
from ...algorithms.core.i18n import tr

if TYPE_CHECKING:
    from .panel import Panel

_MENU = "&Spectravox"


class SpectravoxDock(QgsDockWidget):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__(tr("Spectravox feature space"), iface.mainWindow())
        self.setObjectName("SpectravoxDock")
        self.panel: Panel | None = None
        self._iface = iface
        self.hide()
        if not iface.mainWindow().restoreDockWidget(self):
            iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)
            self.hide()
        self._action = QAction(plugin_icon(), tr("Feature space panel"), self)
        self._action.setObjectName("SpectravoxShowPanel")
        self.setToggleVisibilityAction(self._action)
        iface.addPluginToRasterMenu(_MENU, self._action)
        iface.addToolBarIcon(self._action)

    def showEvent(self, event: QShowEvent | None) -> None:
        if self.panel is None:
            from .panel import Panel

            self.panel = Panel(self._iface)
            self.setWidget(self.panel)
            wanted = self.panel.sizeHint().width()
            if self.width() < wanted:  # it was laid out while empty
                self._iface.mainWindow().resizeDocks([self], [wanted], Qt.Orientation.Horizontal)
        super().showEvent(event)

    def remove(self) -> None:
        if self.panel is not None:
            self.panel.shut_down()
        self._iface.removePluginRasterMenu(_MENU, self._action)
        self._iface.removeToolBarIcon(self._action)
        self._iface.removeDockWidget(self)
        self.setObjectName("")  # a reload makes the next dock before this one is deleted
        self.deleteLater()
