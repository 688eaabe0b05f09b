"""The Classes tab: the list, with the tools for editing classes."""

from __future__ import annotations

from functools import partial

from qgis.core import QgsVectorLayer
from qgis.PyQt.QtCore import QSize
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtWidgets import (
    QAction,
    QColorDialog,
    QInputDialog,
    QMenu,
    QToolBar,
    QWidget,
)

from ...algorithms.common.i18n import tr
from ..state.layer_detection import lies_on
from ..state.panel_state import PanelState
from ..state.signals import watch_all
from .class_list import ClassList
from .controls import add_tool, column, menu_button
from .new_class import ask_for_layer


class ClassTab(QWidget):
    def __init__(self, state: PanelState) -> None:
        super().__init__()
        self._state, self._editor = state, state.editor
        self._list, self._bar = ClassList(state), QToolBar(iconSize=QSize(18, 18))
        tool = partial(add_tool, self._bar)
        text = tr("New training layer…")
        self._new = tool(
            "new_layer", "mActionNewGeoPackageLayer.svg", text, partial(ask_for_layer, self, state)
        )
        self._add_class_layers()
        self._bar.addSeparator()
        text = tr("Merge the class into another…")
        self._edits = [
            tool("rename_class", "mActionLabeling.svg", tr("Rename the class…"), self._rename),
            tool(
                "recolour_class", "mIconColorWheel.svg", tr("Recolour the class…"), self._recolour
            ),
            tool("merge_class", "mActionMergeFeatures.svg", text, self._merge),
        ]
        column(self, self._bar, self._list.widget, stretch=1, spacing=0)
        watch_all(self._enable, self._editor.classes, self._editor.current)

    def _add_class_layers(self) -> None:
        button = menu_button(
            "class_layers", "mActionAddGroup.svg", tr("Use one layer for each class")
        )
        button.menu().aboutToShow.connect(lambda: self._list_layers(button.menu()))
        self._bar.addWidget(button)

    def _list_layers(self, menu: QMenu) -> None:
        layers, chosen = self._state.layers, self._state.settings.value.class_layer_ids
        menu.clear()
        menu.addAction(tr("Tick a layer for each class")).setEnabled(False)
        for layer in self._state.project.mapLayers().values():
            if isinstance(layer, QgsVectorLayer) and lies_on(layer, layers.raster):
                text = layer.name().replace("&", "&&")
                entry = QAction(text, menu, checkable=True, checked=layer.id() in chosen)
                entry.triggered.connect(lambda _, each=layer: layers.toggle_class_layer(each.id()))
                menu.addAction(entry)

    def _enable(self) -> None:
        editor = self._editor
        self._new.setEnabled(self._state.layers.raster is not None)
        for action, fewest in zip(self._edits, (1, 1, 2)):
            action.setEnabled(editor.can_edit and len(editor.classes.value) >= fewest)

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
