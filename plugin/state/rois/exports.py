"""Turns the selection into something that lasts: a mask raster, ROIs or a correction."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from qgis.core import QgsPalettedRasterRenderer, QgsRasterLayer

from ....algorithms.bridge.features import as_geometry
from ....algorithms.bridge.open_layers import refresh_open_layers
from ....algorithms.bridge.rasters import layer_file
from ....algorithms.common.i18n import tr
from ....algorithms.raster.featurespace.selection_map import (
    all_patches,
    largest_patches,
    write_selection_mask,
)
from ....algorithms.raster.output.staging import Staging
from ....algorithms.raster.output.writer import stage_raster
from ..corrections.corrections import Corrections
from ..layers import LayersSnapshot
from ..signals import Observable
from ..space.space_state import SpaceState
from ..space.subject import ENGINE
from ..tasks.runner import TaskFeedback
from .class_editor import ClassEditor
from .edits import takes_polygons


class Export(NamedTuple):
    name: str  # of the file or the class
    start: Callable[[], None]


class Exports:
    """Each is wanted, so they wait for each other, where other work cancels the request before."""

    def __init__(
        self,
        state: SpaceState,
        editor: ClassEditor,
        tell: Callable[[str], None],
        warn: Callable[[str], None],
    ) -> None:
        self._state, self._editor, self._tell, self._warn = state, editor, tell, warn
        self.queue: Observable[tuple[Export, ...]] = Observable(())  # the first is under way
        self.runner = state.tasks.new_runner(warn)
        self.runner.busy.watch(self._start_next_if_idle)

    @property
    def can_add_rois(self) -> bool:
        layers = self._state.layers
        return any(map(takes_polygons, [layers.rois, *layers.class_layers]))

    def save_mask(self, path: str) -> None:
        """Write it at full size, and add it to the project."""
        state = self._state
        analysis, selection = state.analysis, state.usable_selection
        if not (analysis and selection):
            return
        classes = state.layers.classes
        inputs = [*analysis.image.files, *([] if classes is None else [layer_file(classes)])]

        def write(feedback: TaskFeedback) -> None:
            with Staging(inputs, feedback, analysis.image.stamps) as staging:
                target = stage_raster(staging, path)
                write_selection_mask(analysis.image, selection, target, ENGINE, feedback)

        def show(_: None) -> None:
            refresh_open_layers(state.project, [path])
            state.project.addMapLayer(_mask_layer(path))

        self._add(Export(Path(path).name, lambda: self.runner.submit(write, show)))

    def add_rois(self, label: str) -> None:
        """Add its largest patches to the ROI layer, as one step that can be undone."""
        state = self._state
        analysis, selection = state.analysis, state.usable_selection
        if not (analysis and selection):
            return
        image, layers = analysis.image, state.settings.value.sources

        def are_layers_the_same() -> bool:
            raster = state.layers.raster
            is_usable = raster is not None and raster.isValid()
            return is_usable and state.settings.value.sources == layers

        def start() -> None:
            # The analysis's labels may be thinned, or lack what the export before has added.
            inputs = state.layers.snapshot() if are_layers_the_same() else None
            self.runner.submit(lambda feedback: trace(inputs, feedback) if inputs else None, add)

        def trace(inputs: LayersSnapshot, feedback: TaskFeedback) -> list[bytes]:
            labels, _ = inputs.open_labels(image, feedback)
            return largest_patches(image, selection, labels, ENGINE, feedback)

        def add(patches: list[bytes] | None) -> None:
            raster = state.layers.raster
            if patches is None or raster is None or not are_layers_the_same():
                message = tr("Nothing was added as {name}, because the panel's layers changed.")
                self._warn(message.format(name=label))
            elif not patches:
                self._warn(tr("The selection has no pixel outside the existing ROIs."))
            elif self._editor.add_polygons(
                label, list(map(as_geometry, patches)), raster.crs(), True
            ):
                message = tr("Polygons added as {name}: {count}. Undo removes them.")
                self._tell(message.format(count=len(patches), name=label))

        self._add(Export(label, start))

    def add_correction(self, corrections: Corrections) -> None:
        """All of its pixels, as one step that can be undone."""
        state, add = self._state, corrections.adder()
        analysis, selection, raster = state.analysis, state.usable_selection, state.layers.raster
        if not (analysis and selection and raster):
            return
        trace, crs = partial(all_patches, analysis.image, selection, ENGINE), raster.crs()

        def finish(patches: list[bytes]) -> None:
            if not patches:
                self._warn(tr("The selection has no pixel."))
                return
            add(list(map(as_geometry, patches)), crs)
            if state.selection.value is selection:  # its highlight would hide the preview
                state.selection.set(None)

        self._add(Export(corrections.target.value, lambda: self.runner.submit(trace, finish)))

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


def _mask_layer(path: str) -> QgsRasterLayer:
    """With only the selected pixels drawn, so that it does not hide the image."""
    layer = QgsRasterLayer(path, Path(path).stem)
    selected = [entry for entry in layer.renderer().classes() if entry.value]
    layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, selected))
    return layer
