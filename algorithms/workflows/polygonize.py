"""From a class map to named polygons with their hectares."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..common.feedback import Feedback
from ..common.i18n import tr
from ..common.packages import require
from ..core.classes.legend import LandClass, find_classes
from ..core.tables import Layer
from ..raster.classmaps.patches import Patches, trace_patches
from ..raster.grid.ground import Ground
from ..raster.vectors.geometries import POLYGON
from ..raster.vectors.layer import crs_for_features
from .parts.fields import Destination, Listed, real, text, written
from .parts.inputs import MapInput
from .parts.outputs import staged
from .parts.request import Result

_NOTABLE_SHIFT = 0.01  # of a class's area


@dataclass(frozen=True, eq=False)
class PolygonizeResult(Result):
    output: Layer
    feature_count: int


@dataclass
class PolygonizeRequest(MapInput):
    """Makes a polygon of each patch of a class map, with its class and its true hectares."""

    values: Listed = text()
    min_area: float = real(0, 0)
    simplify: float = real(0, 0)
    output: Destination | None = written("layer")

    def run(self, feedback: Feedback) -> PolygonizeResult:
        if self.simplify:
            require(tr("Simplifying polygons"), "shapely")
        land, _ = self.open_map(feedback)
        classes = find_classes(land.classes, str(self.values)) or land.classes
        with staged(self, feedback, land.image) as outputs:
            codes, steps = [entry.code for entry in classes], feedback.part(0, 0.8)
            patches = trace_patches(land, codes, self.min_area, self.simplify, self.engine, steps)
            count = len(patches.codes)
            hectares: Sequence[float | None] = patches.hectares.tolist()
            if Ground(land.image.grid).is_known:
                self._tell_areas(patches, classes, feedback)
            else:
                hectares = [None] * count
                message = tr(
                    "{name} has no CRS, so its hectares are undefined: set one to get them."
                )
                feedback.warn(message.format(name=land.name))
            names, found = {entry.code: entry.name for entry in classes}, patches.codes.tolist()
            layer = Layer.of_plain(
                {"code": int, "name": str, "area_ha": float},
                patches.geometries,
                list(zip(found, map(names.__getitem__, found), hectares)),
                POLYGON,
                crs_for_features(land.image.grid),
                sorted(classes, key=lambda entry: entry.code),
            )
            return outputs.tables(PolygonizeResult(outputs.files, layer, count))

    def _tell_areas(
        self, patches: Patches, classes: Sequence[LandClass], feedback: Feedback
    ) -> None:
        tell = feedback.info if patches.geometries else feedback.warn
        message = tr("Polygons: {count:,}, with {hectares:,.2f} ha.")
        tell(message.format(count=len(patches.codes), hectares=patches.hectares.sum()))
        small = np.count_nonzero(1e4 * patches.pixel_hectares < 0.99 * self.min_area)
        message = tr("Patches under the minimum area that found no neighbour to join: {count}.")
        feedback.warn_if_any(message, count=small)
        shifts = []
        for entry in classes if self.simplify else ():
            if (own := patches.codes == entry.code).any():
                shift = patches.hectares[own].sum() / patches.pixel_hectares[own].sum() - 1
                if abs(shift) >= _NOTABLE_SHIFT:
                    shifts.append(f"{entry.name} {shift:+.1%}")
        message = tr(
            "Simplifying changed the areas of these classes: {classes}. Publish those of the map "
            "itself, or simplify less."
        )
        feedback.warn_if_any(message, classes=", ".join(shifts))
