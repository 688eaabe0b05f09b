"""Which layers and fields the analyst most likely means."""

from __future__ import annotations

import re
from collections.abc import Iterable

from qgis.core import (
    Qgis,
    QgsCoordinateTransform,
    QgsCsException,
    QgsFeatureRequest,
    QgsMapLayer,
    QgsPalettedRasterRenderer,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ...algorithms.bridge.features import as_label, categories
from ...algorithms.core.legend import LabelKey, label_key

_FEATURES_INSPECTED = 300
_MAX_LIKELY_CLASSES = 60
_REMOTE_PROVIDERS = {"WFS", "OAPIF", "arcgisfeatureserver", "sensorthings"}
_ROI_WORDS = re.compile(r"(?<![a-z])roi|train|sample|label|class|signature|muestra", re.IGNORECASE)
_CLASS_WORDS = re.compile(r"cla[s]|klass|label|cover|lulc|land_?use|categ|type|^lc", re.IGNORECASE)
_ID_WORDS = re.compile(r"^(ogc_)?(f|g|object)?id$|uid$", re.IGNORECASE)


def is_file_raster(layer: QgsMapLayer | None) -> bool:
    return isinstance(layer, QgsRasterLayer) and layer.isValid() and layer.providerType() == "gdal"


def is_class_map(layer: QgsRasterLayer) -> bool:
    return layer.bandCount() == 1 and (
        isinstance(layer.renderer(), QgsPalettedRasterRenderer) or layer.attributeTableCount() > 0
    )


def is_scene(layer: QgsMapLayer | None) -> bool:
    return isinstance(layer, QgsRasterLayer) and is_file_raster(layer) and layer.bandCount() > 1


def likeliest_rois(
    layers: Iterable[QgsMapLayer], raster: QgsRasterLayer
) -> tuple[QgsVectorLayer, str] | None:
    """The layer, and its field, that look most like training data for `raster`."""
    best, best_score = None, 0.0
    for layer in layers:
        if not isinstance(layer, QgsVectorLayer) or not _may_hold_rois(layer, raster):
            continue
        field, score = likeliest_field(layer)
        if score > 0:
            score += 3 * bool(_ROI_WORDS.search(layer.name()))
            score += {Qgis.GeometryType.Polygon: 2, Qgis.GeometryType.Line: -2}.get(
                layer.geometryType(), 0
            )
        if score > best_score:
            best, best_score = (layer, field), score
    return best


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


def _may_hold_rois(layer: QgsVectorLayer, raster: QgsRasterLayer) -> bool:
    if not layer.isValid() or not layer.isSpatial() or layer.providerType() in _REMOTE_PROVIDERS:
        return False
    if layer.extent().isNull():  # new, and about to be drawn in
        return True
    transform = QgsCoordinateTransform(raster.crs(), layer.crs(), QgsProject.instance())
    try:
        return transform.transformBoundingBox(raster.extent()).intersects(layer.extent())
    except QgsCsException:
        return False
