"""The Correct tab: polygons and selections become corrections to a finished map."""

from __future__ import annotations

from collections.abc import Callable

from qgis.core import Qgis
from qgis.gui import QgsMapLayerComboBox
from qgis.PyQt.QtCore import QSignalBlocker
from qgis.PyQt.QtGui import QHideEvent, QShowEvent
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QFormLayout,
    QFrame,
    QLabel,
    QPushButton,
    QScrollArea,
    QWidget,
)

from ...algorithms.common.i18n import tr
from ...algorithms.core.classes.legend import tidy
from ...algorithms.raster.classmaps.editing import MapEdit
from ..dialogs import open_algorithm
from ..state.layer_detection import holds_corrections, is_class_map
from ..state.panel_state import PanelState
from ..state.signals import Observable, watch_all
from .controls import ask_path, narrow, plain_label, row
from .tables import swatch


class CorrectionTab(QScrollArea):
    def __init__(self, state: PanelState) -> None:
        super().__init__(widgetResizable=True, frameShape=QFrame.Shape.NoFrame)
        self.setObjectName("SpectravoxCorrections")
        self._state, self._tool = state, state.drawing.tool
        self._corrections = corrections = state.corrections
        self._map = self._layer_box(
            "corrected_map", Qgis.LayerFilter.RasterLayer, corrections.map_id
        )
        self._layer = self._layer_box(
            "corrections", Qgis.LayerFilter.PolygonLayer, corrections.layer_id
        )
        self._layer.setToolTip(
            tr("The layer that keeps the corrections, for this map or a better one")
        )
        self._target = narrow(QComboBox(objectName="correct_to", editable=True))
        self._target.setToolTip(tr("Choose a class, or type a new one"))
        self._target.currentTextChanged.connect(lambda name: corrections.target.set(tidy(name)))
        self._only = narrow(QComboBox(objectName="correct_only"))
        self._only.activated.connect(lambda: corrections.only_where.set(self._only.currentData()))
        self._draw = self._button("draw_correction", tr("Draw a polygon"), self._toggle_drawing)
        self._draw.setCheckable(True)
        self._draw.setToolTip(tr("The right button ends it"))
        self._use = self._button("correct_selection", tr("Use the lasso"), self._use_selection)
        self._use.setToolTip(tr("Correct every pixel that is selected in the view above"))
        self._apply = self._button("apply_corrections", tr("Apply…"), self._open_editmap)
        self._apply.setToolTip(tr("Write a corrected copy of the map"))
        self._note = plain_label(objectName="SpectravoxCorrectionNote")

        self.setWidget(QWidget())
        form = QFormLayout(self.widget())
        form.setContentsMargins(4, 4, 4, 2)
        form.setVerticalSpacing(3)
        form.addRow(tr("Map"), row(self._map, self._layer))
        classes = row(self._only, QLabel("→"), self._target)
        classes.layout().setStretch(1, 0)
        form.addRow(tr("Change"), classes)
        form.addRow(row(self._draw, self._use, self._apply))
        form.addRow(self._note)
        corrections.edit.watch(self._list_classes)
        watched = (
            corrections.edit,
            corrections.problem,
            corrections.target,
            state.highlights.selected,
        )
        watch_all(self._enable, self._tool, *watched)

    def showEvent(self, event: QShowEvent | None) -> None:
        self._corrections.wanted.set(True)
        self._state.change(preview=False, uncertainty=False)  # which would hide the map

    def hideEvent(self, event: QHideEvent | None) -> None:
        self._corrections.wanted.set(False)
        if self._tool.value == "correction":
            self._tool.set("")

    def _button(self, name: str, text: str, act: Callable[[], None]) -> QPushButton:
        button = QPushButton(text, objectName=name)
        button.clicked.connect(lambda: act())
        return button

    def _layer_box(
        self, name: str, kind: Qgis.LayerFilter, chosen: Observable[str]
    ) -> QgsMapLayerComboBox:
        box = narrow(QgsMapLayerComboBox(objectName=name))
        box.setFilters(kind)
        box.activated.connect(
            lambda: chosen.set(box.currentLayer().id() if box.currentLayer() else "")
        )
        return box

    def _show_layers(self) -> None:
        layers, corrections = self._state.project.mapLayers().values(), self._corrections
        for box, suits, chosen in (
            (self._map, is_class_map, corrections.map),
            (self._layer, holds_corrections, corrections.layer),
        ):
            box.setExceptedLayerList([layer for layer in layers if not suits(layer)])
            box.setLayer(chosen)
        self._layer.setVisible(corrections.layer is not None)

    def _list_classes(self, edit: MapEdit | None) -> None:
        corrections = self._corrections
        if edit is None:
            return
        target, only = corrections.target.value, corrections.only_where.value
        with QSignalBlocker(self._target):
            self._target.clear()
            for entry in edit.legend.classes:
                self._target.addItem(swatch(entry.colour), entry.name)
            self._target.setCurrentIndex(max(self._target.findText(target), 0))
            self._target.setCurrentText(target or self._target.currentText())
        self._only.clear()
        self._only.addItem(tr("any class"), "")
        for entry in edit.land.classes:
            self._only.addItem(swatch(entry.colour), entry.name, entry.name)
        self._only.setCurrentIndex(max(self._only.findData(only), 0))
        corrections.only_where.set(self._only.currentData())
        corrections.target.set(tidy(self._target.currentText()))

    def _enable(self) -> None:
        self._show_layers()
        corrections, edit = self._corrections, self._corrections.edit.value
        is_ready = edit is not None and bool(corrections.target.value)
        if not is_ready and self._tool.value == "correction":
            self._tool.set("")
        self._draw.setEnabled(is_ready)
        self._draw.setChecked(self._tool.value == "correction")
        self._use.setEnabled(is_ready and self._state.highlights.selected.value is not None)
        self._apply.setEnabled(bool(edit and edit.corrections))
        note = tr("Correct the map before you draw a reference sample from it.")
        if edit and edit.corrections:
            note = tr("The map shows a preview. Apply writes a corrected copy.")
        self._note.setText(corrections.problem.value or note)

    def _has_layer(self) -> bool:
        """The first correction asks for a file."""
        if self._corrections.layer is None:
            title, kinds = tr("New layer of corrections"), tr("GeoPackages (*.gpkg)")
            if path := ask_path(self, title, kinds, "gpkg", replaces=False, name=tr("corrections")):
                self._corrections.new_layer(path)
        return self._corrections.layer is not None

    def _toggle_drawing(self) -> None:
        self._tool.set("correction" if self._draw.isChecked() and self._has_layer() else "")
        self._enable()

    def _use_selection(self) -> None:
        if self._has_layer():
            self._state.exports.add_correction(self._corrections)

    def _open_editmap(self) -> None:
        self._tool.set("")
        open_algorithm("editmap", self._corrections.editmap_inputs())
