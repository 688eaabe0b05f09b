"""Turns the selection into something that lasts: a mask raster, or ROIs."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from qgis.core import (
    QgsPalettedRasterRenderer,
    QgsRasterLayer,
)

from ...algorithms.bridge.geometries import from_wkb
from ...algorithms.bridge.rasters import layer_file
from ...algorithms.core.i18n import tr
from ...algorithms.raster.selection_map import MAX_POLYGONS, largest_patches, write_selection_mask
from ...algorithms.raster.staging import Staging
from ...algorithms.raster.writer import stage_raster
from .analysis import ENGINE
from .class_editor import ClassEditor
from .explorer import Explorer
from .lane import Ticket
from .roi_edits import takes_polygons


class Exports:
    def __init__(
        self, explorer: Explorer, editor: ClassEditor, tell: Callable[[str], None]
    ) -> None:
        self._explorer, self._editor, self._tell = explorer, editor, tell
        self.lane = explorer.new_lane()

    @property
    def can_add_rois(self) -> bool:
        layers = self._explorer.layers
        return any(map(takes_polygons, [layers.rois, *layers.class_layers]))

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
        analysis = explorer.analysis
        selection = explorer.usable_selection
        settings = explorer.settings.value
        if not (analysis and selection):
            return

        def add(patches: list[bytes]) -> None:
            raster, now = explorer.layers.raster, explorer.settings.value
            if raster is None or (now.raster_id, now.classes_id) != (
                settings.raster_id,
                settings.classes_id,
            ):
                return  # changed in the meantime
            if not patches:
                explorer.message.set(tr("The selection has no pixel outside the existing ROIs."))
            elif self._editor.add_polygons(label, list(map(from_wkb, patches)), raster.crs(), True):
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
