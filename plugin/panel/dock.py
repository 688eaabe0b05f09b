"""The dock. Its content is built when first shown, so QGIS starts quickly."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.gui import QgisInterface, QgsDockWidget
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import QAction

from ...algorithms.bridge.resources import icon
from ...algorithms.common.i18n import tr

if TYPE_CHECKING:
    from .panel import Panel


class SpectravoxDock(QgsDockWidget):
    packages_wanted = pyqtSignal()

    def __init__(self, iface: QgisInterface) -> None:
        super().__init__(tr("Spectravox feature space"), iface.mainWindow())
        self.setObjectName("SpectravoxDock")
        self.panel: Panel | None = None
        self._iface = iface
        self.hide()
        if not iface.mainWindow().restoreDockWidget(self):
            iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)
            self.hide()
        self.show_action = QAction(icon("featurespace"), tr("Feature space panel"), self)
        self.show_action.setObjectName("SpectravoxShowPanel")
        self.setToggleVisibilityAction(self.show_action)

    def showEvent(self, event: QShowEvent | None) -> None:
        if self.panel is None:
            wanted = self._fill().sizeHint().width()
            if self.width() < wanted:  # it was laid out while empty
                self._iface.mainWindow().resizeDocks([self], [wanted], Qt.Orientation.Horizontal)
        super().showEvent(event)

    def show_corrections(self) -> None:
        self.setUserVisible(True)
        if self.panel is not None:
            self.panel.show_corrections()

    def refill(self) -> None:
        """For new packages. The panel finds its state again in the project."""
        if self.panel is not None:
            self.panel.shut_down()
            self.panel.deleteLater()
            self._fill()

    def _fill(self) -> Panel:
        from .panel import Panel

        self.panel = Panel(self._iface)
        self.panel.view3d.packages_wanted.connect(self.packages_wanted)
        self.setWidget(self.panel)
        return self.panel

    def remove(self) -> None:
        if self.panel is not None:
            self.panel.shut_down()
        self._iface.removeDockWidget(self)
        self.setObjectName("")  # a reload makes the next dock before this one is deleted
        self.deleteLater()
