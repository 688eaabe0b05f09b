"""Lays out the panel's widgets around its state."""

from __future__ import annotations

import html
from pathlib import Path

from qgis.core import QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtGui import QHideEvent, QShowEvent
from qgis.PyQt.QtWidgets import QLabel, QSplitter, QStackedWidget, QTabWidget, QWidget

from ...algorithms.common.feedback import Feedback
from ...algorithms.common.i18n import tr
from ...algorithms.raster.gdal_calls import writing
from ...algorithms.raster.output.staging import Staging
from ..state.panel_state import PanelState
from ..state.signals import Connections
from .class_tab import ClassTab
from .controls import column, percent_slider, row
from .display_options import DisplayOptions
from .map_link import MapLink
from .map_tools import RoiTool, SuggestionMarker
from .pair_list import PairList
from .preview_bar import preview_bar
from .signature_plot import SignaturePlot
from .sources import Sources
from .status import Status
from .suspect_list import SuspectList
from .view2d import View2D
from .view3d import View3D
from .view_toolbar import ViewToolbar


class Panel(QWidget):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__()
        self.state = state = PanelState(
            QgsProject.instance(),
            lambda text: iface.messageBar().pushInfo("Spectravox", html.escape(text)),
            lambda text: iface.messageBar().pushWarning("Spectravox", html.escape(text)),
            iface.setActiveLayer,
        )
        self._connections = Connections()
        self._connections.add(state.layers.follow, iface.currentLayerChanged)
        state.layers.follow(iface.activeLayer())
        self.map_link = MapLink(state, iface.mapCanvas())
        self.roi_tool = RoiTool(state, iface.mapCanvas())
        self.suggestion_marker = SuggestionMarker(state, iface.mapCanvas())

        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(self._views())
        splitter.addWidget(self._tabs(iface))
        splitter.setSizes([500, 260])
        column(self, Sources(state), splitter, preview_bar(state), Status(state), stretch=1)
        self.layout().setContentsMargins(4, 2, 4, 0)

    def sizeHint(self) -> QSize:
        return QSize(480, 800)

    def showEvent(self, event: QShowEvent | None) -> None:
        self.state.active.set(True)

    def hideEvent(self, event: QHideEvent | None) -> None:
        self.state.active.set(False)

    def shut_down(self) -> None:
        self._connections.clear()
        self.view3d.shut_down()
        self.roi_tool.close()
        self.state.close()
        self.suggestion_marker.close()
        self.map_link.close()

    def save_picture(self, path: str) -> None:
        if self.view3d.canvas is not None:
            self.view3d.canvas.stop_motion()
        name = Path(path).name
        with self.state.showing_errors(), Staging([], Feedback()) as staging, writing(name):
            if not self._pages.currentWidget().grab().save(str(staging.stage(path, ".png"))):
                raise OSError(tr("the picture was not saved"))

    def _views(self) -> QWidget:
        self.view3d, self.view2d = View3D(self.state), View2D(self.state)
        self._pages = QStackedWidget(minimumSize=QSize(280, 120))
        self._pages.addWidget(self.view3d)
        self._pages.addWidget(self.view2d)
        share, text = QLabel(), tr("Encloses {share:.0%} of each class's pixels")
        share.setMinimumWidth(share.fontMetrics().horizontalAdvance(text.format(share=1)))
        watch = self.state.settings.watch
        watch(lambda settings: share.setText(text.format(share=settings.share)))
        watch(lambda settings: self._pages.setCurrentIndex(settings.view == "2d"))
        slider = row(share, percent_slider(self.state, "share", 5, 99), stretch=1)
        return column(
            QWidget(), ViewToolbar(self.state, self.save_picture), self._pages, slider, stretch=1
        )

    def _tabs(self, iface: QgisInterface) -> QWidget:
        tabs = QTabWidget(objectName="SpectravoxTabs", documentMode=True)
        tabs.setMinimumHeight(70)  # so that the panel fits a laptop's screen beside other docks
        tabs.addTab(PairList(self.state), tr("Overlaps"))
        tabs.addTab(ClassTab(self.state), tr("Classes"))
        tabs.addTab(SignaturePlot(self.state), tr("Signatures"))
        tabs.addTab(SuspectList(self.state, iface.mapCanvas()), tr("Suspects"))
        tabs.addTab(DisplayOptions(self.state), tr("Display"))
        return tabs
