"""Lays out the panel's widgets around its state."""

from __future__ import annotations

import html
from functools import partial
from pathlib import Path

from qgis.core import QgsMapLayer, QgsProject, QgsRasterLayer
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtGui import QHideEvent, QResizeEvent, QShowEvent
from qgis.PyQt.QtWidgets import QShortcut, QSplitter, QStackedWidget, QTabWidget, QWidget

from ...algorithms.common.feedback import Feedback
from ...algorithms.common.i18n import tr
from ...algorithms.raster.gdal_calls import writing
from ...algorithms.raster.output.staging import Staging
from ..state.panel_state import PanelState
from ..state.signals import Connections, watch_all
from .action_bar import action_bar
from .axes_picker import AxesOptions
from .class_tab import ClassTab
from .controls import column, plain_label
from .correction_tab import CorrectionTab
from .display_options import DisplayOptions
from .map_link import MapLink
from .map_marks import RoiOutline, SuggestionMarker
from .map_tools import Brush, OutlineTool
from .pair_list import PairList
from .signature_plot import SignaturePlot
from .sources import Sources
from .status import Status
from .suspect_list import SuspectList
from .view2d import View2D
from .view3d import View3D
from .view_toolbar import ViewToolbar

_LEAST_WIDE = 760  # pixels
_LISTS_WIDTH, _LISTS_HEIGHT = 380, 140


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
        self._connections.add(self._put_tool_away, state.project.layersAdded)
        state.layers.follow(iface.activeLayer())
        canvas = iface.mapCanvas()
        self.map_link = MapLink(state, canvas)
        self.brush, self.roi_tool = Brush(state, iface), OutlineTool(state, iface)
        self.suggestion_marker = SuggestionMarker(state, canvas)
        self.outline = RoiOutline(state, canvas)

        self._classes = ClassTab(state)
        self._lists = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._lists.addWidget(self._make_tabs())
        self._splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._splitter.addWidget(self._views())
        self._splitter.addWidget(self._lists)
        self._is_wide: bool | None = None
        column(self, Sources(state), self._splitter, Status(state), action_bar(state), stretch=1)
        self.layout().setContentsMargins(4, 2, 4, 2)
        for number in range(1, 11):
            key = QShortcut(str(number % 10), self, activated=partial(state.editor.choose, number))
            key.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        """When it is wide, the lists lie beside the view, with the classes above the tabs."""
        is_wide = self.width() >= max(_LEAST_WIDE, 0.9 * self.height())
        if is_wide == self._is_wide:
            return
        self._is_wide = is_wide
        if is_wide:
            self._lists.insertWidget(0, self._classes)
            self._classes.show()
            self._lists.setSizes([2 * self.height() // 5, 3 * self.height() // 5])
        else:
            self._tabs.insertTab(1, self._classes, tr("Classes"))
        sides = Qt.Orientation
        self._splitter.setOrientation(sides.Horizontal if is_wide else sides.Vertical)
        length, lists = self.width(), min(_LISTS_WIDTH, 3 * self.width() // 8)
        if not is_wide:
            length, lists = self._splitter.height(), max(_LISTS_HEIGHT, self.height() // 4)
        self._splitter.setSizes([length - lists, lists])

    def sizeHint(self) -> QSize:
        return QSize(480, 800)

    def showEvent(self, event: QShowEvent | None) -> None:
        self.state.active.set(True)

    def hideEvent(self, event: QHideEvent | None) -> None:
        self.state.active.set(False)

    def shut_down(self) -> None:
        self._connections.clear()
        self.view3d.shut_down()
        self.brush.close()
        self.roi_tool.close()
        self.state.close()
        self.suggestion_marker.close()
        self.outline.close()
        self.map_link.close()

    def show_corrections(self) -> None:
        self._tabs.setCurrentWidget(self._correcting)

    def save_picture(self, path: str) -> None:
        if self.view3d.canvas is not None:
            self.view3d.canvas.stop_motion()
        name = Path(path).name
        with self.state.showing_errors(), Staging([], Feedback()) as staging, writing(name):
            if not self._pages.currentWidget().grab().save(str(staging.stage(path, ".png"))):
                raise OSError(tr("the picture was not saved"))

    def _put_tool_away(self, layers: list[QgsMapLayer]) -> None:
        """A new map covers the ROIs, and a drag that was meant to pan it would paint unseen."""
        if any(isinstance(layer, QgsRasterLayer) for layer in layers):
            self.state.drawing.tool.set("")

    def _views(self) -> QWidget:
        self.view3d, self.view2d = View3D(self.state), View2D(self.state)
        self._pages = QStackedWidget(minimumSize=QSize(280, 120))
        self._pages.addWidget(self.view3d)
        self._pages.addWidget(self.view2d)
        state, note = self.state, plain_label(objectName="SpectravoxFallback", margin=4)

        def show_view() -> None:
            """The setting stays, for whoever opens the project on another computer."""
            is_flat, reason = state.settings.value.view == "2d", self.view3d.impossible.value
            self._pages.setCurrentIndex(is_flat or bool(reason))
            note.setText(reason + " " + tr("The 2D view is shown instead."))
            note.setHidden(is_flat or not reason)

        bars = ViewToolbar(state, self.save_picture), AxesOptions(state), note
        views = column(QWidget(), *bars, self._pages, stretch=3, spacing=0)
        watch_all(show_view, state.settings, self.view3d.impossible)
        return views

    def _make_tabs(self) -> QWidget:
        self._tabs = tabs = QTabWidget(objectName="SpectravoxTabs", documentMode=True)
        tabs.setElideMode(Qt.TextElideMode.ElideNone)
        tabs.setUsesScrollButtons(True)
        tabs.setMinimumHeight(70)  # so that the panel fits a laptop's screen beside other docks
        tabs.addTab(PairList(self.state, self.outline), tr("Overlaps"))
        tabs.addTab(SignaturePlot(self.state), tr("Signatures"))
        tabs.addTab(SuspectList(self.state, self.outline), tr("Suspects"))
        self._correcting = CorrectionTab(self.state)
        tabs.addTab(self._correcting, tr("Correct"))
        tabs.addTab(DisplayOptions(self.state), tr("Options"))
        return tabs
