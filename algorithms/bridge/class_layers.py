"""ROIs that are kept as one layer for each class."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsProviderRegistry,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)

from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.classes.legend import ClassStyle, label_key
from ..raster.grid.grid import Grid
from ..raster.labels.rois import FROM_SELECTION, SOURCE_FIELD, Roi, RoiLabels, RoiRequest
from .features import FeatureSnapshot
from .rois import visible_colour


class ClassLayersSnapshot:
    """A LabelRequest. A layer's name is its class, and its symbol gives the colour."""

    def __init__(
        self,
        layers: Sequence[QgsVectorLayer],
        crs: QgsCoordinateReferenceSystem,
        transforms: QgsCoordinateTransformContext,
    ) -> None:
        self._layers, self._styles = [], {}
        for layer in layers:
            name = _class_name(layer)
            source = layer.fields().lookupField(SOURCE_FIELD)
            features = FeatureSnapshot(layer, [source] * (source >= 0), crs, transforms)
            self._layers.append((layer.id(), name, features))
            key, renderer = label_key(name), layer.renderer()
            # A file that Processing opens gets a random colour, which is nobody's choice.
            if (
                key is not None
                and layer.project()
                and isinstance(renderer, QgsSingleSymbolRenderer)
            ):
                self._styles[key] = ClassStyle(colour=visible_colour(renderer.symbol()))

    @property
    def origins(self) -> list[tuple[str, int]]:
        """The layer's and the feature's id of each ROI, once they are read."""
        return [(layer, each) for layer, _, features in self._layers for each in features.ids]

    def open(self, grid: Grid, feedback: Feedback) -> RoiLabels:
        rois = [
            Roi(wkb, name, source == [FROM_SELECTION])
            for _, name, features in self._layers
            for wkb, source in features.read(feedback)
        ]
        return RoiRequest(rois, tr("layer name"), self._styles).open(grid, feedback)


def _class_name(layer: QgsVectorLayer) -> str:
    """Processing names a layer that it opens after the file, which may hold all the classes."""
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    return str(layer.name() if layer.project() else parts.get("layerName") or layer.name())
