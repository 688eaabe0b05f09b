"""Makes a stack of band files in the background, and then shows it in natural colour."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from qgis.core import QgsRasterLayer

from ...algorithms.raster.products.band_stack import write_stack
from .space.colours import SceneColours
from .space.space_state import SpaceState
from .space.subject import Subject


class Stacks:
    def __init__(
        self, state: SpaceState, colours: SceneColours, warn: Callable[[str], None]
    ) -> None:
        self._state, self._colours, self._runner = state, colours, state.tasks.new_runner(warn)
        self._unstyled = ""  # a layer's id
        state.subject.watch(self._style)

    def add(self, paths: Sequence[str], output: str) -> None:
        self._runner.submit(partial(write_stack, paths, output), lambda _: self._open(output))

    def _open(self, path: str) -> None:
        project, layer = self._state.project, QgsRasterLayer(path, Path(path).stem)
        project.addMapLayer(layer, False)
        project.layerTreeRoot().insertLayer(0, layer)
        self._unstyled = layer.id()
        self._state.layers.choose_raster(layer)

    def _style(self, subject: Subject | None) -> None:
        if subject and self._unstyled == self._state.settings.value.raster_id:
            self._unstyled = ""
            self._colours.apply_preset("natural")
