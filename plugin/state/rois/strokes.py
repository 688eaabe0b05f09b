"""What a stroke of the brush or the eraser does to the ROIs under it. All are inside `one_step`."""

from __future__ import annotations

from qgis.core import (
    Qgis,
    QgsCoordinateTransform,
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsVectorLayer,
    QgsVectorLayerUtils,
)

from ....algorithms.bridge.rois import as_label
from ....algorithms.core.classes.legend import label_key
from ....algorithms.raster.labels.rois import FROM_SELECTION, SOURCE_FIELD
from . import edits


def touched(layer: QgsVectorLayer, stroke: QgsGeometry) -> list[QgsFeature]:
    near = layer.getFeatures(QgsFeatureRequest(stroke.boundingBox()))
    return [feature for feature in near if feature.geometry().makeValid().intersects(stroke)]


def paint(layer: QgsVectorLayer, field: str, label: str, stroke: QgsGeometry) -> None:
    """It takes its pixels from other classes, and extends an ROI of its own that it touches."""
    extended, source = None, layer.fields().lookupField(SOURCE_FIELD)
    for feature in touched(layer, stroke):
        own = label_key(as_label(feature[field])) if field else label_key(label)
        if own == label_key(label):
            if extended is None and (source < 0 or feature[source] != FROM_SELECTION):
                extended = feature
        elif own is not None:
            _cut(layer, feature, stroke)
    if extended is None:
        edits.add_polygons(layer, field, label, [stroke])
    else:
        _reshape(layer, extended, extended.geometry().makeValid().combine(stroke))


def erase(layer: QgsVectorLayer, stroke: QgsGeometry) -> None:
    for feature in touched(layer, stroke):
        _cut(layer, feature, stroke)


def beside(
    layer: QgsVectorLayer, stroke: QgsGeometry, to_layer: QgsCoordinateTransform
) -> QgsGeometry:
    """The part of it that lies on none of that layer's ROIs."""
    rest = QgsGeometry(stroke)
    rest.transform(to_layer)
    for feature in touched(layer, rest):
        rest = rest.difference(feature.geometry().makeValid())
    rest.transform(to_layer, Qgis.TransformDirection.Reverse)
    return rest


def _cut(layer: QgsVectorLayer, feature: QgsFeature, stroke: QgsGeometry) -> None:
    _reshape(layer, feature, feature.geometry().makeValid().difference(stroke))


def _reshape(layer: QgsVectorLayer, feature: QgsFeature, geometry: QgsGeometry) -> None:
    """In a layer of single parts, further parts become copies of the feature."""
    edits.check(layer, not geometry.lastError())
    geometry.convertGeometryCollectionToSubclass(layer.geometryType())
    if geometry.isEmpty():
        edits.check(layer, layer.deleteFeature(feature.id()))
        return
    first, *others = geometry.coerceToType(layer.wkbType())
    edits.check(layer, layer.changeGeometry(feature.id(), first))
    keys = layer.primaryKeyAttributes()
    values = {index: value for index, value in enumerate(feature.attributes()) if index not in keys}
    copies = [QgsVectorLayerUtils.QgsFeatureData(part, values) for part in others]
    if copies:
        edits.check(layer, layer.addFeatures(QgsVectorLayerUtils.createFeatures(layer, copies)))
