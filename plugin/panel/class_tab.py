"""The Classes tab: the list, with the tools for editing classes and drawing into them."""

from __future__ import annotations

from functools import partial

from qgis.core import QgsApplication, QgsVectorLayer
from qgis.PyQt.QtCore import QSize
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtWidgets import (
    QAction,
    QColorDialog,
    QInputDialog,
    QLabel,
    QMenu,
    QToolBar,
    QToolButton,
    QWidget,
)

from ...algorithms.common.i18n import tr
from ..state.layer_detection import lies_on
from ..state.panel_state import PanelState
from ..state.signals import watch_all
from .class_list import ClassList
from .controls import add_tool, ask_path, column, percent_slider, row


class ClassTab(QWidget):
    def __init__(self, state: PanelState) -> None:
        super().__init__()
        self._state, self._editor, self._tool = state, state.editor, state.drawing.tool
        self._list, self._bar = ClassList(state), QToolBar(iconSize=QSize(18, 18))
        tool = partial(add_tool, self._bar)
        text = tr("New training layer…")
        self._new = tool("new_layer", "mActionNewGeoPackageLayer.svg", text, self._new_layer)
        self._add_class_layers()
        self._bar.addSeparator()
        self._add = tool("add_class", "symbologyAdd.svg", tr("Add a class…"), self._add_class)
        text = tr("Merge the class into another…")
        self._edits = [
            tool("rename_class", "mActionLabeling.svg", tr("Rename the class…"), self._rename),
            tool(
                "recolour_class", "mIconColorWheel.svg", tr("Recolour the class…"), self._recolour
            ),
            tool("merge_class", "mActionMergeFeatures.svg", text, self._merge),
        ]
        self._bar.addSeparator()
        self._tools: dict[str, QAction] = {}
        text = tr("Draw a polygon into the class. The right button ends it")
        self._add_drawing_tool("polygon", "mActionCapturePolygon.svg", text)
        text = tr("Click to add a region of similar pixels to the class")
        self._add_drawing_tool("grow", "mActionProcessSelected.svg", text)
        hint = tr("Tolerance: how different a pixel may be, and still join the region")
        slider = percent_slider(self._state, "tolerance", 2, 150, hint)
        self._tolerance = self._bar.addWidget(
            row(QLabel(tr("Tolerance"), indent=4), slider, stretch=1)
        )
        column(self, self._bar, self._list.widget, stretch=1, spacing=0)
        watch_all(self._enable, self._editor.classes, self._editor.current, self._tool)

    def _add_drawing_tool(self, name: str, icon: str, text: str) -> None:
        def toggle() -> None:
            self._tool.set("" if self._tool.value == name else name)

        self._tools[name] = add_tool(self._bar, f"draw_{name}", icon, text, toggle)
        self._tools[name].setCheckable(True)

    def _add_class_layers(self) -> None:
        button = QToolButton(objectName="class_layers", toolTip=tr("Use one layer for each class"))
        button.setIcon(QgsApplication.getThemeIcon("mActionAddGroup.svg"))
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        button.setMenu(menu := QMenu(button))
        menu.aboutToShow.connect(lambda: self._list_layers(menu))
        self._bar.addWidget(button)

    def _list_layers(self, menu: QMenu) -> None:
        layers, chosen = self._state.layers, self._state.settings.value.class_layer_ids
        menu.clear()
        menu.addSection(tr("Tick a layer for each class"))
        for layer in self._state.project.mapLayers().values():
            if isinstance(layer, QgsVectorLayer) and lies_on(layer, layers.raster):
                text = layer.name().replace("&", "&&")
                entry = QAction(text, menu, checkable=True, checked=layer.id() in chosen)
                entry.triggered.connect(lambda _, each=layer: layers.toggle_class_layer(each.id()))
                menu.addAction(entry)

    def _enable(self) -> None:
        editor = self._editor
        if not editor.can_draw:
            self._tool.set("")
        self._new.setEnabled(self._state.layers.raster is not None)
        self._add.setEnabled(editor.can_edit)
        for action, fewest in zip(self._edits, (1, 1, 2)):
            action.setEnabled(editor.can_edit and len(editor.classes.value) >= fewest)
        for name, action in self._tools.items():
            action.setChecked(self._tool.value == name)
            action.setEnabled(editor.can_draw)
        self._tolerance.setVisible(self._tool.value == "grow")

    def _new_layer(self) -> None:
        title, kinds = tr("New training layer"), tr("GeoPackages (*.gpkg)")
        if path := ask_path(self, title, kinds, "gpkg", replaces=False):
            self._editor.new_layer(path)

    def _add_class(self) -> None:
        name, accepted = QInputDialog.getText(self, tr("Add a class"), tr("Name:"))
        if accepted and name.strip():
            self._editor.add(name)
            self._tool.set(self._tool.value or "polygon")

    def _rename(self) -> None:
        old = self._editor.current.value
        name, accepted = QInputDialog.getText(self, tr("Rename a class"), tr("Name:"), text=old)
        if accepted:
            self._editor.rename(old, name)

    def _recolour(self) -> None:
        name = self._editor.current.value
        dialog = QColorDialog(
            next(QColor(c.colour) for c in self._editor.classes.value if c.name == name), self
        )
        if dialog.exec():
            self._editor.recolour(name, dialog.currentColor().name())
        dialog.deleteLater()

    def _merge(self) -> None:
        old = self._editor.current.value
        others = [entry.name for entry in self._editor.classes.value if entry.name != old]
        name, accepted = QInputDialog.getItem(
            self, tr("Merge classes"), tr("Its ROIs become:"), others, editable=False
        )
        if accepted:
            self._editor.rename(old, name)
