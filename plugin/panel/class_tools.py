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
from ..state.guess import lies_on
from ..state.instrument import Instrument
from .class_list import ClassList
from .controls import add_tool, ask_path, column, percent_slider, row


class ClassTab(QWidget):
    def __init__(self, instrument: Instrument) -> None:
        super().__init__()
        self._explorer = instrument.explorer
        self._editor = instrument.editor
        self._tool = instrument.drawing.tool
        self._list, self._bar = ClassList(instrument), QToolBar(iconSize=QSize(18, 18))
        self._new = add_tool(
            self._bar,
            "new_layer",
            "mActionNewGeoPackageLayer.svg",
            tr("New training layer…"),
            self._new_layer,
        )
        self._add_class_layers()
        self._bar.addSeparator()
        self._add = add_tool(
            self._bar, "add_class", "symbologyAdd.svg", tr("Add a class…"), self._add_class
        )
        self._edits = [
            add_tool(
                self._bar,
                "rename_class",
                "mActionLabeling.svg",
                tr("Rename the class…"),
                self._rename,
            ),
            add_tool(
                self._bar,
                "recolour_class",
                "mIconColorWheel.svg",
                tr("Recolour the class…"),
                self._recolour,
            ),
            add_tool(
                self._bar,
                "merge_class",
                "mActionMergeFeatures.svg",
                tr("Merge the class into another…"),
                self._merge,
            ),
        ]
        self._bar.addSeparator()
        tools = {
            "polygon": (
                "mActionCapturePolygon.svg",
                tr("Draw a polygon into the class. The right button ends it"),
            ),
            "grow": (
                "mActionProcessSelected.svg",
                tr("Click to add a region of similar pixels to the class"),
            ),
        }
        self._tools = {
            name: add_tool(self._bar, f"draw_{name}", *look, partial(self._toggle, name))
            for name, look in tools.items()
        }
        hint = tr("Tolerance: how different a pixel may be, and still join the region")
        slider = percent_slider(self._explorer, "tolerance", 2, 150, hint)
        self._tolerance = self._bar.addWidget(
            row(QLabel(tr("Tolerance"), indent=4), slider, stretch=1)
        )
        column(self, self._bar, self._list.widget, stretch=1, spacing=0)
        for observable in (self._editor.classes, self._editor.current, self._tool):
            observable.watch(lambda _: self._enable())

    def _add_class_layers(self) -> None:
        button = QToolButton(objectName="class_layers", toolTip=tr("Use one layer for each class"))
        button.setIcon(QgsApplication.getThemeIcon("mActionAddGroup.svg"))
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        button.setMenu(menu := QMenu(button))
        menu.aboutToShow.connect(lambda: self._list_layers(menu))
        self._bar.addWidget(button)

    def _list_layers(self, menu: QMenu) -> None:
        layers, chosen = self._explorer.layers, self._explorer.settings.value.class_layer_ids
        menu.clear()
        menu.addSection(tr("Tick a layer for each class"))
        for layer in self._explorer.project.mapLayers().values():
            if (
                isinstance(layer, QgsVectorLayer)
                and layers.raster
                and lies_on(layer, layers.raster)
            ):
                entry = QAction(
                    layer.name().replace("&", "&&"),
                    menu,
                    checkable=True,
                    checked=layer.id() in chosen,
                )
                entry.triggered.connect(lambda _, each=layer: layers.toggle_class_layer(each.id()))
                menu.addAction(entry)

    def _enable(self) -> None:
        editor = self._editor
        if not editor.can_draw:
            self._tool.set("")
        self._new.setEnabled(self._explorer.layers.raster is not None)
        self._add.setEnabled(editor.can_edit)
        for action, fewest in zip(self._edits, (1, 1, 2)):
            action.setEnabled(editor.can_edit and len(editor.classes.value) >= fewest)
        for name, action in self._tools.items():
            action.setCheckable(True)
            action.setChecked(self._tool.value == name)
            action.setEnabled(editor.can_draw)
        self._tolerance.setVisible(self._tool.value == "grow")

    def _toggle(self, name: str) -> None:
        self._tool.set("" if self._tool.value == name else name)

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
