"""The sample being labelled, and the point in view. Widgets only watch it and call it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from qgis.core import QgsCsException, QgsGeometry, QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import QTimer

from ...algorithms.bridge.vector_styles import offer_labels
from ...algorithms.common.errors import UserError
from ...algorithms.common.i18n import tr
from ...algorithms.core.assessment.records import CANNOT_TELL
from ...algorithms.core.classes.legend import tidy
from ..state.signals import Connections, Observable
from .assessment import Assessment
from .classes import class_of, offered_classes
from .course import Course
from .hiding import HiddenLayers
from .points import SamplePoint, find_samples, read_points
from .sampled_map import CandidateMap, candidate_maps, recorded_outline, sampled_map
from .saving import Obstacle, find_obstacle, write_label


class LabellingState:
    def __init__(self, project: QgsProject, show_report: Callable[[str], None]) -> None:
        self.project = project
        self.active = Observable(False)  # while the dock is open
        self.samples: Observable[dict[str, str]] = Observable({})  # their names, by layer id
        self.sample: Observable[QgsVectorLayer | None] = Observable(None)
        self.obstacle: Observable[Obstacle | None] = Observable(None)
        self.course = Observable(Course())
        self.classes: Observable[dict[str, str]] = Observable({})  # their colours, by name
        self.maps: Observable[list[CandidateMap]] = Observable([])
        self.land: Observable[CandidateMap | None] = Observable(None)  # None if unsure
        self.hidden = HiddenLayers(project)
        self.assessment = Assessment(project, show_report)
        self._sample_id = self._map_id = ""  # as the analyst chose them
        self._to_project, self._to_sample = Connections(), Connections()
        self._soon = QTimer(singleShot=True, interval=0, timeout=self.refresh)
        root = project.layerTreeRoot()
        changes = root.addedChildren, root.nameChanged, project.layersRemoved, project.readProject
        self._to_project.add(self._refresh_soon, *changes)
        self.active.watch(lambda _: self.refresh())

    @property
    def point(self) -> SamplePoint | None:
        """The one that a key would label."""
        return None if self.obstacle.value else self.course.value.point

    @property
    def given(self) -> str:
        """The class that the point in view has already."""
        label = self.point.label if self.point else ""
        return class_of(label, list(self.classes.value), self.course.value.points)

    def pixel_outline(self, point: SamplePoint) -> QgsGeometry:
        """In the sample's CRS."""
        with suppress(QgsCsException):
            if self.land.value:
                return self.land.value.pixel_outline(point)
        return recorded_outline(self.sample.value, point)

    def choose_sample(self, layer_id: str) -> None:
        self._sample_id, self._map_id = layer_id, ""
        self.refresh()

    def choose_map(self, layer_id: str) -> None:
        self._map_id = layer_id
        self.refresh()

    def label(self, name: str) -> None:
        """Moves on only once it is on the disk."""
        layer, point = self.sample.value, self.point
        if layer is None or point is None:
            return
        self.obstacle.set(find_obstacle(layer))
        if self.obstacle.value:
            return
        try:
            write_label(layer, point, name)
        except UserError as refusal:
            self.obstacle.set(Obstacle(str(refusal), "retry"))
            return
        if name == CANNOT_TELL:  # which the form of an older sample lacks
            offer_labels(layer, [*self.classes.value, name])
        self.course.set(self.course.value.labelled(name))
        layer.triggerRepaint()

    def back(self) -> None:
        self.course.set(self.course.value.back())

    def forward(self) -> None:
        self.course.set(self.course.value.forward())

    def add_class(self, name: str) -> None:
        name = class_of(tidy(name), list(self.classes.value), self.course.value.points)
        if self.sample.value is not None and name:
            offer_labels(self.sample.value, [*self.classes.value, name])
            self.project.setDirty(True)
            self.refresh()

    def mend(self, remedy: Callable[[QgsVectorLayer], object]) -> None:
        """Do something about the obstacle, and carry on if that has removed it."""
        try:
            remedy(self.sample.value)
        except UserError as refusal:
            self._soon.stop()
            if self.obstacle.value:
                self.obstacle.set(self.obstacle.value._replace(message=str(refusal)))
        else:
            self.refresh()

    def assess(self) -> None:
        if self.sample.value is not None and self.land.value:
            self.assessment.start(self.land.value.layer_id, self.sample.value)

    def refresh(self) -> None:
        """Reads the project and the sample again, and stays at the point in view."""
        self._soon.stop()
        found = find_samples(self.project) if self.active.value else []
        layer = next((each for each in found if each.id() == self._sample_id), None)
        if layer is None and found:
            layer = found[0]
        if layer is not self.sample.value:
            self._take(layer)
        self.samples.set({each.id(): each.name() for each in found})
        if layer is None:
            self.hidden.restore()
            message = tr("The project has no sample: run “Draw a reference sample” on a map.")
            self.obstacle.set(Obstacle(message))
            return
        self.hidden.hide_answers()
        points = read_points(layer)
        maps = candidate_maps(layer, points)
        land = next((each for each in maps if each.layer_id == self._map_id), sampled_map(maps))
        self.maps.set(maps)
        self.land.set(land)
        raster = self.project.mapLayer(land.layer_id) if land else None
        self.classes.set(offered_classes(layer, points, raster))
        self.course.set(self.course.value.over(points))
        empty = None if points else Obstacle(tr("The sample has no points."))
        self.obstacle.set(find_obstacle(layer) or empty)

    def close(self) -> None:
        self.active.set(False)
        self._to_project.clear()
        self.hidden.close()
        self.assessment.close()

    def _refresh_soon(self, *_: object) -> None:
        if self.active.value:
            self._soon.start()

    def _take(self, layer: QgsVectorLayer | None) -> None:
        self._to_sample.clear()
        self.course.set(Course())
        self.maps.set([])
        self.land.set(None)
        self.classes.set({})
        self.sample.set(layer)
        if layer is not None:
            self._sample_id = layer.id()
            edits = layer.editingStarted, layer.editingStopped, layer.readOnlyChanged
            others = layer.subsetStringChanged, layer.dataSourceChanged, layer.dataChanged
            self._to_sample.add(self._refresh_soon, *edits, *others)
            self._to_sample.add(lambda: self._take(None), layer.willBeDeleted)
