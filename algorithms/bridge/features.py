"""Reads vector layers through QGIS, so that filters, selections and unsaved edits count."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date, datetime, time
from functools import partial

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsFeatureRequest,
    QgsField,
    QgsGeometry,
    QgsMapLayer,
    QgsProcessingFeatureSource,
    QgsProviderRegistry,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QMetaType

from ..common.redaction import has_secret
from ..core.classes.legend import LabelKey
from ..raster.vectors.layer import Feature, LayerPlace, VectorLayer
from .rasters import layer_file, layer_title
from .rois import as_label, categories, value_names, visible_colour

FIELD_KINDS = {
    str: QMetaType.Type.QString,
    int: QMetaType.Type.LongLong,
    float: QMetaType.Type.Double,
    date: QMetaType.Type.QDate,
    datetime: QMetaType.Type.QDateTime,
    time: QMetaType.Type.QTime,
    bytes: QMetaType.Type.QByteArray,
    bool: QMetaType.Type.Bool,
    np.int32: QMetaType.Type.Int,
}
# Invalid polygons are repaired later, where Processing would stop or drop them.
_UNCHECKED = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks


class LayerSnapshot(VectorLayer):
    """Features as they are now. Make it on the layer's thread.

    `layer` gives the style, and its features unless there is a `source`. Only `class_field` gets
    the names of its values.
    """

    def __init__(
        self,
        layer: QgsVectorLayer,
        transforms: QgsCoordinateTransformContext,
        class_field: str = "",
        source: QgsProcessingFeatureSource | None = None,
        only: list[int] | None = None,
    ) -> None:
        own = layer if source is None else source
        self._transforms, self._only = transforms, only
        self.name, self.key = (
            layer_title(layer) if has_secret(layer.source()) else layer.name(),
            layer.id(),
        )
        self.fields = {field.name(): _kind_of(field) for field in own.fields()}
        self.sizes = {f.name(): (max(f.length(), 0), max(f.precision(), 0)) for f in own.fields()}
        self.crs = own.sourceCrs().toWkt(Qgis.CrsWktVariant.PreferredGdal)
        self.geometry_type = _iso_type(own.wkbType())
        self.place, self.uri = layer_place(layer), (layer.providerType(), layer.source())
        self.styled_field, self.categories = categories(layer)
        self._value_names = value_names(layer, class_field) if class_field else {}
        # Processing names a layer that it opens after the file, and gives it a random colour.
        self.class_name = self.name if layer.project() else self.place.layer or self.name
        if layer.project() and isinstance(renderer := layer.renderer(), QgsSingleSymbolRenderer):
            self.colour = visible_colour(renderer.symbol())
        # The iterator itself must start and end on the reading thread, or GDAL is left with a
        # dangling callback.
        if source is None:
            self._start = QgsVectorLayerFeatureSource(layer).getFeatures
        else:
            self._start = partial(source.getFeatures, flags=_UNCHECKED)

    def features(self, attributes: Sequence[int]) -> Iterator[Feature]:
        request = QgsFeatureRequest().setSubsetOfAttributes(list(attributes))
        if self._only is not None:
            request.setFilterFids(self._only)
        for feature in self._start(request):
            values = [as_label(feature.attribute(index)) for index in attributes]
            yield Feature(feature.id(), _wkb_of(feature.geometry()), values)

    def reprojection(self, start: str, end: str) -> Callable[[bytes], bytes]:
        ours, theirs = map(QgsCoordinateReferenceSystem.fromWkt, (start, end))
        if ours == theirs:
            return bytes
        transform = QgsCoordinateTransform(ours, theirs, self._transforms)

        def reproject(wkb: bytes) -> bytes:
            moved = as_geometry(wkb)
            try:
                moved.transform(transform)
            except QgsCsException:
                return b""
            return _wkb_of(moved)

        return reproject

    def value_names(self, field: str) -> Mapping[LabelKey, str]:
        return self._value_names


def as_geometry(wkb: bytes) -> QgsGeometry:
    geometry = QgsGeometry()
    if wkb:
        geometry.fromWkb(wkb)
    return geometry


def layer_place(layer: QgsMapLayer) -> LayerPlace:
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    name, provider = parts.get("layerName") or "", layer.dataProvider()
    if not name and isinstance(layer, QgsVectorLayer) and parts.get("layerId"):
        name = provider.subLayers()[0].split(provider.sublayerSeparator())[1]
    return LayerPlace(layer_file(layer), str(name))


def _iso_type(kind: Qgis.WkbType) -> int:
    flat = QgsWkbTypes.flatType(kind)
    return (
        int(getattr(flat, "value", flat))
        + 1000 * QgsWkbTypes.hasZ(kind)
        + 2000 * QgsWkbTypes.hasM(kind)
    )


def _kind_of(field: QgsField) -> type:
    if field.type() == QMetaType.Type.QVariantMap:
        return dict
    kinds = (kind for kind, code in FIELD_KINDS.items() if field.type() == code)
    return next(kinds, int if field.isNumeric() else object)


def _wkb_of(geometry: QgsGeometry) -> bytes:
    return b"" if geometry.isEmpty() else bytes(geometry.asWkb())
