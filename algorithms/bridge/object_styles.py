"""Styles for roads, buildings, shapes and their comparison, that show on top of imagery."""

from __future__ import annotations

from qgis.core import (
    Qgis,
    QgsFillSymbol,
    QgsLineSymbol,
    QgsMarkerSymbol,
    QgsPalLayerSettings,
    QgsSingleSymbolRenderer,
    QgsSymbol,
    QgsTextBufferSettings,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)

from ..common.i18n import tr
from .vector_styles import draw_by_rules

_YELLOW, _ORANGE, _RED, _BLUE, _GREEN = "#ffd800", "#ff8c1a", "#e8262d", "#2b8cff", "#2fbf5b"


def style_roads(layer: QgsVectorLayer) -> None:
    seen = (tr("Road"), '"support" >= 0.5', _YELLOW)
    draw_by_rules(layer, _cased, seen, (tr("Mostly hidden"), "ELSE", _ORANGE))
    layer.renderer().setUsingSymbolLevels(True)  # so that no casing crosses a junction


def style_nodes(layer: QgsVectorLayer) -> None:
    rules = (
        (tr("Junction"), '"degree" > 2', _RED, "2.4"),
        (tr("End"), '"degree" = 1', "white", "1.8"),
        (tr("Bend"), "ELSE", _YELLOW, "1.2"),
    )
    draw_by_rules(layer, _dot, *rules)


def style_buildings(layer: QgsVectorLayer) -> None:
    layer.setRenderer(QgsSingleSymbolRenderer(_outlined(_YELLOW)))


def style_shapes(layer: QgsVectorLayer) -> None:
    layer.setRenderer(QgsSingleSymbolRenderer(_cased(_YELLOW)))
    labels, text, halo = QgsPalLayerSettings(), QgsTextFormat(), QgsTextBufferSettings()
    halo.setEnabled(True)
    text.setBuffer(halo)
    labels.setFormat(text)
    labels.fieldName, labels.placement = "template", Qgis.LabelPlacement.Horizontal
    layer.setLabeling(QgsVectorLayerSimpleLabeling(labels))
    layer.setLabelsEnabled(True)


def style_comparison(layer: QgsVectorLayer) -> None:
    symbol = _cased if layer.geometryType() == Qgis.GeometryType.Line else _outlined
    rules = (
        (tr("Found, and right"), '"layer" = \'input\' AND "matched" = 1', _GREEN),
        (tr("Found, but wrong"), '"layer" = \'input\' AND "matched" = 0', _RED),
        (tr("Missed"), '"layer" = \'reference\' AND "matched" = 0', _BLUE),
    )
    draw_by_rules(layer, symbol, *rules)


def _dot(colour: str, size: str) -> QgsSymbol:
    return QgsMarkerSymbol.createSimple({"color": colour, "size": size})


def _cased(colour: str) -> QgsSymbol:
    shape = {"capstyle": "round", "joinstyle": "round"}
    symbol = QgsLineSymbol.createSimple(shape | {"color": "#202020", "width": "1"})
    inner = QgsLineSymbol.createSimple(shape | {"color": colour, "width": "0.6"})
    symbol.appendSymbolLayer(inner.symbolLayer(0).clone())
    symbol.symbolLayer(1).setRenderingPass(1)
    return symbol


def _outlined(colour: str) -> QgsSymbol:
    look = {"color": f"#40{colour[1:]}", "outline_color": colour, "outline_width": "0.5"}
    return QgsFillSymbol.createSimple(look | {"joinstyle": "miter"})
