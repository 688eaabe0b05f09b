"""Keeps the panel's layers in step with the project, and notices when their content changes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from qgis.core import QgsMapLayer, QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import QObject, pyqtSignal

from ...algorithms.bridge.features import LayerSnapshot
from ...algorithms.bridge.rasters import label_raster_request, raster_request
from ...algorithms.common.errors import UserError
from ...algorithms.common.i18n import tr
from ...algorithms.raster.image.image import Image, ImageRequest
from ...algorithms.raster.labels.labels import LabelRequest, Labels
from ...algorithms.raster.labels.roi_layers import ClassLayers, RoiLayer
from .layer_detection import is_result, is_scene, lies_on, likeliest_classes, likeliest_field
from .rois.edits import keep_style
from .settings import Settings
from .signals import Connections, Observable
from .tasks.runner import TaskFeedback

_FEW_FEATURES = 20

Origin = tuple[str, int]  # the ids of an ROI's layer and feature


@dataclass(frozen=True)
class LayersSnapshot:
    """For background work. A revision changes whenever the layer's content may have."""

    image: ImageRequest
    image_revision: int
    labels: LabelRequest | None
    labels_revision: int
    notes: tuple[str, ...] = ()

    def open_labels(self, image: Image, feedback: TaskFeedback) -> tuple[Labels | None, list[str]]:
        """With their warnings, or without them and with the reason."""
        own = TaskFeedback(feedback)
        try:
            return self.labels.open(image.grid, own) if self.labels else None, own.warnings
        except UserError as refusal:
            if getattr(self.labels, "origins", None) == []:  # a new layer is no fault
                return None, []
            return None, [str(refusal)]


