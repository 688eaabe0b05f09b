"""ROIs from a vector layer, with the names and colours that its style gives the classes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsExpression,
    QgsProcessingFeatureSource,
    QgsSimpleFillSymbolLayer,
    QgsSymbol,
    QgsValueRelationFieldFormatter,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import Qt

from ..common.feedback import Feedback
from ..core.classes.legend import ClassStyle, Label, LabelKey, label_key
from ..raster.grid.grid import Grid
from ..raster.labels.rois import FROM_SELECTION, SOURCE_FIELD, Roi, RoiLabels, RoiRequest
from .features import FeatureSnapshot, as_label, field_index, text_fields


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
        index = field_index(fields, field_name, source.sourceName())
        self._field_name = fields.at(index).name()
        style_field, self._categories = categories(styled) if styled else ("", {})
        style_index = fields.lookupField(style_field) if style_field else -1
        self._styled_by_class = style_index == index
        source_index = fields.lookupField(SOURCE_FIELD)
        self._layer_id = styled.id() if styled else ""
        self._has_source = source_index >= 0
        attributes = [index if n < 0 else n for n in (index, style_index, source_index)]
        attributes += map(fields.lookupField, extra_fields)
        self._extra_count = len(extra_fields)
        attributes += [n for n in text_fields(fields) if n not in (index, source_index)]
        self._value_names = value_names(styled, self._field_name) if styled else {}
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
            is_selected = self._has_source and source == FROM_SELECTION
            rois.append(Roi(wkb, label, is_selected, extra[self._extra_count :]))
            extras.append(extra[: self._extra_count])
            if (key := label_key(label)) is not None:
                category_keys[key].add(label_key(category))
        self.extras = extras
        styles = self._categories if self._styled_by_class else self._borrowed(category_keys)
        styles = dict(styles)
        for key, name in self._value_names.items():
            style = styles.get(key, ClassStyle())
            if label_key(style.name) in (None, key):
                styles[key] = ClassStyle(name, style.colour)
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


def value_names(layer: QgsVectorLayer, field_name: str) -> dict[LabelKey, str]:
    """What the attribute form shows for a field's values, by a value map or a look-up table."""
    setup = layer.editorWidgetSetup(layer.fields().lookupField(field_name))
    pairs = []
    if setup.type() == "ValueMap":
        listed = setup.config().get("map") or []
        entries = listed if isinstance(listed, list) else [listed]
        pairs = [(value, name) for entry in entries for name, value in entry.items()]
    elif setup.type() == "ValueRelation":
        items = QgsValueRelationFieldFormatter.createCache(setup.config())
        pairs = [(item.key, item.value) for item in items]
    return {key: name for value, name in pairs if (key := label_key(as_label(value))) is not None}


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
