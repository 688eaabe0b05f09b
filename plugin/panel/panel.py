"""Lays out the panel's parts around one Instrument."""

from __future__ import annotations

import html
from pathlib import Path

from qgis.core import QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtGui import QHideEvent, QShowEvent
from qgis.PyQt.QtWidgets import QLabel, QSplitter, QStackedWidget, QTabWidget, QWidget

from ...algorithms.common.errors import UserError
from ...algorithms.common.feedback import Feedback
from ...algorithms.common.i18n import tr
from ...algorithms.raster.gdal_calls import writing
from ...algorithms.raster.output.staging import Staging
from ..state.connections import Connections
from ..state.instrument import Instrument
from .class_tools import ClassTab
from .controls import column, percent_slider, row
from .display_options import DisplayOptions
from .map_link import MapLink
from .map_tools import PlaceMarker, RoiTool
from .pair_list import PairList
from .preview_bar import preview_bar
from .signature_plot import SignaturePlot
from .sources import Sources
from .status import Status
from .suspect_list import SuspectList
from .tools import Tools
from .view2d import View2D
from .view3d import View3D


class Panel(QWidget):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__()
        self.instrument = instrument = Instrument(
            QgsProject.instance(),
            lambda text: iface.messageBar().pushInfo("Spectravox", html.escape(text)),
            lambda text: iface.messageBar().pushWarning("Spectravox", html.escape(text)),
            iface.setActiveLayer,
        )
        self.explorer = explorer = instrument.explorer
        self._connections = Connections()
        self._connections.add(iface.currentLayerChanged, explorer.layers.follow)
        explorer.layers.follow(iface.activeLayer())
        self.map_link = MapLink(instrument, iface.mapCanvas())
        self.roi_tool = RoiTool(instrument, iface.mapCanvas())
        self.place_marker = PlaceMarker(instrument, iface.mapCanvas())

        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(self._views())
        splitter.addWidget(self._tabs(iface))
        splitter.setSizes([500, 260])
        column(
            self,
            Sources(explorer),
            splitter,
            preview_bar(instrument),
            Status(instrument),
            stretch=1,
        )
        self.layout().setContentsMargins(4, 2, 4, 0)

    def sizeHint(self) -> QSize:
        return QSize(480, 800)

    def showEvent(self, event: QShowEvent | None) -> None:
        self.explorer.active.set(True)

    def hideEvent(self, event: QHideEvent | None) -> None:
        self.explorer.active.set(False)

    def shut_down(self) -> None:
        self._connections.clear()
        self.view3d.shut_down()
        self.roi_tool.close()
        self.instrument.close()
        self.place_marker.close()
        self.map_link.close()

    def save_picture(self, path: str) -> None:
        if self.view3d.canvas is not None:
            self.view3d.canvas.come_to_rest()
        try:
            with Staging([], Feedback()) as staging, writing(Path(path).name):
                if not self._pages.currentWidget().grab().save(str(staging.stage(path, ".png"))):
                    raise OSError(tr("the picture was not saved"))
        except UserError as refusal:
            self.explorer.message.set(str(refusal))

    def _views(self) -> QWidget:
        self.view3d, self.view2d = View3D(self.instrument), View2D(self.instrument)
        self._pages = QStackedWidget(minimumSize=QSize(280, 120))
        self._pages.addWidget(self.view3d)
        self._pages.addWidget(self.view2d)
        share, text = QLabel(), tr("Encloses {share:.0%} of each class's pixels")
        share.setMinimumWidth(share.fontMetrics().horizontalAdvance(text.format(share=1)))
        self.explorer.settings.watch(
            lambda settings: share.setText(text.format(share=settings.share))
        )
        self.explorer.settings.watch(
            lambda settings: self._pages.setCurrentIndex(settings.view == "2d")
        )
        slider = row(share, percent_slider(self.explorer, "share", 5, 99), stretch=1)
        return column(
            QWidget(), Tools(self.instrument, self.save_picture), self._pages, slider, stretch=1
        )

    def _tabs(self, iface: QgisInterface) -> QWidget:
        tabs = QTabWidget(objectName="SpectravoxTabs", documentMode=True)
        tabs.setMinimumHeight(70)  # so that the panel fits a laptop's screen beside other docks
        tabs.addTab(PairList(self.explorer), tr("Overlaps"))
        tabs.addTab(ClassTab(self.instrument), tr("Classes"))
        tabs.addTab(SignaturePlot(self.instrument), tr("Signatures"))
        tabs.addTab(SuspectList(self.instrument, iface.mapCanvas()), tr("Suspects"))
        tabs.addTab(DisplayOptions(self.explorer), tr("Display"))
        return tabs
