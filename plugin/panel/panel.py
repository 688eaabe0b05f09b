"""Lays out the panel's parts around one Explorer."""

from __future__ import annotations

from qgis.core import QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtWidgets import QSplitter, QVBoxLayout, QWidget

from ..state.connections import Connections
from ..state.explorer import Explorer
from .class_list import ClassList
from .sources import Sources
from .status import Status
from .view3d import View3D


class Panel(QWidget):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__()
        self.explorer = explorer = Explorer(QgsProject.instance())
        self._connections = Connections()
        self._connections.add(iface.currentLayerChanged, explorer.layers.follow)
        explorer.layers.follow(iface.activeLayer())

        self.view = View3D(explorer)
        splitter = QSplitter(Qt.Orientation.Vertical)
        splitter.addWidget(self.view)
        splitter.addWidget(ClassList(explorer))
        splitter.setSizes([3000, 1000])
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.addWidget(Sources(explorer))
        layout.addWidget(splitter, 1)
        layout.addWidget(Status(explorer))

    def sizeHint(self) -> QSize:
        return QSize(480, 760)

    def shut_down(self) -> None:
        self._connections.clear()
        self.view.shut_down()
        self.explorer.close()
