"""The pickers for the image and the classes."""

from __future__ import annotations

from functools import partial

from qgis.core import Qgis, QgsApplication
from qgis.gui import QgsFieldComboBox, QgsMapLayerComboBox
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtWidgets import QHBoxLayout, QToolButton, QWidget

from ...algorithms.common.i18n import tr
from ..state.panel_state import PanelState
from ..state.settings import Settings
from ..state.space.subject import Subject
from .controls import menu_button, narrow, row
from .stack_dialog import stack_bands


class Sources(QWidget):
    def __init__(self, state: PanelState) -> None:
        super().__init__()
        self._state = state
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._image_row(), 5)
        layout.addWidget(self._classes_row(), 6)
        # A new layer or field reaches the panel before it reaches the boxes.
        later = QTimer(
            self, singleShot=True, timeout=lambda: self._show_settings(state.settings.value)
        )
        for model in (self._raster.model(), self._classes.model(), self._field.model()):
            for signal in (model.rowsInserted, model.rowsRemoved, model.modelReset):
                signal.connect(lambda *_: later.start())
        state.settings.watch(self._show_settings)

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
        self._raster.setToolTip(tr("Image"))
        return row(self._raster, self._pin, self._image_menu(), stretch=0, spacing=0)

    def _image_menu(self) -> QToolButton:
        hint = tr("Show the image in natural or false colour, or stack band files")
        button = menu_button("image_menu", "styleicons/multibandcolor.svg", hint)
        titles = {"natural": tr("Natural colour"), "false": tr("False colour (infrared)")}
        presets = {}
        for name, title in titles.items():
            apply = partial(self._state.colours.apply_preset, name)
            presets[name] = button.menu().addAction(title, apply)
            presets[name].setObjectName(f"{name}_colour")

        def enable(subject: Subject | None) -> None:
            for name, action in presets.items():
                action.setEnabled(subject is not None and name in subject.composites)

        self._state.subject.watch(enable)
        button.menu().addSeparator()
        stack = button.menu().addAction(
            tr("Stack band files…"), lambda: stack_bands(self, self._state)
        )
        stack.setObjectName("stack_bands")
        return button

    def _classes_row(self) -> QWidget:
        layers = self._state.layers
        self._classes = narrow(QgsMapLayerComboBox(objectName="classes"))
        self._classes.setFilters(
            Qgis.LayerFilters(Qgis.LayerFilter.HasGeometry | Qgis.LayerFilter.RasterLayer)
        )
        self._classes.setAllowEmptyLayer(True, tr("No ROIs"))
        self._classes.setToolTip(tr("Training ROIs, or a classified or clustered raster"))
        self._classes.activated.connect(lambda: layers.choose_classes(self._classes.currentLayer()))
        self._field = narrow(QgsFieldComboBox(objectName="field"))
        self._field.setToolTip(tr("The field that holds the class"))
        self._field.activated.connect(lambda: layers.choose_field(self._field.currentField()))
        return row(self._classes, self._field)

    def _show_settings(self, settings: Settings) -> None:
        layers = self._state.layers
        self._raster.setLayer(layers.raster)
        self._classes.setLayer(layers.classes)
        if layers.classes is None:
            self._classes.setCurrentIndex(0)
        if self._field.layer() is not layers.rois:
            self._field.setLayer(layers.rois)
        empty = tr("A layer for each class") if settings.class_layer_ids else tr("No ROIs")
        self._classes.setAllowEmptyLayer(True, empty)
        self._field.setField(settings.field)
        self._field.setVisible(layers.rois is not None)
        self._pin.setChecked(settings.pinned)
        self._pin.setIcon(
            QgsApplication.getThemeIcon("locked.svg" if settings.pinned else "unlocked.svg")
        )
