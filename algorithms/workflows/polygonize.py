"""From a class map to named polygons with their hectares."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from ..common.feedback import Feedback
from ..common.i18n import tr
from ..common.packages import require
from ..core.assessment.area_counts import AreaCounts
from ..core.classes.legend import LandClass, find_classes
from ..core.tables import Batch, Layer, StreamedLayer
from ..raster.assessment.area_counts import count_areas
from ..raster.classmaps.class_maps import ClassMap
from ..raster.classmaps.patches import Patches, find_patches
from ..raster.grid.ground import Ground
from ..raster.image.image import no_valid_pixel
from ..raster.vectors.geometries import POLYGON
from ..raster.vectors.layer import crs_for_features
from .parts.fields import Destination, Listed, real, text, written
from .parts.inputs import MapInput
from .parts.outputs import staged
from .parts.request import Result

_COLUMNS = {"code": int, "name": str, "area_ha": float}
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
        land, regions = self.open_map(feedback)
        chosen = find_classes(land.classes, str(self.values))
        classes = [entry for entry in land.classes if entry in chosen or not chosen]
        tally = _Tally(classes, self.min_area, Ground(land.image.grid).is_known)
        codes = [entry.code for entry in classes]
        patches = find_patches(land, codes, self.min_area, self.simplify, self.engine, feedback)
        with staged(self, feedback, land.image) as outputs, closing(patches):
            batches, crs = map(tally.features_of, patches), crs_for_features(land.image.grid)
            layer = StreamedLayer(_COLUMNS, batches, POLYGON, crs, classes)
            layer.is_kept = self.keeps_model  # Processing wants only the file
            outputs.tables(PolygonizeResult(outputs.files, layer, 0))
            layer.finish()
            if not (tally.count or chosen):
                raise no_valid_pixel(land.image)
            if self.min_area:  # the patches no longer have the map's areas
                tally.compare_with(land, count_areas(land, regions, self.engine, feedback.muted()))
            tally.tell(land.name, feedback)
        return PolygonizeResult(outputs.files, layer, tally.count)


class _Tally:
    """Gives patches their rows, and sums up what the log says of them."""

    def __init__(self, classes: Sequence[LandClass], least_area: float, in_hectares: bool) -> None:
        self._names = {entry.code: entry.name for entry in classes}
        self._least_area, self._in_hectares = least_area, in_hectares
        self._drawn, self._mapped = np.zeros((2, len(classes)))
        self.count = self._small = 0

    def features_of(self, patches: Patches) -> Batch:
        indices = np.searchsorted(list(self._names), patches.codes)
        self._drawn += np.bincount(indices, patches.hectares, len(self._names))
        self._mapped += np.bincount(indices, patches.pixel_hectares, len(self._names))
        self._small += int(np.sum(1e4 * patches.pixel_hectares < 0.99 * self._least_area))
        self.count += len(indices)
        codes = patches.codes.tolist()
        hectares = patches.hectares.tolist() if self._in_hectares else [None] * len(codes)
        return patches.geometries, list(zip(codes, map(self._names.get, codes), hectares))

    def compare_with(self, land: ClassMap, counts: AreaCounts) -> None:
        sizes = {entry.code: counts.whole.sizes[n] for n, entry in enumerate(land.classes)}
        self._mapped = np.array([sizes[code] for code in self._names])

    def tell(self, name: str, feedback: Feedback) -> None:
        if not self.count:
            feedback.warn(tr("No pixel has one of these classes, so there is no polygon."))
        elif self._in_hectares:
            message = tr("Polygons: {count:,}, with {hectares:,.2f} ha.")
            feedback.info(message.format(count=self.count, hectares=self._drawn.sum()))
        else:
            message = tr("{name} has no CRS, so its hectares are undefined: set one to get them.")
            feedback.warn(message.format(name=name))
        message = tr("Patches under the minimum area that found no neighbour to join: {count}.")
        feedback.warn_if_any(message, count=self._small)
        shifts = [
            f"{title} {drawn / mapped - 1:+.1%}"
            for title, drawn, mapped in zip(self._names.values(), self._drawn, self._mapped)
            if abs(drawn - mapped) > _NOTABLE_SHIFT * mapped
        ]
        message = tr(
            "The polygons of these classes differ in area from the map: {classes}. Publish the "
            "map's own areas, or lower the minimum area and the simplifying."
        )
        feedback.warn_if_any(message, classes=", ".join(shifts))
