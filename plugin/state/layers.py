"""Keeps the panel's layers in step with the project, and notices when their content changes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from qgis.core import QgsMapLayer, QgsProject, QgsRasterLayer, QgsVectorLayer

from .connections import Connections
from .events import Observable
from .guess import is_scene, likeliest_field, likeliest_rois
from .settings import Settings


class Layers:
    def __init__(
        self, project: QgsProject, settings: Observable[Settings], on_edit: Callable[[], None]
    ) -> None:
        self._project, self._settings, self._on_edit = project, settings, on_edit
        self._watched: tuple[str, ...] = ()
        self._to_project, self._to_layers = Connections(), Connections()
        self._to_project.add(project.layersAdded, self._fill_in)
        self._to_project.add(project.layersRemoved, self._fill_in)
        settings.watch(self._watch_layers)
        self._fill_in()

    @property
    def raster(self) -> QgsRasterLayer | None:
        return self._project.mapLayer(self._settings.value.raster_id)

    @property
    def classes(self) -> QgsVectorLayer | None:
        return self._project.mapLayer(self._settings.value.classes_id)

    def follow(self, active: QgsMapLayer | None) -> None:
        """Show the active layer, if it is a scene. A class map, with its one band, is not."""
        if is_scene(active):
            self.choose_raster(active)

    def choose_raster(self, layer: QgsMapLayer | None) -> None:
        settings = self._settings.value
        if layer and layer.id() != settings.raster_id:
            self._apply(replace(settings, raster_id=layer.id()))

    def choose_classes(self, layer: QgsMapLayer | None) -> None:
        field = likeliest_field(layer)[0] if isinstance(layer, QgsVectorLayer) else ""
        identifier = layer.id() if layer else ""
        self._apply(
            replace(self._settings.value, classes_id=identifier, field=field, classes_chosen=True)
        )

    def choose_field(self, field: str) -> None:
        self._apply(replace(self._settings.value, field=field, classes_chosen=True))

    def close(self) -> None:
        self._to_project.clear()
        self._to_layers.clear()

    def _fill_in(self, *_: object) -> None:
        self._apply(self._settings.value)

    def _apply(self, settings: Settings) -> None:
        """Adopt `settings`, with a guess in place of each layer that is missing."""
        in_tree = self._project.layerTreeRoot().layerOrder()
        layers = [*filter(None, in_tree), *self._project.mapLayers().values()]
        layers = [layer for layer in dict.fromkeys(layers) if self._project.mapLayer(layer.id())]
        raster = self._project.mapLayer(settings.raster_id) or next(filter(is_scene, layers), None)
        settings = replace(settings, raster_id=raster.id() if raster else "")
        is_gone = settings.classes_id and not self._project.mapLayer(settings.classes_id)
        if is_gone or not settings.classes_chosen:
            rois = likeliest_rois(layers, raster) if raster else None
            identifier, field = (rois[0].id(), rois[1]) if rois else ("", "")
            settings = replace(settings, classes_id=identifier, field=field, classes_chosen=False)
        if settings != self._settings.value:
            self._settings.set(settings)

    def _watch_layers(self, settings: Settings) -> None:
        if self._watched == (settings.raster_id, settings.classes_id):
            return
        self._watched = settings.raster_id, settings.classes_id
        self._to_layers.clear()
        for layer in filter(None, (self.raster, self.classes)):
            signals = [
                layer.dataChanged,
                layer.crsChanged,
                layer.rendererChanged,
                layer.styleChanged,
            ]
            if isinstance(layer, QgsVectorLayer):
                signals += [layer.layerModified, layer.afterRollBack, layer.subsetStringChanged]
                signals += [layer.updatedFields, layer.afterCommitChanges]
            for signal in signals:
                self._to_layers.add(signal, self._on_edit)
