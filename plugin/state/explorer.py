"""The panel's state: turns the analyst's choices into what is drawn, in the background."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from qgis.core import QgsProject
from qgis.PyQt.QtCore import QTimer

from ...algorithms.bridge.features import RoiSnapshot
from ...algorithms.bridge.rasters import raster_request
from ...algorithms.core.errors import UserError
from ...algorithms.core.featurespace.density import smooth
from ...algorithms.core.featurespace.surfaces import Mesh, class_surface
from ...algorithms.core.i18n import tr
from ...algorithms.core.legend import LandClass
from ...algorithms.core.packages import is_available
from ...algorithms.raster.engine import Engine
from ...algorithms.raster.feature_space import FeatureSpace, build_space, survey_scene
from ...algorithms.raster.image import ImageRequest, open_image
from ...algorithms.raster.labels import LabelRequest
from .camera import Camera
from .events import Observable
from .lane import Lane, Ticket
from .layers import Layers
from .settings import Settings


@dataclass(frozen=True)
class Picture:
    space: FeatureSpace
    surfaces: dict[LandClass, Mesh]
    notes: list[str]


class Explorer:
    def __init__(self, project: QgsProject) -> None:
        self.settings = Observable(Settings())
        self.camera = Observable(Camera())
        self.picture: Observable[Picture | None] = Observable(None)
        self.message = Observable("")  # what stands in the way, and what to do about it
        self._project = project
        self._lane = Lane(self._fail)
        self.busy = self._lane.busy
        # One edit sends several signals, and this makes them one refresh.
        self._soon = QTimer(singleShot=True, interval=0, timeout=self._refresh)
        self.layers = Layers(project, self.settings, self._soon.start)
        self.settings.watch(lambda _: self._soon.start())

    def change(self, **changes: Any) -> None:
        self.settings.set(replace(self.settings.value, **changes))

    def close(self) -> None:
        self._soon.stop()
        self.layers.close()
        self._lane.close()

    def _refresh(self) -> None:
        raster, rois, settings = self.layers.raster, self.layers.classes, self.settings.value
        try:
            if raster is None:
                raise UserError(tr("Add a raster with several bands to the project."))
            image = ImageRequest(raster_request(raster))
            transforms = self._project.transformContext()
            labels = rois and RoiSnapshot(rois, settings.field, rois, raster.crs(), transforms)
        except UserError as refusal:
            self._lane.cancel()
            self._fail(str(refusal))
        else:
            self._lane.submit(lambda ticket: _draw(image, labels, settings, ticket), self._show)

    def _show(self, picture: Picture) -> None:
        self.picture.set(picture)
        advice = tr("Add a layer of training ROIs to see the shapes of its classes.")
        self.message.set(" ".join(picture.notes) if picture.space.samples else advice)

    def _fail(self, message: str) -> None:
        self.picture.set(None)
        self.message.set(message)


def _draw(
    request: ImageRequest, labels: LabelRequest | None, settings: Settings, ticket: Ticket
) -> Picture:
    engine = Engine()
    scene = survey_scene(open_image(request, ticket), engine, ticket)
    placed = labels.open(scene.image.grid, ticket) if labels else None
    space = build_space(scene, placed, settings.axes, settings.bins, engine, ticket)
    surfaces = {}
    for land_class, histogram in space.histograms.items() if is_available("skimage") else ():
        ticket.stop_if_cancelled()
        surfaces[land_class] = class_surface(
            smooth(histogram, space.grid), space.grid, settings.share
        )
    return Picture(space, surfaces, ticket.warnings)
