"""spectravox:buildings"""

from __future__ import annotations

from collections.abc import Iterator

from qgis.core import Qgis, QgsDistanceArea, QgsProcessingOutputNumber

from ..bridge.geometries import polygon
from ..bridge.object_styles import style_buildings
from ..bridge.polygons import kept_apart
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..raster.objects.selected import SelectedPixels
from .arguments import Arguments
from .base import Algorithm, Job
from .parameters import Parameter, explained, ground_size, seed
from .parts.object_io import Layers, count_output, extraction, layer_parameter, selection_parameters
from .parts.sink_output import LayerSpec, fields_of


class Buildings(Algorithm):
    def displayName(self) -> str:
        return tr("Extract buildings")

    def groupId(self) -> str:
        return "objects"

    def tags(self) -> list[str]:
        return tr("footprint,outline,regularize,vectorize,polygonize,SONG").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Turns building pixels into outlines with as many corners as each shape needs. Walls "
            "are squared unless the pixels clearly say otherwise. Buildings that touch at a narrow "
            "neck are split, and small holes are filled. The polygons are valid and do not overlap."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield from selection_parameters()
        yield explained(
            ground_size("MIN_AREA", tr("Smallest building in square metres"), 25),
            tr("Smaller objects are taken for clutter."),
        )
        yield seed()
        yield layer_parameter(
            tr("Buildings"),
            Qgis.ProcessingSourceType.VectorPolygon,
            tr("Each has its area in square metres, and its number of corners."),
        )

    def numbers(self) -> Iterator[QgsProcessingOutputNumber]:
        return count_output()

    def plan(self, arguments: Arguments) -> Job:
        least = arguments.number("MIN_AREA")
        order = arguments.integer("SEED")
        engine = arguments.engine
        crs, measure = arguments.raster_crs(), QgsDistanceArea()
        if crs.isValid():
            measure.setSourceCrs(crs, arguments.context.transformContext())
            measure.setEllipsoid(crs.ellipsoidAcronym())
        spec = LayerSpec(
            fields_of({"area": float, "corners": int}), Qgis.WkbType.Polygon, crs, style_buildings
        )

        def find(selected: SelectedPixels, feedback: Feedback) -> Layers:
            from ..raster.objects.buildings import find_buildings

            outlines = map(polygon, find_buildings(selected, least, order, engine, feedback))
            rows = [
                (shape, (area, shape.constGet().nCoordinates() - shape.constGet().ringCount()))
                for shape in kept_apart(outlines, feedback)
                if (area := measure.measureArea(shape)) >= least
            ]
            return {"OUTPUT": (spec, rows)}

        return extraction(arguments, self.displayName(), find)
