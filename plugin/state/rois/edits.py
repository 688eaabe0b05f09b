"""Changes to a layer of ROIs or corrections. Each is one step, which Undo reverts."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsFeatureRenderer,
    QgsFeatureRequest,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsProject,
    QgsRendererCategory,
    QgsVectorFileWriter,
    QgsVectorLayer,
    QgsVectorLayerUtils,
)
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QMetaType
from qgis.PyQt.QtGui import QColor

from ....algorithms.bridge.rasters import layer_file
from ....algorithms.bridge.rois import as_label, visible_colour
from ....algorithms.bridge.vector_styles import save_as_default_style, translucent
from ....algorithms.common.errors import UserError
from ....algorithms.common.feedback import Feedback
from ....algorithms.common.i18n import tr
from ....algorithms.core.classes.legend import Label, LandClass, label_key
from ....algorithms.raster.gdal_calls import writing
from ....algorithms.raster.labels.rois import FROM_SELECTION, SOURCE_FIELD
from ....algorithms.raster.output.layer_files import stage_layer, unused_name
from ....algorithms.raster.output.staging import Staging
from ....algorithms.raster.vectors.layer import LayerPlace
from ..qt_versions import QUndoCommand

CLASS_FIELD = "class"
_MADE_HERE = "spectravox/training"
# An undo stack keeps only the C++ half of a command alive.
_changes: list[QUndoCommand] = []


def add_new_layer(
    project: QgsProject,
    path: str,
    crs: QgsCoordinateReferenceSystem,
    text_fields: Sequence[str],
    renderer: QgsFeatureRenderer,
) -> QgsVectorLayer:
    """An empty one, beside any others in that GeoPackage. The project's files are refused."""
    fields, options = QgsFields(), QgsVectorFileWriter.SaveVectorOptions()
    for name in text_fields:
        fields.append(QgsField(name, QMetaType.Type.QString))
    in_use = [layer_file(layer) for layer in project.mapLayers().values()]
    with Staging(in_use, Feedback()) as staging, writing(Path(path).name):
        staging.check(path, ".gpkg")
        target = stage_layer(staging, LayerPlace(path, unused_name(path)), has_geometry=True)
        options.driverName, options.layerName = "GPKG", target.name
        staged, kind = str(target.path), Qgis.WkbType.MultiPolygon
        writer = QgsVectorFileWriter.create(
            staged, fields, kind, crs, QgsCoordinateTransformContext(), options
        )
        if writer.hasError():
            raise RuntimeError(writer.errorMessage())
        del writer
    layer = QgsVectorLayer(target.uri, target.name)
    layer.setRenderer(renderer)
    layer.setCustomProperty(_MADE_HERE, True)
    keep_style(layer)
    project.addMapLayer(layer, False)
    project.layerTreeRoot().insertLayer(0, layer)
    return layer


def keep_style(layer: QgsVectorLayer) -> None:
    """In the file, if the panel made it, so that the colours reach other projects and servers."""
    if layer.customProperty(_MADE_HERE):
        save_as_default_style(layer, "default")


def can_edit(layer: QgsVectorLayer | None) -> bool:
    return layer is not None and layer.supportsEditing() and not layer.readOnly()


def takes_polygons(layer: QgsVectorLayer | None) -> bool:
    return (
        layer is not None and can_edit(layer) and layer.geometryType() == Qgis.GeometryType.Polygon
    )


@contextmanager
def one_step(layer: QgsVectorLayer, title: str) -> Iterator[None]:
    check(layer, layer.isEditable() or layer.startEditing())
    layer.beginEditCommand(title)
    try:
        yield
    except UserError:
        layer.destroyEditCommand()
        raise
    layer.endEditCommand()
    layer.triggerRepaint()


def add_polygons(
    layer: QgsVectorLayer,
    field: str,
    label: str,
    polygons: Sequence[QgsGeometry],
    from_selection: bool = False,
) -> None:
    """Inside `one_step`. `field` is empty in a layer of one class."""
    if from_selection and layer.fields().lookupField(SOURCE_FIELD) < 0:
        layer.addAttribute(QgsField(SOURCE_FIELD, QMetaType.Type.QString, len=16))
    values = {field: field_value(layer, field, label)} if field else {}
    add_features(
        layer, values | ({SOURCE_FIELD: FROM_SELECTION} if from_selection else {}), polygons
    )


