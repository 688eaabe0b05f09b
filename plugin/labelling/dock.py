"""The dock. Labelling lasts while it is open, and its content is built when first shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.gui import QgisInterface, QgsDockWidget
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QHideEvent, QShowEvent
from qgis.PyQt.QtWidgets import QAction

from ...algorithms.bridge.resources import icon
from ...algorithms.common.i18n import tr

if TYPE_CHECKING:
    from .form import LabellingForm


class LabellingDock(QgsDockWidget):
    def __init__(self, iface: QgisInterface, panel: QgsDockWidget) -> None:
        """The feature-space `panel` shows a model's answers, so the two are never open together."""
        super().__init__(tr("Label the sample"), iface.mainWindow())
        self.setObjectName("SpectravoxLabelling")
        self.form: LabellingForm | None = None
        self._iface, self._panel, self._panel_width = iface, panel, 0
        self._is_open = self._panel_was_open = self._is_added = False
        self.hide()
        iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)  # which shows it
        self.hide()
        self._is_added = True
        self.show_action = QAction(icon("assessment"), tr("Label the sample…"), self)
        self.show_action.setObjectName("SpectravoxLabelSample")
        self.show_action.triggered.connect(self._open)
        panel.opened.connect(self._give_way)
        # QGIS would reopen it with the last session's layout, and layers would vanish unasked.
        iface.initializationCompleted.connect(self.hide)

    def showEvent(self, event: QShowEvent | None) -> None:
        super().showEvent(event)
        if self._is_open or not self._is_added:  # if open, the window was only minimised
            return
        self._panel_width = self._panel.width()
        if self.form is None:
            from .form import LabellingForm

            self.form = LabellingForm(self._iface)
            self.setWidget(self.form)
            self._widen(self, self.form.sizeHint().width())
        self._is_open, self._panel_was_open = True, not self._panel.isHidden()
        self._panel.hide()
        self.form.state.active.set(True)

    def hideEvent(self, event: QHideEvent | None) -> None:
        super().hideEvent(event)
        if self.form is not None and self._is_open and not (event and event.spontaneous()):
            self._is_open = False
            self.form.state.active.set(False)
            if self._panel_was_open:
                self._panel.show()
                self._widen(self._panel, self._panel_width)

    def remove(self) -> None:
        self.hide()
        self._panel.opened.disconnect(self._give_way)
        if self.form is not None:
            self.form.shut_down()
        self._iface.removeDockWidget(self)
        self.setObjectName("")  # a reload makes the next dock before this one is deleted
        self.deleteLater()

    def _open(self) -> None:
        self.setUserVisible(True)
        if self.form is not None:
            active = self._iface.activeLayer()
            if active is not None and active.id() in self.form.state.samples.value:
                self.form.state.choose_sample(active.id())
            self.form.setFocus()

    def _widen(self, dock: QgsDockWidget, width: int) -> None:
        self._iface.mainWindow().resizeDocks([dock], [width], Qt.Orientation.Horizontal)

    def _give_way(self) -> None:
        if self._is_open:
            self.hide()
