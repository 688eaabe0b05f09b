"""Gets each label onto the disk, or says what stands in the way."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from qgis.core import (
    Qgis,
    QgsDataProvider,
    QgsMapLayerStyle,
    QgsProcessingUtils,
    QgsVectorFileWriter,
    QgsVectorLayer,
)

from ...algorithms.bridge.rasters import layer_file
from ...algorithms.bridge.vector_styles import store_style
from ...algorithms.common.errors import UserError
from ...algorithms.common.i18n import tr
from ...algorithms.core.assessment.records import LABEL_FIELD
from ...algorithms.raster.output.layer_files import unused_name
from .points import SamplePoint, as_point


class Obstacle(NamedTuple):
    message: str
    remedy: str = ""  # "save_as", "commit", "unfilter" or "retry"


def find_obstacle(layer: QgsVectorLayer) -> Obstacle | None:
    path = layer_file(layer)
    can_change = Qgis.VectorProviderCapability.ChangeAttributeValues
    if layer.isEditable():
        return Obstacle(tr("The sample is in edit mode, where labels are not yet safe."), "commit")
    if layer.subsetString():
        message = tr("The sample has a filter, which leaves points out and may tell their class.")
        return Obstacle(message, "unfilter")
    # Not `isTemporary`, which goes for the system's whole folder: QGIS deletes only its own.
    if layer.providerType() == "memory" or (
        Path(QgsProcessingUtils.tempFolder()) in Path(path).parents
    ):
        message = tr("The sample is a temporary layer, so its labels would be lost with QGIS.")
        return Obstacle(message, "save_as")
    if path and not path.startswith("/vsi") and not Path(path).exists():
        message = tr("The sample's file {name} is no longer there.")
        return Obstacle(message.format(name=Path(path).name), "retry")
    if layer.readOnly() or not layer.dataProvider().capabilities() & can_change:
        return Obstacle(tr("The sample is read-only: label a copy of it."), "save_as")
    return None


def write_label(layer: QgsVectorLayer, point: SamplePoint, label: str) -> None:
    """Past the layer's edit buffer, which a crash would lose. Raises unless it reads back."""
    stored = _stored(layer, point)
    if stored is None or stored.place != point.place:
        raise _not_saved(tr("the point has changed in its file"))
    provider = layer.dataProvider()
    index = provider.fields().lookupField(LABEL_FIELD)
    provider.clearErrors()
    is_written = provider.changeAttributeValues({point.key: {index: label}})
    if not is_written or provider.hasErrors():
        raise _not_saved(" ".join(provider.errors()[:1]) or tr("the file cannot be written"))
    if (read := _stored(layer, point)) is None or read.label != label:
        provider.changeAttributeValues({point.key: {index: stored.label or None}})
        raise _not_saved(tr("the field “label” cannot hold “{name}”").format(name=label))


def commit_edits(layer: QgsVectorLayer) -> None:
    if not layer.commitChanges():
        raise UserError(" ".join(" ".join(layer.commitErrors()).split()))


def move_to_file(layer: QgsVectorLayer, path: str) -> None:
    """The layer then shows that GeoPackage. Whatever was in it stays."""
    options, name = QgsVectorFileWriter.SaveVectorOptions(), unused_name(path)
    options.driverName, options.layerName = "GPKG", name or Path(path).stem
    if Path(path).exists():
        options.actionOnExistingFile = (
            QgsVectorFileWriter.ActionOnExistingFile.CreateOrOverwriteLayer
        )
    if layer.fields().lookupField("fid") >= 0:  # merged samples repeat its values
        options.layerOptions = ["FID=row_id"]
    error, reason, *_ = QgsVectorFileWriter.writeAsVectorFormatV3(
        layer, path, layer.transformContext(), options
    )
    if error != QgsVectorFileWriter.WriterError.NoError:
        message = tr("The sample was not saved as {name}: {reason}")
        raise UserError(message.format(name=Path(path).name, reason=reason))
    uri, style = f"{path}|layername={options.layerName}", QgsMapLayerStyle()
    layer.setReadOnly(False)
    style.readFromLayer(layer)
    store_style(style.writeToLayer, uri)
    layer.setDataSource(uri, layer.name(), "ogr", QgsDataProvider.ProviderOptions())
    style.writeToLayer(layer)
    layer.project().setDirty(True)


def _stored(layer: QgsVectorLayer, point: SamplePoint) -> SamplePoint | None:
    feature = layer.getFeature(point.key)
    return None if feature.geometry().isEmpty() else as_point(feature)


def _not_saved(reason: str) -> UserError:
    return UserError(tr("The label was not saved: {reason}.").format(reason=reason.rstrip(". ")))
