"""The points of a layer that `sample` wrote, in the order in which they are labelled."""

from __future__ import annotations

import math
import zlib
from typing import NamedTuple

from qgis.core import Qgis, QgsFeature, QgsMapLayer, QgsPointXY, QgsProject, QgsVectorLayer

from ...algorithms.bridge.rois import as_label
from ...algorithms.core.assessment.records import DESIGN_FIELDS, LABEL_FIELD, PointRecord
from ...algorithms.core.classes.legend import label_key


class SamplePoint(NamedTuple):
    key: int  # the feature's id
    place: QgsPointXY  # in the layer's CRS
    label: str  # empty until it has one
    record: PointRecord  # the map's answer, which is never shown


def find_samples(project: QgsProject) -> list[QgsVectorLayer]:
    """From the top of the Layers panel down."""
    layers = (node.layer() for node in project.layerTreeRoot().findLayers())
    return list(dict.fromkeys(filter(_is_sample, layers)))


def read_points(layer: QgsVectorLayer) -> list[SamplePoint]:
    """Those that have lost their place are left out, since there is nothing to look at."""
    features = (feature for feature in layer.getFeatures() if not feature.geometry().isEmpty())
    return [as_point(feature) for feature in sorted(features, key=_turn)]


def as_point(feature: QgsFeature) -> SamplePoint:
    label = as_label(feature[LABEL_FIELD])
    return SamplePoint(
        feature.id(),
        feature.geometry().centroid().asPoint(),
        "" if label_key(label) is None else str(label).strip(),
        PointRecord(*(as_label(feature[name]) for name in DESIGN_FIELDS)),
    )


def _is_sample(layer: QgsMapLayer | None) -> bool:
    return (
        isinstance(layer, QgsVectorLayer)
        and layer.isValid()
        and layer.geometryType() == Qgis.GeometryType.Point
        and all(layer.fields().lookupField(name) >= 0 for name in (LABEL_FIELD, *DESIGN_FIELDS))
    )


def _turn(feature: QgsFeature) -> tuple[float, int]:
    """Equal or missing numbers are shuffled, because the file may have been sorted by class."""
    index = feature.fieldNameIndex("point")
    number = label_key(as_label(feature[index])) if index >= 0 else None
    shuffled = zlib.crc32(bytes(feature.geometry().asWkb()))
    return number if isinstance(number, int) else math.inf, shuffled
