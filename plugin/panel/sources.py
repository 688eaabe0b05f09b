"""The pickers for the image, the ROI layer and its class field."""

from __future__ import annotations

from qgis.core import Qgis
from qgis.gui import QgsFieldComboBox, QgsMapLayerComboBox
from qgis.PyQt.QtWidgets import QComboBox, QGridLayout, QLabel, QWidget

from ...algorithms.core.i18n import tr
from ..state.explorer import Explorer
from ..state.settings import Settings


class Sources(QWidget):
    def __init__(self, explorer: Explorer) -> None:
        super().__init__()
        self._layers = layers = explorer.layers
        self._raster, self._classes = QgsMapLayerComboBox(), QgsMapLayerComboBox()
        self._raster.setFilters(Qgis.LayerFilter.RasterLayer)
        self._classes.setFilters(Qgis.LayerFilter.HasGeometry)
        self._classes.setAllowEmptyLayer(True, tr("None"))
        self._field = QgsFieldComboBox()
        self._field.setToolTip(tr("The field that holds the class"))
        # `activated` is the analyst's doing. The boxes also change as layers come and go.
        self._raster.activated.connect(lambda: layers.choose_raster(self._raster.currentLayer()))
        self._classes.activated.connect(lambda: layers.choose_classes(self._classes.currentLayer()))
        self._field.activated.connect(lambda: layers.choose_field(self._field.currentField()))
        for box in (self._raster, self._classes, self._field):
            box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            box.setMinimumContentsLength(6)

        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(QLabel(tr("Image")), 0, 0)
        grid.addWidget(self._raster, 0, 1, 1, 2)
        grid.addWidget(QLabel(tr("Classes")), 1, 0)
        grid.addWidget(self._classes, 1, 1)
        grid.addWidget(self._field, 1, 2)
        grid.setColumnStretch(1, 3)
        grid.setColumnStretch(2, 2)
        explorer.settings.watch(self._show)

    def _show(self, settings: Settings) -> None:
        self._raster.setLayer(self._layers.raster)
        self._classes.setLayer(self._layers.classes)
        self._field.setLayer(self._layers.classes)
        self._field.setField(settings.field)