class Layers(QObject):
    edited, features_selected = pyqtSignal(), pyqtSignal()

    def __init__(self, project: QgsProject, settings: Observable[Settings]) -> None:
        super().__init__()
        self._project, self._settings = project, settings
        self._watched: object = None
        self._image_revision = self._labels_revision = 0
        self._to_project, self._to_layers, self._to_active = (Connections() for _ in range(3))
        self._to_project.add(self._detect_missing, project.layersAdded, project.layersRemoved)
        self._to_project.add(self._hide_preview_over_results, project.layersAdded)
        settings.watch(self._watch_layers)

    @property
    def raster(self) -> QgsRasterLayer | None:
        return self._project.mapLayer(self._settings.value.raster_id)

    @property
    def classes(self) -> QgsVectorLayer | QgsRasterLayer | None:
        return self._project.mapLayer(self._settings.value.classes_id)

    @property
    def rois(self) -> QgsVectorLayer | None:
        return self.classes if isinstance(self.classes, QgsVectorLayer) else None

    @property
    def class_layers(self) -> list[QgsVectorLayer]:
        layers = map(self._project.mapLayer, self._settings.value.class_layer_ids)
        return [layer for layer in layers if isinstance(layer, QgsVectorLayer)]

    def toggle_class_layer(self, identifier: str) -> None:
        chosen = self._settings.value.class_layer_ids
        kept = tuple(key for key in (*chosen, identifier) if key != identifier or key not in chosen)
        self._choose(class_layer_ids=kept, classes_id="", field="", classes_chosen=bool(kept))

    def follow(self, active: QgsMapLayer | None) -> None:
        """Show the active layer, if it is a scene. A class map, with its one band, is not."""
        if is_scene(active) and not self._settings.value.pinned:
            self.choose_raster(active)
        self._to_active.clear()
        if isinstance(active, QgsVectorLayer):
            self._to_active.add(lambda: self._detect_while_new(active), active.layerModified)

    def choose_raster(self, layer: QgsMapLayer | None) -> None:
        if layer is not None and layer is not self.raster:
            settings = _with_raster(self._settings.value, layer.id())
            if self.classes is not None and not lies_on(self.classes, layer):
                settings = replace(settings, classes_chosen=False)
            self.adopt(settings)

    def choose_classes(self, layer: QgsMapLayer | None) -> None:
        key = "" if layer is None else layer.id()
        self._choose(
            classes_id=key, field="", class_layer_ids=(), classes_chosen=True, field_chosen=False
        )

    def choose_field(self, field: str) -> None:
        self._choose(field=field, classes_chosen=True, field_chosen=True)

    def adopt(self, settings: Settings) -> None:
        """Take `settings`, with the likeliest in place of each layer that is missing."""
        project = self._project
        top_first = [node.layerId() for node in project.layerTreeRoot().findLayers()]
        identifiers = dict.fromkeys([*top_first, *project.mapLayers()])
        layers = [layer for layer in map(project.mapLayer, identifiers) if layer is not None]
        raster = project.mapLayer(settings.raster_id)
        if not isinstance(raster, QgsRasterLayer):
            raster = next(filter(is_scene, layers), None)
            settings = replace(_with_raster(settings, raster.id() if raster else ""), pinned=False)
        present = tuple(
            key for key in settings.class_layer_ids if project.mapLayer(key) is not None
        )
        if present != settings.class_layer_ids:
            settings = replace(settings, class_layer_ids=present, classes_chosen=bool(present))
        is_gone = settings.classes_id and project.mapLayer(settings.classes_id) is None
        if is_gone or not settings.classes_chosen:
            key, field = likeliest_classes(layers, raster, settings.classes_id)
            settings = replace(settings, classes_id=key, field=field, classes_chosen=False)
        elif isinstance(rois := project.mapLayer(settings.classes_id), QgsVectorLayer) and not (
            settings.field_chosen and settings.field in rois.fields().names()
        ):
            settings = replace(settings, field=likeliest_field(rois)[0], field_chosen=False)
        if settings != self._settings.value:
            self._settings.set(settings)

    def snapshot(self) -> LayersSnapshot:
        raster, settings = self.raster, self._settings.value
        if raster is None:
            raise UserError(tr("Add an image to the project. If each band is a file, stack them."))
        if not raster.isValid():
            raise UserError(
                tr("{name} is unavailable: repair its data source.").format(name=raster.name())
            )
        image = ImageRequest(raster_request(raster), settings.bands)
        image = replace(image, indices=settings.indices, index_bands=settings.index_bands)
        snapshot = LayersSnapshot(image, self._image_revision, None, self._labels_revision)
        try:
            return replace(snapshot, labels=self._labels())
        except UserError as refusal:
            return replace(snapshot, notes=(str(refusal),))

    def selected_rois(self) -> list[Origin]:
        return [(each.id(), key) for each in self.vectors for key in each.selectedFeatureIds()]

    def features(self, origins: Sequence[Origin]) -> LayerSnapshot | None:
        """Those that are in the same layer as the first."""
        layer = self._project.mapLayer(origins[0][0]) if origins else None
        if layer is None:
            return None
        keys = [key for layer_id, key in origins if layer_id == layer.id()]
        return LayerSnapshot(layer, self._project.transformContext(), only=keys)

    def close(self) -> None:
        self._to_project.clear()
        self._to_active.clear()
        self._to_layers.clear()

    @property
    def vectors(self) -> list[QgsVectorLayer]:
        return self.class_layers or ([] if self.rois is None else [self.rois])

    def _labels(self) -> LabelRequest | None:
        layer, transforms = self.classes, self._project.transformContext()
        if self.class_layers:
            return ClassLayers([LayerSnapshot(each, transforms) for each in self.class_layers])
        if isinstance(layer, QgsVectorLayer):
            field = self._settings.value.field
            return RoiLayer(LayerSnapshot(layer, transforms, field), field)
        return label_raster_request(layer) if isinstance(layer, QgsRasterLayer) else None

    def _choose(self, **changes: Any) -> None:
        self.adopt(replace(self._settings.value, **changes))

    def _detect_missing(self, *_: object) -> None:
        self.adopt(self._settings.value)

    def _hide_preview_over_results(self, added: list[QgsMapLayer]) -> None:
        """The preview would hide a new map, and be taken for it."""
        settings = self._settings.value
        if (settings.preview or settings.uncertainty) and any(map(is_result, added)):
            self._settings.set(replace(settings, preview=False, uncertainty=False))

    def _detect_while_new(self, layer: QgsVectorLayer) -> None:
        """Only its first features show whether a layer holds ROIs, and in which field."""
        if layer.featureCount() <= _FEW_FEATURES and (
            self.classes is None or self.classes is layer
        ):
            self._detect_missing()

    def _watch_layers(self, settings: Settings) -> None:
        if self._watched == settings.sources:
            return
        self._watched = settings.sources
        self._labels_revision += 1
        self._to_layers.clear()
        if (raster := self.raster) is not None:
            self._connect(self._on_image_edit, raster.dataChanged, raster.dataSourceChanged)
            # Nodata set in the layer's properties sends no signal of its own.
            self._connect(self.edited.emit, raster.repaintRequested)
            self._connect(self._on_labels_edit, raster.crsChanged)
        for layer in self.class_layers or ([] if self.classes is None else [self.classes]):
            self._connect(self._on_labels_edit, layer.dataChanged, layer.crsChanged)
            self._connect(self._on_labels_edit, layer.rendererChanged, layer.styleChanged)
        for rois in self.vectors:
            self._connect(self._on_labels_edit, rois.nameChanged)
            self._connect(partial(keep_style, rois), rois.afterCommitChanges)
            self._connect(self._on_labels_edit, rois.layerModified, rois.afterRollBack)
            self._connect(self._on_labels_edit, rois.subsetStringChanged, rois.updatedFields)
            self._connect(self.features_selected.emit, rois.selectionChanged)
            self._connect(self._detect_missing, rois.updatedFields)
        if isinstance(self.classes, QgsRasterLayer):
            self._connect(self._on_labels_edit, self.classes.repaintRequested)

    def _connect(self, slot: Callable[[], None], *signals: object) -> None:
        self._to_layers.add(lambda *_: slot(), *signals)

    def _on_image_edit(self) -> None:
        self._image_revision += 1
        self.edited.emit()

    def _on_labels_edit(self) -> None:
        self._labels_revision += 1
        self.edited.emit()


def likeliest_settings(project: QgsProject, active: QgsMapLayer | None) -> Settings:
    """With the layers that a new panel would pick."""
    settings = Observable(Settings())
    with closing(Layers(project, settings)) as layers:
        layers.adopt(Settings(raster_id=active.id() if active and is_scene(active) else ""))
    return settings.value


def _with_raster(settings: Settings, identifier: str) -> Settings:
    if identifier == settings.raster_id:
        return settings
    return replace(
        settings, raster_id=identifier, bands=(), axis_bands=(), indices=(), index_bands=""
    )
