"""Reads ROIs and areas through QGIS, so that filters, selections and unsaved edits count."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsExpression,
    QgsFeatureRequest,
    QgsFields,
    QgsProcessingFeatureSource,
    QgsSimpleFillSymbolLayer,
    QgsSymbol,
    QgsVariantUtils,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
)
from qgis.PyQt.QtCore import QMetaType, Qt

from ..core.errors import UserError
from ..core.feedback import Feedback
from ..core.i18n import tr
from ..core.legend import ClassStyle, Label, LabelKey, label_key
from ..raster.grid import Grid
from ..raster.rois import FROM_SELECTION, SOURCE_FIELD, Roi, RoiLabels, RoiRequest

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
    ) -> None:
        self._name = source.sourceName()
        self._attributes = attributes
        self.ids: list[int] = []
        self._lacks_crs = crs.isValid() and not source.sourceCrs().isValid()
        request = QgsFeatureRequest().setSubsetOfAttributes(attributes)
        if only is not None:
            request.setFilterFids(only)
        if crs.isValid() and source.sourceCrs().isValid():
            request.setDestinationCrs(crs, transforms)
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
            geometry = feature.geometry()
            wkb = b"" if geometry.isEmpty() else bytes(geometry.asWkb())
            yield wkb, [as_label(feature.attribute(index)) for index in self._attributes]


class TableSnapshot:
    """All attributes of a layer, under a first row of its field names."""

    def __init__(self, source: QgsProcessingFeatureSource) -> None:
        self._name, self._fields = source.sourceName(), source.fields()
        every = list(range(len(self._fields)))
        self._features = FeatureSnapshot(
            source, every, QgsCoordinateReferenceSystem(), QgsCoordinateTransformContext()
        )

    def column(self, name: str) -> int | None:
        """None if no name is given."""
        return _field_index(self._fields, name, self._name) if name else None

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
        candidates = [n for n, field in enumerate(fields) if field.type() == QMetaType.Type.QString]
        if field_name:
            candidates = [_field_index(fields, field_name, source.sourceName())]
        self._features = FeatureSnapshot(source, candidates, crs, transforms)

    def read(self, feedback: Feedback) -> list[tuple[str, bytes]]:
        """With no field chosen, the names come from one that tells all apart, or else the ids."""
        features = list(self._features.read(feedback))
        columns = [*zip(*(values for _, values in features)), self._features.ids]
        for column in columns:
            keys = list(map(label_key, column))
            if self._is_named or len(set(keys) - {None}) == len(keys):
                break
        names: dict[LabelKey | None, str] = {None: "no name"}
        return [
            (names.setdefault(key, label.strip() if isinstance(label, str) else str(key)), wkb)
            for key, label, (wkb, _) in zip(keys, column, features)
        ]


class RoiSnapshot:
    """A LabelRequest from a vector layer. `styled` is the layer whose categories give colours."""

    def __init__(
        self,
        source: QgsVectorLayer | QgsProcessingFeatureSource,
        field_name: str,
        styled: QgsVectorLayer | None,
        crs: QgsCoordinateReferenceSystem,
        transforms: QgsCoordinateTransformContext,
        extra_fields: Sequence[str] = (),
    ) -> None:
        self.extras: list[list[Label]] = []  # each feature's `extra_fields`, once it is read
        fields = source.fields()
        index = _field_index(fields, field_name, source.sourceName())
        self._field_name = fields.at(index).name()
        style_field, self._categories = categories(styled) if styled else ("", {})
        style_index = fields.lookupField(style_field) if style_field else -1
        self._styled_by_class = style_index == index
        source_index = fields.lookupField(SOURCE_FIELD)
        self._layer_id = styled.id() if styled else ""
        self._has_source = source_index >= 0
        attributes = [index if n < 0 else n for n in (index, style_index, source_index)]
        attributes += map(fields.lookupField, extra_fields)
        self.features = FeatureSnapshot(source, attributes, crs, transforms)

    @property
    def origins(self) -> list[tuple[str, int]]:
        """The layer's and the feature's id of each ROI, once they are read."""
        return [(self._layer_id, each) for each in self.features.ids]

    def open(self, grid: Grid, feedback: Feedback) -> RoiLabels:
        return self.request(feedback).open(grid, feedback)

    def request(self, feedback: Feedback) -> RoiRequest:
        rois, extras = [], []
        category_keys = defaultdict(set)
        for wkb, (label, category, source, *extra) in self.features.read(feedback):
            rois.append(Roi(wkb, label, self._has_source and source == FROM_SELECTION))
            extras.append(extra)
            if (key := label_key(label)) is not None:
                category_keys[key].add(label_key(category))
        self.extras = extras
        styles = self._categories if self._styled_by_class else self._borrowed(category_keys)
        return RoiRequest(rois, self._field_name, styles)

    def _borrowed(
        self, category_keys: dict[LabelKey, set[LabelKey | None]]
    ) -> dict[LabelKey, ClassStyle]:
        """A style on another field counts if that field draws the same classes: names for codes."""
        pairs = [(key, c) for key, found in category_keys.items() for c in found if c is not None]
        if not len(pairs) == len(dict(pairs)) == len({category for _, category in pairs}):
            return {}
        return {
            key: style if isinstance(key, int) else ClassStyle(colour=style.colour)
            for key, category in pairs
            if (style := self._categories.get(category))
        }


def categories(layer: QgsVectorLayer) -> tuple[str, dict[LabelKey, ClassStyle]]:
    """The field that a categorized style draws by, and the style of each of its values."""
    renderer = layer.renderer()
    if not isinstance(renderer, QgsCategorizedSymbolRenderer):
        return "", {}
    index = QgsExpression.expressionToLayerFieldIndex(renderer.classAttribute(), layer)
    if index < 0:
        return "", {}
    styles: dict[LabelKey, ClassStyle] = {}
    for category in renderer.categories():
        is_merged = isinstance(category.value(), list)
        for value in category.value() if is_merged else [category.value()]:
            if (key := label_key(as_label(value))) is not None and category.symbol():
                name = "" if is_merged else category.label()
                styles.setdefault(key, ClassStyle(name, visible_colour(category.symbol())))
    return layer.fields().at(index).name(), styles


def visible_colour(symbol: QgsSymbol) -> str:
    """The fill, or the outline where ROIs are drawn hollow to show the image. Empty if neither."""
    layers = [layer for layer in symbol.symbolLayers() if layer.enabled()]
    fills = [
        layer.color()
        for layer in layers
        if not (
            isinstance(layer, QgsSimpleFillSymbolLayer)
            and layer.brushStyle() == Qt.BrushStyle.NoBrush
        )
    ]
    colours = [*fills, *(layer.strokeColor() for layer in layers)]
    return next((colour.name() for colour in colours if colour.isValid() and colour.alpha()), "")


def as_label(value: Any) -> Label:
    if isinstance(value, (str, int, float)):
        return value
    if value is None or QgsVariantUtils.isNull(value):
        return None
    return str(value)


def _field_index(fields: QgsFields, name: str, layer_name: str) -> int:
    index = fields.lookupField(name) if name else -1
    if index < 0:
        if fields.isEmpty():
            message = tr("{layer} has no fields: add one for the class.")
        elif name:
            message = tr("{layer} has no field “{field}”: choose one of {fields}.")
        else:
            message = tr("Choose the field of {layer} that holds the class: one of {fields}.")
        raise UserError(
            message.format(layer=layer_name, field=name, fields=", ".join(fields.names()))
        )
    return int(index)
