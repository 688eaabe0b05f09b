"""The classes, with their colours and pixel counts."""

from __future__ import annotations

from qgis.PyQt.QtCore import QLocale, Qt
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from ...algorithms.core.i18n import tr
from ..state.explorer import Explorer, Picture


class ClassList(QTreeWidget):
    def __init__(self, explorer: Explorer) -> None:
        super().__init__()
        self.setObjectName("SpectravoxClasses")
        self.setRootIsDecorated(False)
        self.setHeaderLabels([tr("Class"), tr("Pixels")])
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        explorer.picture.watch(self._show)

    def _show(self, picture: Picture | None) -> None:
        self.clear()
        for entry, histogram in picture.space.histograms.items() if picture else ():
            item = QTreeWidgetItem(self, [entry.name, QLocale().toString(histogram.total)])
            item.setData(0, Qt.ItemDataRole.DecorationRole, QColor(entry.colour))
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
