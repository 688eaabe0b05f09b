"""Styles for vector outputs, and the .qml file that keeps one with a file."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsEditorWidgetSetup,
    QgsFields,
    QgsFillSymbol,
    QgsMapLayer,
    QgsMarkerSymbol,
    QgsMemoryProviderUtils,
    QgsRendererCategory,
    QgsRuleBasedRenderer,
    QgsSymbol,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtXml import QDomDocument

from ..common.i18n import tr
from ..core.assessment.records import CANNOT_TELL, CORRECTED_FIELD, DESIGN_FIELDS, LABEL_FIELD
from ..core.assessment.transitions import possible_names
from ..core.classes.legend import LandClass
from ..raster.output.layer_files import OUR_STYLE, OURS
from .rois import value_map
from .styles import Style

_NULL = "{2839923C-8B7D-419E-B84B-CA2FE9B80EC7}"  # how a value map spells it
_PARTS = QgsMapLayer.StyleCategory
_KEPT = _PARTS.Symbology | _PARTS.Labeling | _PARTS.Fields | _PARTS.Forms | _PARTS.AttributeTable


def save_style(
    style: Style, fields: QgsFields, kind: Qgis.WkbType, staged: Path, destination: Path
) -> None:
    """Beside `staged`, unless `destination` has a style that the user saved."""
    existing = destination.with_suffix(".qml")
    if existing.is_file() and OUR_STYLE.encode() not in existing.read_bytes():
        return
    layer, document = QgsMemoryProviderUtils.createMemoryLayer("", fields, kind), QDomDocument()
    style(layer)
    layer.exportNamedStyle(document, categories=_KEPT)
    staged.with_suffix(".qml").write_text(document.toString() + OUR_STYLE, encoding="utf-8")


def store_style(style: Style, uri: str) -> None:
    """Inside a GeoPackage of several layers, to all of which a .qml file would apply."""
    layer = QgsVectorLayer(uri, "", "ogr", QgsVectorLayer.LayerOptions(loadDefaultStyle=False))
    related, _, _, descriptions, _ = layer.listStylesInDatabase()
    if set(descriptions[: max(related, 0)]) <= {OURS}:  # or the user has saved one
        style(layer)
        save_as_default_style(layer, "Spectravox", OURS, _KEPT)


def save_as_default_style(
    layer: QgsVectorLayer,
    name: str,
    description: str = "",
    parts: QgsMapLayer.StyleCategory = _PARTS.AllStyleCategories,
) -> None:
    """In its GeoPackage. QGIS 3.44 has a new method for that, and deprecates the old one."""
    method = "saveStyleToDatabase" + ("V2" if Qgis.versionInt() >= 34400 else "")
    getattr(layer, method)(name, description, True, "", parts)


def style_sample(layer: QgsVectorLayer, classes: Sequence[LandClass]) -> None:
    """Rings that leave the pixel visible, and a form and table that do not give the class away."""
    is_blank = f"coalesce(trim(\"{LABEL_FIELD}\"), '') = ''"
    waiting, done = (tr("To label"), is_blank, "#ffd800"), (tr("Labelled"), "ELSE", "#00e5ff")
    in_vain = tr("Cannot tell"), f"trim(\"{LABEL_FIELD}\") = '{CANNOT_TELL}'", "#ff7a1a"
    draw_by_rules(layer, _ring, waiting, in_vain, done)

    names = [*possible_names(classes), tr("another class"), CANNOT_TELL]
    _list_labels(layer, {name: name for name in names})
    hidden = {*DESIGN_FIELDS, CORRECTED_FIELD}.intersection(layer.fields().names())
    for name in hidden:
        layer.setEditorWidgetSetup(
            layer.fields().lookupField(name), QgsEditorWidgetSetup("Hidden", {})
        )
    table = layer.attributeTableConfig()
    for index, column in enumerate(table.columns()):
        if column.name in hidden:
            table.setColumnHidden(index, True)
    layer.setAttributeTableConfig(table)


def label_choices(layer: QgsVectorLayer) -> dict[str, str]:
    """The labels that a sample's form lists, by their titles there."""
    setup = layer.editorWidgetSetup(layer.fields().lookupField(LABEL_FIELD))
    return {title: str(label) for label, title in value_map(setup) if label and label != _NULL}


def offer_labels(layer: QgsVectorLayer, labels: Sequence[str]) -> None:
    """Add those that it lacks to the list in a sample's form."""
    choices = label_choices(layer)
    if lacking := {label: label for label in labels if label not in choices.values()}:
        _list_labels(layer, choices | lacking)


def _list_labels(layer: QgsVectorLayer, choices: Mapping[str, str]) -> None:
    listed = [{"": _NULL}, *({title: label} for title, label in choices.items())]
    setup = QgsEditorWidgetSetup("ValueMap", {"map": listed})
    layer.setEditorWidgetSetup(layer.fields().lookupField(LABEL_FIELD), setup)


def style_patches(layer: QgsVectorLayer, classes: Sequence[LandClass]) -> None:
    """In the map's colours. A hairline of the same colour hides the seams between neighbours."""
    categories = []
    for entry in classes:
        look = {"color": entry.colour, "outline_color": entry.colour, "outline_width": "0"}
        symbol = QgsFillSymbol.createSimple(look)
        categories.append(QgsRendererCategory(entry.code, symbol, entry.name))
    layer.setRenderer(QgsCategorizedSymbolRenderer("code", categories))


def style_audit(layer: QgsVectorLayer) -> None:
    rules = (
        (tr("Suspect"), '"suspicion" >= 0.5', "#d7301f"),
        (tr("Doubtful"), '"suspicion" >= 0.2 AND "suspicion" < 0.5', "#fdae61"),
        (tr("Sound"), '"suspicion" < 0.2', "#4393c3"),
        (tr("Not judged"), "ELSE", "#b0b0b0"),
    )
    if QgsSymbol.defaultSymbol(layer.geometryType()):  # a table has none
        draw_by_rules(layer, partial(translucent, layer, 0.7), *rules)


def draw_by_rules(
    layer: QgsVectorLayer, symbol: Callable[..., QgsSymbol], *rules: tuple[str, ...]
) -> None:
    """Each rule is a title, an expression, and the arguments of its `symbol`."""
    root = QgsRuleBasedRenderer.Rule(None)
    for title, rule, *look in rules:
        root.appendChild(QgsRuleBasedRenderer.Rule(symbol(*look), filterExp=rule, label=title))
    layer.setRenderer(QgsRuleBasedRenderer(root))


def translucent(layer: QgsVectorLayer, opacity: float, colour: str) -> QgsSymbol:
    symbol = QgsSymbol.defaultSymbol(layer.geometryType())
    symbol.setColor(QColor(colour))
    symbol.setOpacity(opacity)
    return symbol


def _ring(colour: str) -> QgsSymbol:
    ring = {"style": "no", "color": "0,0,0,0", "size": "3.4"}
    symbol = QgsMarkerSymbol.createSimple(ring | {"outline_width": "0.9"})
    inner = QgsMarkerSymbol.createSimple(ring | {"outline_color": colour, "outline_width": "0.5"})
    symbol.appendSymbolLayer(inner.symbolLayer(0).clone())
    return symbol
