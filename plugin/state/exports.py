"""Turns the selection into something that lasts: a mask raster, or ROIs."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsCoordinateTransform,
    QgsField,
    QgsGeometry,
    QgsPalettedRasterRenderer,
    QgsRasterLayer,
    QgsVectorLayer,
    QgsVectorLayerUtils,
)
from qgis.PyQt.QtCore import QMetaType

from ...algorithms.bridge.rasters import layer_file
from ...algorithms.core.errors import UserError
from ...algorithms.core.i18n import tr
from ...algorithms.raster.rois import FROM_SELECTION, SOURCE_FIELD
from ...algorithms.raster.selection_map import MAX_POLYGONS, largest_patches, write_selection_mask
from ...algorithms.raster.staging import Staging
from ...algorithms.raster.writer import stage_raster
from .analysis import ENGINE
from .explorer import Explorer
from .lane import Ticket


class Exports:
    def __init__(self, explorer: Explorer, tell: Callable[[str], None]) -> None:
        self._explorer, self._tell = explorer, tell
        self.lane = explorer.new_lane()

    @property
    def can_add_rois(self) -> bool:
        rois = self._explorer.layers.rois
        return (
            rois is not None
            and rois.geometryType() == Qgis.GeometryType.Polygon
            and rois.supportsEditing()
            and not rois.readOnly()
        )

    def save_mask(self, path: str) -> None:
        """Write it at full size, and add it to the project."""
        explorer = self._explorer
        analysis, selection = explorer.analysis, explorer.usable_selection
        if not (analysis and selection):
            return
        classes = explorer.layers.classes
        inputs = [*analysis.image.files, *([] if classes is None else [layer_file(classes)])]

        def write(ticket: Ticket) -> None:
            with Staging(inputs, ticket) as staging:
                write_selection_mask(
                    analysis.image, selection, stage_raster(staging, path), ENGINE, ticket
                )

        self.lane.submit(write, lambda _: explorer.project.addMapLayer(_mask_layer(path)))

    def add_rois(self, label: str) -> None:
        """Add its largest patches to the ROI layer, as one step that can be undone."""
        explorer = self._explorer
        analysis, selection, settings = (
            explorer.analysis,
            explorer.usable_selection,
            explorer.settings.value,
        )
        if not (analysis and selection):
            return

        def add(patches: list[bytes]) -> None:
            rois, raster = map(explorer.project.mapLayer, (settings.classes_id, settings.raster_id))
            if rois is None or raster is None:  # removed in the meantime
                return
            transform = QgsCoordinateTransform(raster.crs(), rois.crs(), explorer.project)
            try:
                _add_polygons(rois, settings.field, label, patches, transform)
            except UserError as refusal:
                explorer.message.set(str(refusal))
            else:
                self._announce(len(patches), label)

        self.lane.submit(
            lambda ticket: largest_patches(
                analysis.image, selection, analysis.labels, ENGINE, ticket
            ),
            add,
        )

    def _announce(self, count: int, label: str) -> None:
        if count == MAX_POLYGONS:
            message = tr(
                "The selection's {count} largest patches were added as {name}. Undo removes them."
            )
        else:
            message = tr("Polygons added as {name}: {count}. Undo removes them.")
        self._tell(message.format(count=count, name=label))


def _mask_layer(path: str) -> QgsRasterLayer:
    """With only the selected pixels drawn, so that it does not hide the image."""
    layer = QgsRasterLayer(path, Path(path).stem)
    selected = [entry for entry in layer.renderer().classes() if entry.value]
    layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, selected))
    return layer


def _add_polygons(
    layer: QgsVectorLayer,
    field: str,
    label: str,
    patches: list[bytes],
    transform: QgsCoordinateTransform,
) -> None:
    if not patches:
        raise UserError(tr("The selection has no pixel outside the existing ROIs."))
    class_index = layer.fields().lookupField(field)
    try:
        value = layer.fields().at(class_index).convertCompatible(label)
    except (KeyError, ValueError) as error:
        raise UserError(
            tr("The field “{field}” cannot hold “{name}”: choose another class or field.").format(
                field=field, name=label
            )
        ) from error
    if not (layer.isEditable() or layer.startEditing()):
        raise _not_editable(layer)

    layer.beginEditCommand(tr("Add the selection as ROIs"))
    if layer.fields().lookupField(SOURCE_FIELD) < 0:
        layer.addAttribute(QgsField(SOURCE_FIELD, QMetaType.Type.QString, len=16))
    source_index = layer.fields().lookupField(SOURCE_FIELD)
    attributes = {layer.fields().lookupField(field): value, source_index: FROM_SELECTION}
    entries = []
    for wkb in patches:
        geometry = QgsGeometry()
        geometry.fromWkb(wkb)
        geometry.transform(transform)
        fitting = geometry.coerceToType(layer.wkbType())
        entries += [QgsVectorLayerUtils.QgsFeatureData(part, attributes) for part in fitting]
    if source_index < 0 or not layer.addFeatures(
        QgsVectorLayerUtils.createFeatures(layer, entries)
    ):
        layer.destroyEditCommand()
        raise _not_editable(layer)
    layer.endEditCommand()
    layer.triggerRepaint()


def _not_editable(layer: QgsVectorLayer) -> UserError:
    return UserError(
        tr("{name} cannot take new polygons: save it as a GeoPackage, and use that.").format(
            name=layer.name()
        )
    )
