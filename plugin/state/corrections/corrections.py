"""The map that is being corrected, and the layer into which its corrections are drawn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsFillSymbol,
    QgsGeometry,
    QgsMapLayer,
    QgsRasterLayer,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QTimer

from ....algorithms.bridge.features import LayerSnapshot
from ....algorithms.bridge.rasters import label_raster_request
from ....algorithms.common.i18n import tr
from ....algorithms.raster.classmaps.class_maps import open_class_map
from ....algorithms.raster.classmaps.corrections import CLASS_FIELD, ONLY_FIELD, read_corrections
from ....algorithms.raster.classmaps.editing import MapEdit
from ....algorithms.raster.labels.label_raster import LabelRasterRequest
from ..layer_detection import holds_corrections, likeliest_map
from ..rois import edits
from ..signals import Connections, Observable, watch_all
from ..space.space_state import SpaceState
from ..tasks.cache import StageCache
from ..tasks.runner import TaskFeedback

_OUTLINE = {"style": "no", "outline_color": "#ffffff", "outline_style": "dash"}


class Corrections:
    def __init__(self, state: SpaceState, activate: Callable[[QgsMapLayer], object]) -> None:
        self.wanted = Observable(False)  # while its tab is showing
        self.map_id, self.layer_id = Observable(""), Observable("")
        self.target, self.only_where = Observable(""), Observable("")  # names of classes
        self.edit: Observable[MapEdit | None] = Observable(None)
        self.problem = Observable("")
        self._state, self._activate, self._cache = state, activate, StageCache()
        self._runner, self._revision = state.tasks.new_runner(self._fail), 0
        self._to_project, self._to_layers = Connections(), Connections()
        self._soon = QTimer(singleShot=True, interval=0, timeout=self._refresh)
        self._to_project.add(
            lambda *_: self._soon.start(), state.project.layersAdded, state.project.layersRemoved
        )
        watch_all(self._soon.start, self.wanted, self.map_id, self.layer_id)

    @property
    def map(self) -> QgsRasterLayer | None:
        return self._state.project.mapLayer(self.map_id.value)

    @property
    def layer(self) -> QgsVectorLayer | None:
        return self._state.project.mapLayer(self.layer_id.value)

    def new_layer(self, path: str) -> None:
        state, fields = self._state, (CLASS_FIELD, ONLY_FIELD)
        with state.showing_errors():
            crs = self.map.crs() if self.map else state.project.crs()
            renderer = QgsSingleSymbolRenderer(QgsFillSymbol.createSimple(_OUTLINE))
            self.layer_id.set(edits.add_new_layer(state.project, path, crs, fields, renderer).id())

    def adder(self) -> Callable[[Sequence[QgsGeometry], QgsCoordinateReferenceSystem], None]:
        """It keeps the layer and the classes of this moment, for polygons that take a while."""
        values = {CLASS_FIELD: self.target.value, ONLY_FIELD: self.only_where.value or None}
        return partial(self._add, self.layer_id.value, values)

    def editmap_inputs(self) -> dict[str, str]:
        """The map becomes the active layer, so that its corrected copy opens over it."""
        self._activate(self.map)
        fields = {"FIELD": CLASS_FIELD, "ONLY_FIELD": ONLY_FIELD}
        return {"INPUT": self.map_id.value, "CORRECTIONS": self.layer_id.value, **fields}

    def close(self) -> None:
        self._soon.stop()
        self._to_project.clear()
        self._to_layers.clear()

    def _add(
        self,
        layer_id: str,
        values: dict[str, str | None],
        polygons: Sequence[QgsGeometry],
        crs: QgsCoordinateReferenceSystem,
    ) -> None:
        state = self._state
        if (layer := state.project.mapLayer(layer_id)) is None:
            return
        for polygon in polygons:
            polygon.transform(QgsCoordinateTransform(crs, layer.crs(), state.project))
        with state.showing_errors():
            with edits.one_step(layer, tr("Add a correction")):
                edits.add_features(layer, values, polygons)
            self._activate(layer)

    def _refresh(self) -> None:
        self._to_layers.clear()
        if not self.wanted.value:
            self._runner.clear(self.edit)
            return
        self._detect_missing()
        self._soon.stop()
        land, layer = self.map, self.layer
        if land is None:
            self._fail(tr("There is no class map in the project: classify the image first."))
            return
        self._to_layers.add(self._on_map_change, land.dataChanged, land.rendererChanged)
        drawn = None
        if layer is not None:
            self._to_layers.add(self._soon.start, layer.layerModified, layer.dataChanged)
            self._to_layers.add(self._soon.start, layer.afterRollBack, layer.subsetStringChanged)
            drawn = LayerSnapshot(layer, self._state.project.transformContext())
        with self._state.showing_errors():
            key = land.id(), self._revision
            self._runner.submit(
                partial(self._read, key, label_raster_request(land), drawn), self._show
            )

    def _detect_missing(self) -> None:
        project = self._state.project
        if self.map is None and (land := likeliest_map(project)):
            self.map_id.set(land.id())
        if self.layer is None:
            found = filter(holds_corrections, project.mapLayers().values())
            self.layer_id.set(next((layer.id() for layer in found), ""))

    def _on_map_change(self) -> None:
        self._revision += 1
        self._soon.start()

    def _read(
        self,
        key: object,
        request: LabelRasterRequest,
        layer: LayerSnapshot | None,
        feedback: TaskFeedback,
    ) -> MapEdit:
        land = self._cache.run("map", key, lambda: open_class_map(request, feedback))
        drawn = read_corrections(layer, "", "", land.image.grid, feedback) if layer else []
        return MapEdit(land, [], drawn, feedback)

    def _show(self, edit: MapEdit) -> None:
        self.problem.set("")
        self.edit.set(edit)

    def _fail(self, message: str) -> None:
        self._runner.clear(self.edit)
        self.problem.set(message)
