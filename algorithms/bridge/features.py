"""Reads ROIs and areas through QGIS, so that filters, selections and unsaved edits count."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsFeature,
    QgsFeatureRequest,
    QgsFields,
    QgsGeometry,
    QgsPointXY,
    QgsProcessingFeatureSource,
    QgsVariantUtils,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
)
from qgis.PyQt.QtCore import QDate, QDateTime, QMetaType, Qt, QTime

from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.classes.legend import Label, LabelKey, label_key
from ..core.classes.typed_text import CoordinateColumns, no_such_field, refuse_garbled
from .reprojection import reprojection

# Invalid polygons are repaired later, where Processing would stop or drop them.
UNCHECKED = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks


class FeatureSnapshot:
    """Features as they are now. Make it on the layer's thread; read it on any other."""

    def __init__(
        self,
        source: QgsVectorLayer | QgsProcessingFeatureSource,
        attributes: list[int],
        crs: QgsCoordinateReferenceSystem,
        transforms: QgsCoordinateTransformContext,
        only: list[int] | None = None,
        has_geometry: bool = True,
    ) -> None:
        self._name = source.sourceName()
        self._attributes = attributes
        self.ids: list[int] = []
        self._columns, own_crs = None, source.sourceCrs()
        if has_geometry and source.wkbType() == Qgis.WkbType.NoGeometry:
            self._columns = CoordinateColumns.find(self._name, source.fields().names())
            attributes = [*attributes, *self._columns[:2]]
            own_crs = QgsCoordinateReferenceSystem("EPSG:4326" if self._columns.in_degrees else "")
        self._lacks_crs = crs.isValid() and not own_crs.isValid()
        request = QgsFeatureRequest().setSubsetOfAttributes(attributes)
        if only is not None:
            request.setFilterFids(only)
        self._reproject = reprojection(own_crs, crs, transforms)
        # The iterator itself must start and end on the reading thread, or GDAL is left with a
        # dangling callback.
        if isinstance(source, QgsVectorLayer):
            self._start = partial(QgsVectorLayerFeatureSource(source).getFeatures, request)
        else:
            self._start = partial(source.getFeatures, request, UNCHECKED)

    def read(self, feedback: Feedback) -> Iterator[tuple[bytes, list[Label]]]:
        """Each feature's WKB, empty if it has no geometry, and its attributes. Sets `ids`."""
        self.ids = []
        if self._lacks_crs:
            feedback.warn(
                tr("{name} has no CRS, so it is taken to have the input's.").format(name=self._name)
            )
        for feature in self._start():
            feedback.stop_if_cancelled()
            self.ids.append(feature.id())
            geometry = self._reproject(self._geometry_of(feature))
            wkb = b"" if geometry.isEmpty() else bytes(geometry.asWkb())
            yield wkb, [as_label(feature.attribute(index)) for index in self._attributes]

    def _geometry_of(self, feature: QgsFeature) -> QgsGeometry:
        if not self._columns:
            return feature.geometry()
        point = self._columns.point(*(as_label(feature.attribute(n)) for n in self._columns[:2]))
        return QgsGeometry.fromPointXY(QgsPointXY(*point)) if point else QgsGeometry()


class TableSnapshot:
    """All attributes of a layer, under a first row of its field names."""

    def __init__(self, source: QgsProcessingFeatureSource) -> None:
        self._name, self._fields = source.sourceName(), source.fields()
        every = list(range(len(self._fields)))
        self._features = FeatureSnapshot(
            source,
            every,
            QgsCoordinateReferenceSystem(),
            QgsCoordinateTransformContext(),
            has_geometry=False,
        )

    def column(self, name: str) -> int | None:
        """None if no name is given."""
        return field_index(self._fields, name, self._name) if name else None

    def rows(self, feedback: Feedback) -> list[list[Label]]:
        return [list(self._fields.names()), *(row for _, row in self._features.read(feedback))]


class ZoneSnapshot:
    """Polygons with their names."""

    def __init__(
        self,
        source: QgsProcessingFeatureSource,
        field_name: str,
        crs: QgsCoordinateReferenceSystem,
        transforms: QgsCoordinateTransformContext,
    ) -> None:
        fields, self._is_named = source.fields(), bool(field_name)
        candidates = text_fields(fields)
        if field_name:
            candidates = [field_index(fields, field_name, source.sourceName())]
        self._features = FeatureSnapshot(source, candidates, crs, transforms)

    def read(self, feedback: Feedback) -> list[tuple[str, bytes]]:
        """With no field chosen, the names come from one that tells all apart, or else the ids."""
        features = list(self._features.read(feedback))
        columns = [*zip(*(values for _, values in features)), self._features.ids]
        for column in columns:
            keys = list(map(label_key, column))
            if self._is_named or len(set(keys) - {None}) == len(keys):
                break
        refuse_garbled(column)
        names: dict[LabelKey | None, str] = {None: "no name"}
        return [
            (names.setdefault(key, label.strip() if isinstance(label, str) else str(key)), wkb)
            for key, label, (wkb, _) in zip(keys, column, features)
        ]


def as_label(value: Any) -> Label:
    if isinstance(value, (str, int, float)):
        return value
    if value is None or QgsVariantUtils.isNull(value):
        return None
    return (
        value.toString(Qt.DateFormat.ISODate)
        if isinstance(value, (QDate, QDateTime, QTime))
        else str(value)
    )


def field_index(fields: QgsFields, name: str, layer_name: str) -> int:
    index = fields.lookupField(name) if name else -1
    if index < 0:
        raise no_such_field(layer_name, name, fields.names())
    return int(index)


def text_fields(fields: QgsFields) -> list[int]:
    return [n for n, field in enumerate(fields) if field.type() == QMetaType.Type.QString]