def add_features(
    layer: QgsVectorLayer, values: Mapping[str, Label], polygons: Sequence[QgsGeometry]
) -> None:
    """Inside `one_step`. `values` are by field."""
    attributes = {layer.fields().lookupField(name): value for name, value in values.items()}
    entries = [
        QgsVectorLayerUtils.QgsFeatureData(part, attributes)
        for polygon in polygons
        for part in polygon.coerceToType(layer.wkbType())
    ]
    check(layer, -1 not in attributes)
    check(layer, layer.addFeatures(QgsVectorLayerUtils.createFeatures(layer, entries)))


def features_of_class(layer: QgsVectorLayer, field: str, label: str) -> list[int]:
    """In every spelling."""
    labels = _labels(layer, layer.fields().lookupField(field))
    return [feature_id for feature_id, own in labels if label_key(own) == label_key(label)]


def relabel(layer: QgsVectorLayer, field: str, feature_ids: Sequence[int], label: str) -> None:
    """Inside `one_step`."""
    index, value = layer.fields().lookupField(field), field_value(layer, field, label)
    for feature_id in feature_ids:
        check(layer, layer.changeAttributeValue(feature_id, index, value))


def restyle(layer: QgsVectorLayer, field: str, classes: Sequence[LandClass]) -> None:
    """Inside `one_step`."""
    before, after = layer.renderer().clone(), class_renderer(layer, field, classes)
    undoably(
        layer, lambda: layer.setRenderer(after.clone()), lambda: layer.setRenderer(before.clone())
    )


def undoably(layer: QgsVectorLayer, do: Callable[[], None], undo: Callable[[], None]) -> None:
    """Inside `one_step`: a change that QGIS would not undo, such as one of style."""
    change = _Change(do, undo)
    layer.undoStack().push(change)
    _changes[:] = [*(older for older in _changes if not sip.isdeleted(older)), change]


def check(layer: QgsVectorLayer, has_worked: bool) -> None:
    if not has_worked:
        message = tr("{name} cannot be edited in this way: save it as a GeoPackage, and use that.")
        raise UserError(message.format(name=layer.name()))


def class_renderer(
    layer: QgsVectorLayer, field: str, classes: Sequence[LandClass]
) -> QgsCategorizedSymbolRenderer:
    """Symbols that the analyst has designed keep all but their colour."""
    index, before = layer.fields().lookupField(field), layer.renderer()
    symbols, grey = {}, partial(translucent, layer, 0.6, "#b0b0b0")
    if (
        isinstance(before, QgsCategorizedSymbolRenderer)
        and before.classAttribute().strip('"') == field
    ):
        symbols = {label_key(as_label(c.value())): c.symbol().clone() for c in before.categories()}
    spellings = {label for _, label in _labels(layer, index)}
    categories = []
    for entry in classes:
        key = label_key(entry.label)
        symbol = symbols.get(key) or grey()
        if visible_colour(symbol) != entry.colour:
            symbol.setColor(QColor(entry.colour))
        own = field_value(layer, field, entry.label)
        others = [label for label in spellings - {own} if label_key(label) == key]
        categories += [
            QgsRendererCategory(value, symbol.clone(), entry.name) for value in (own, *others)
        ]
    categories.append(QgsRendererCategory(None, grey(), tr("other")))
    return QgsCategorizedSymbolRenderer(field, categories)


def field_value(layer: QgsVectorLayer, field: str, label: str) -> Label:
    try:
        return as_label(layer.fields().field(field).convertCompatible(label))
    except (KeyError, ValueError) as error:
        raise UserError(
            tr("The field “{field}” cannot hold “{name}”: choose another class or field.").format(
                field=field, name=label
            )
        ) from error


class _Change(QUndoCommand):
    def __init__(self, do: Callable[[], None], undo: Callable[[], None]) -> None:
        super().__init__()
        self._do, self._undo = do, undo

    def redo(self) -> None:
        self._do()

    def undo(self) -> None:
        self._undo()


def _labels(layer: QgsVectorLayer, index: int) -> Iterator[tuple[int, Label]]:
    request = (
        QgsFeatureRequest()
        .setSubsetOfAttributes([index])
        .setFlags(Qgis.FeatureRequestFlag.NoGeometry | Qgis.FeatureRequestFlag.SubsetOfAttributes)
    )
    return ((feature.id(), as_label(feature[index])) for feature in layer.getFeatures(request))
