"""Turns the selection into something that lasts: a mask raster, or ROIs."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from qgis.core import (
    QgsPalettedRasterRenderer,
    QgsRasterLayer,
)

from ...algorithms.bridge.geometries import from_wkb
from ...algorithms.bridge.open_layers import refresh_open_layers
from ...algorithms.bridge.rasters import layer_file
from ...algorithms.common.i18n import tr
from ...algorithms.raster.featurespace.selection_map import largest_patches, write_selection_mask
from ...algorithms.raster.output.staging import Staging
from ...algorithms.raster.output.writer import stage_raster
from .analysis import ENGINE
from .class_editor import ClassEditor
from .events import Observable
from .explorer import Explorer
from .lane import Ticket
from .picture import Inputs, open_labels
from .roi_edits import takes_polygons
from .settings import Settings


class Export(NamedTuple):
    name: str  # of the file or the class
    start: Callable[[], None]


class Exports:
    """Each is wanted, so they wait for each other, where other work cancels the request before."""

    def __init__(
        self,
        explorer: Explorer,
        editor: ClassEditor,
        tell: Callable[[str], None],
        warn: Callable[[str], None],
    ) -> None:
        self._explorer, self._editor, self._tell, self._warn = explorer, editor, tell, warn
        self.queue: Observable[tuple[Export, ...]] = Observable(())  # the first is under way
        self.lane = explorer.new_lane(warn)
        self.lane.busy.watch(self._start_next_if_idle)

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
            with Staging(inputs, ticket, analysis.image.stamps) as staging:
                write_selection_mask(
                    analysis.image, selection, stage_raster(staging, path), ENGINE, ticket
                )

        def start() -> None:
            self.lane.submit(write, show)

        def show(_: None) -> None:
            refresh_open_layers(explorer.project, [path])
            explorer.project.addMapLayer(_mask_layer(path))

        self._add(Export(Path(path).name, start))

    def add_rois(self, label: str) -> None:
        """Add its largest patches to the ROI layer, as one step that can be undone."""
        explorer = self._explorer
        analysis, selection = explorer.analysis, explorer.usable_selection
        if not (analysis and selection):
            return
        image, layers = analysis.image, _layers_in(explorer.settings.value)

        def are_layers_the_same() -> bool:
            raster = explorer.layers.raster
            is_usable = raster is not None and raster.isValid()
            return is_usable and _layers_in(explorer.settings.value) == layers

        def start() -> None:
            # The picture's labels may be thinned, or lack what the export before has added.
            inputs = explorer.layers.snapshot() if are_layers_the_same() else None
            self.lane.submit(lambda ticket: trace(inputs, ticket) if inputs else None, add)

        def trace(inputs: Inputs, ticket: Ticket) -> list[bytes]:
            labels, _ = open_labels(inputs, image, ticket)
            return largest_patches(image, selection, labels, ENGINE, ticket)

        def add(patches: list[bytes] | None) -> None:
            raster = explorer.layers.raster
            if patches is None or raster is None or not are_layers_the_same():
                message = tr("Nothing was added as {name}, because the panel's layers changed.")
                self._warn(message.format(name=label))
            elif not patches:
                self._warn(tr("The selection has no pixel outside the existing ROIs."))
            elif self._editor.add_polygons(label, list(map(from_wkb, patches)), raster.crs(), True):
                message = tr("Polygons added as {name}: {count}. Undo removes them.")
                self._tell(message.format(count=len(patches), name=label))

        self._add(Export(label, start))

    def close(self) -> None:
        if names := ", ".join(export.name for export in self.queue.value):
            message = tr("The selection was not saved as {names}, because the panel was unloaded.")
            self._warn(message.format(names=names))
        self.queue.set(())

    def _add(self, export: Export) -> None:
        self.queue.set((*self.queue.value, export))
        if len(self.queue.value) == 1:
            export.start()

    def _start_next_if_idle(self, busy: bool) -> None:
        if busy:
            return
        self.queue.set(self.queue.value[1:])
        if self.queue.value:
            self.queue.value[0].start()


def _layers_in(settings: Settings) -> tuple[object, ...]:
    return settings.raster_id, settings.classes_id, settings.field, settings.class_layer_ids


def _mask_layer(path: str) -> QgsRasterLayer:
    """With only the selected pixels drawn, so that it does not hide the image."""
    layer = QgsRasterLayer(path, Path(path).stem)
    selected = [entry for entry in layer.renderer().classes() if entry.value]
    layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, selected))
    return layer
