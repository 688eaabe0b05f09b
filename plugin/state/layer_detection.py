"""Which layers and fields the analyst most likely means."""

from __future__ import annotations

import re
from collections.abc import Iterable

from qgis.core import (
    Qgis,
    QgsCoordinateTransform,
    QgsCsException,
    QgsFeatureRequest,
    QgsLayerTreeLayer,
    QgsMapLayer,
    QgsPalettedRasterRenderer,
    QgsProject,
    QgsRasterLayer,
    QgsVector,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QFileInfo

from ...algorithms.bridge.rasters import layer_file
from ...algorithms.bridge.rois import as_label, categories
from ...algorithms.core.classes.legend import LabelKey, label_key
from ...algorithms.raster.classmaps.corrections import ONLY_FIELD
from ...algorithms.raster.output.writer import DERIVED_TAG

_FEATURES_INSPECTED = 300
_MAX_LIKELY_CLASSES = 60
_REMOTE_PROVIDERS = {"WFS", "OAPIF", "arcgisfeatureserver", "sensorthings"}
_ROI_WORDS = re.compile(r"(?<![a-z])roi|train|sample|label|class|truth|muestra", re.IGNORECASE)
_CLASS_WORDS = re.compile(r"cla[s]|klass|label|cover|lulc|land_?use|categ|type|^lc", re.IGNORECASE)
_ID_WORDS = re.compile(r"^(ogc_)?(f|g|object)?id$|uid$", re.IGNORECASE)


def is_scene(layer: QgsMapLayer | None) -> bool:
    return (
        isinstance(layer, QgsRasterLayer)
        and layer.providerType() == "gdal"
        and layer.bandCount() > 1
        and not is_result(layer)
    )


def is_result(layer: QgsMapLayer) -> bool:
    """Whether it is a raster that one of the algorithms made of a scene."""
    provider = layer.dataProvider() if isinstance(layer, QgsRasterLayer) else None
    return (
        provider is not None
        and provider.name() == "gdal"
        and DERIVED_TAG in provider.htmlMetadata()
    )


def holds_corrections(layer: QgsMapLayer) -> bool:
    return isinstance(layer, QgsVectorLayer) and layer.fields().lookupField(ONLY_FIELD) >= 0


def is_class_map(layer: QgsMapLayer | None) -> bool:
    """Another program's map may have no style. Ours without one are confidence and the like."""
    return (
        isinstance(layer, QgsRasterLayer)
        and layer.isValid()
        and layer.providerType() == "gdal"
        and (_is_paletted(layer) or (layer.bandCount() == 1 and not is_result(layer)))
    )


def likeliest_map(project: QgsProject, active: QgsMapLayer | None = None) -> QgsRasterLayer | None:
    """The active class map, or else the newest that shows. A result may open under an older."""
    if is_class_map(active) and _is_paletted(active):
        return active
    nodes = [node for node in project.layerTreeRoot().findLayers() if is_class_map(node.layer())]

    def merit(node: QgsLayerTreeLayer) -> tuple[bool, bool, bool, int]:
        layer = node.layer()
        written = QFileInfo(layer_file(layer)).lastModified().toMSecsSinceEpoch()
        return _is_paletted(layer), layer is active, node.isVisible(), written

    return max(nodes, key=merit).layer() if nodes else None


def _is_paletted(layer: QgsRasterLayer) -> bool:
    return isinstance(layer.renderer(), QgsPalettedRasterRenderer)


def likeliest_classes(
    layers: Iterable[QgsMapLayer], raster: QgsRasterLayer | None, current_id: str
) -> tuple[str, str]:
    """The id and field of the layer that looks most like labels for `raster`, or blanks."""
    best, best_score = ("", ""), 0.0
    for layer in layers:
        field, score = _layer_score(layer) if lies_on(layer, raster) else ("", 0)
        if score > 0 and layer.id() == current_id:
            score += 0.4  # so that an equally good newcomer does not oust it
        if score > best_score:
            best, best_score = (layer.id(), field), score
    return best


def _layer_score(layer: QgsMapLayer) -> tuple[str, float]:
    is_named_so = bool(_ROI_WORDS.search(layer.name()))
    if isinstance(layer, QgsRasterLayer):  # a last resort
        is_class_map = layer.providerType() == "gdal" and layer.bandCount() == 1
        return "", 0.5 if is_named_so and is_class_map else 0
    if holds_corrections(layer):
        return "", 0
    field, score = likeliest_field(layer)
    by_geometry = {Qgis.GeometryType.Polygon: 2, Qgis.GeometryType.Line: -2}
    return field, score and score + 3 * is_named_so + by_geometry.get(layer.geometryType(), 0)


def likeliest_field(layer: QgsVectorLayer) -> tuple[str, float]:
    """The field that looks most like a class, and a score that is positive if it does at all."""
    request = QgsFeatureRequest().setLimit(_FEATURES_INSPECTED)
    request.setFlags(Qgis.FeatureRequestFlag.NoGeometry)
    rows = [feature.attributes() for feature in layer.getFeatures(request)]
    styled, _ = categories(layer)
    scores = {
        field.name(): _field_score(
            field.name(), [label_key(as_label(row[index])) for row in rows], field.name() == styled
        )
        for index, field in enumerate(layer.fields())
        if index not in layer.primaryKeyAttributes()
    }
    return max(scores.items(), key=lambda item: item[1], default=("", 0.0))


def _field_score(name: str, keys: list[LabelKey | None], is_styled: bool) -> float:
    filled = [key for key in keys if key is not None]
    distinct = set(filled)
    if any(isinstance(key, float) for key in distinct) or len(distinct) > _MAX_LIKELY_CLASSES:
        return 0
    score = 5.0 * is_styled + 3 * bool(_CLASS_WORDS.search(name))
    if len(distinct) > 1:
        score += 1 + 3 * (len(distinct) < len(filled)) * len(filled) / len(keys)
        score += any(isinstance(key, str) for key in distinct) - 0.5 * bool(_ID_WORDS.search(name))
    return score


def lies_on(layer: QgsMapLayer, raster: QgsRasterLayer | None) -> bool:
    if raster is None or not isinstance(layer, (QgsVectorLayer, QgsRasterLayer)):
        return False
    if not layer.isValid() or not layer.isSpatial() or layer.providerType() in _REMOTE_PROVIDERS:
        return False
    if layer.extent().isNull():  # new, and about to be drawn in
        return True
    transform = QgsCoordinateTransform(raster.crs(), layer.crs(), QgsProject.instance())
    try:
        scene = transform.transformBoundingBox(raster.extent())
    except QgsCsException:
        return False
    # Longitudes may run from 0 to 360 in one, and from -180 to 180 in the other.
    shifts = (0, -360, 360) if layer.crs().isGeographic() else (0,)
    return any((scene + QgsVector(shift, 0)).intersects(layer.extent()) for shift in shifts)
