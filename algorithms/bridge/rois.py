"""What a vector layer's style and form say about its classes."""

from __future__ import annotations

import json
from typing import Any, cast

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsEditorWidgetSetup,
    QgsExpression,
    QgsSimpleFillSymbolLayer,
    QgsSymbol,
    QgsValueRelationFieldFormatter,
    QgsVariantUtils,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QByteArray, QDate, QDateTime, Qt, QTime

from ..core.classes.legend import ClassStyle, Label, LabelKey, label_key


def as_label(value: Any) -> Label:
    if isinstance(value, (str, int, float)):
        return value
    if value is None or QgsVariantUtils.isNull(value):
        return None
    if isinstance(value, QByteArray):  # no label, but a copy of the layer keeps it
        return cast(Any, bytes(value))
    if isinstance(value, (QDate, QDateTime, QTime)):
        return str(value.toString(Qt.DateFormat.ISODateWithMs)).replace(".000", "")
    if isinstance(value, (dict, list)):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=as_label)
    return str(value)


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
    pairs = value_map(setup)
    if setup.type() == "ValueRelation":
        items = QgsValueRelationFieldFormatter.createCache(setup.config())
        pairs = [(item.key, item.value) for item in items]
    return {key: name for value, name in pairs if (key := label_key(as_label(value))) is not None}


def value_map(setup: QgsEditorWidgetSetup) -> list[tuple[Any, str]]:
    """Each value that a field's form lists, with its title. Empty for other kinds of form."""
    listed = (setup.type() == "ValueMap" and setup.config().get("map")) or []
    entries = listed if isinstance(listed, list) else [listed]
    return [(value, name) for entry in entries for name, value in entry.items()]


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
