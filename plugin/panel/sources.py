"""The pickers for the image, the classes and the axes."""

from __future__ import annotations

import html

from qgis.core import Qgis, QgsApplication
from qgis.gui import QgsFieldComboBox, QgsMapLayerComboBox
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtWidgets import QComboBox, QFormLayout, QPushButton, QToolButton, QWidget

from ...algorithms.common.i18n import tr
from ...algorithms.core.featurespace.axes import ENCODED
from ..state.panel_state import PanelState
from ..state.settings import Settings
from ..state.space.shapes import Shapes
from .controls import ask_path, combo_box, narrow, row


class Sources(QWidget):
    def __init__(self, state: PanelState) -> None:
        super().__init__()
        self._state = state
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(3)
        form.addRow(tr("Image"), self._image_row())
        form.addRow(tr("Classes"), self._classes_row())
        form.addRow(tr("Axes"), self._axes_row())
        self._band_boxes = [narrow(QComboBox(objectName=f"axis{axis}")) for axis in range(3)]
        for box in self._band_boxes:
            box.activated.connect(self._choose_axis_bands)
        self._band_row = row(*self._band_boxes)
        form.addRow(self._band_row)
        # A new layer or field reaches the panel before it reaches the boxes.
        later = QTimer(
            self, singleShot=True, timeout=lambda: self._show_settings(state.settings.value)
        )
        for model in (self._raster.model(), self._classes.model(), self._field.model()):
            for signal in (model.rowsInserted, model.rowsRemoved, model.modelReset):
                signal.connect(lambda *_: later.start())
        state.settings.watch(self._show_settings)
        state.shapes.watch(self._show_axes)

    def _image_row(self) -> QWidget:
        self._raster = narrow(QgsMapLayerComboBox(objectName="raster"))
        self._raster.setFilters(Qgis.LayerFilter.RasterLayer)
        # `activated` is the analyst's doing. The boxes also change as layers come and go.
        self._raster.activated.connect(
            lambda: self._state.layers.choose_raster(self._raster.currentLayer())
        )
        self._pin = QToolButton(objectName="pinned", checkable=True, autoRaise=True)
        self._pin.setToolTip(tr("Pin this image, instead of following the active layer"))
        self._pin.clicked.connect(lambda checked: self._state.change(pinned=checked))
        return row(self._raster, self._pin, stretch=0)

    def _classes_row(self) -> QWidget:
        layers = self._state.layers
        self._classes = narrow(QgsMapLayerComboBox(objectName="classes"))
        self._classes.setFilters(
            Qgis.LayerFilters(Qgis.LayerFilter.HasGeometry | Qgis.LayerFilter.RasterLayer)
        )
        self._classes.setAllowEmptyLayer(True, tr("None"))
        self._classes.setToolTip(tr("Training ROIs, or a classified or clustered raster"))
        self._classes.activated.connect(lambda: layers.choose_classes(self._classes.currentLayer()))
        self._field = narrow(QgsFieldComboBox(objectName="field"))
        self._field.setToolTip(tr("The field that holds the class"))
        self._field.activated.connect(lambda: layers.choose_field(self._field.currentField()))
        return row(self._classes, self._field)

    def _axes_row(self) -> QWidget:
        kinds = {
            "auto": tr("Automatic"),
            "bands": tr("Three bands"),
            "pca": tr("Principal components"),
            "lda": tr("Discriminant axes"),
            ENCODED: tr("Autoencoder"),
        }
        hint = tr("Discriminant axes separate the classes best. Automatic takes them if it can.")
        self._best = QPushButton(tr("Best bands"), objectName="best_bands")
        self._best.setToolTip(tr("Put the three bands that separate the classes best on the axes"))
        self._best.clicked.connect(self._state.choose_best_bands)
        self._model = QPushButton(tr("Saved model…"), objectName="saved_model", checkable=True)
        self._model.clicked.connect(self._choose_model)
        return row(combo_box(self._state, "axes", kinds, hint), self._best, self._model, stretch=0)

    def _choose_model(self, wanted: bool) -> None:
        kinds = tr("Spectravox models (*.svx)")
        path = ask_path(self, tr("Choose a compressor"), kinds) if wanted else ""
        self._state.change(model_path=path)

    def _choose_axis_bands(self) -> None:
        self._state.choose_axes(
            [box.currentData() for box in self._band_boxes if box.currentData()]
        )

    def _show_settings(self, settings: Settings) -> None:
        layers = self._state.layers
        self._raster.setLayer(layers.raster)
        self._classes.setLayer(layers.classes)
        if layers.classes is None:
            self._classes.setCurrentIndex(0)
        if self._field.layer() is not layers.rois:
            self._field.setLayer(layers.rois)
        empty = tr("A layer for each class") if settings.class_layer_ids else tr("None")
        self._classes.setAllowEmptyLayer(True, empty)
        self._field.setField(settings.field)
        self._field.setVisible(layers.rois is not None)
        self._best.setVisible(settings.axes != ENCODED)
        self._model.setVisible(settings.axes == ENCODED)
        self._model.setChecked(bool(settings.model_path))
        hint = tr("Use a model from “Compress bands”, instead of training one now")
        self._model.setToolTip(html.escape(settings.model_path) or hint)
        self._pin.setChecked(settings.pinned)
        self._pin.setIcon(
            QgsApplication.getThemeIcon("locked.svg" if settings.pinned else "unlocked.svg")
        )

    def _show_axes(self, shapes: Shapes | None) -> None:
        space = shapes.analysis.space if shapes else None
        self._best.setEnabled(bool(shapes and shapes.analysis.pairs))
        self._band_row.setVisible(bool(space and space.grid.axes.kind == "bands"))
        if shapes and space and space.grid.axes.kind == "bands":
            in_use = [band.formula for band in shapes.analysis.image.indices]
            unused = [name for name in shapes.possible_indices if name not in in_use]
            for box, weights in zip(self._band_boxes, space.grid.axes.weights):
                box.clear()
                for band in space.bands:
                    box.addItem(band.title, band.position + 1)
                for name in unused:
                    box.addItem(name.upper(), name)
                box.setCurrentIndex(int(weights.argmax()) if weights.any() else -1)
