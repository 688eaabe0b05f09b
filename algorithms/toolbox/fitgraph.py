"""spectravox:fitgraph"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from qgis.core import (
    Qgis,
    QgsProcessingOutputNumber,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSource,
)

from ..bridge.drawings import DrawingSnapshot
from ..bridge.features import FeatureSnapshot
from ..bridge.geometries import multiline, point
from ..bridge.object_styles import style_nodes, style_shapes
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..raster.objects.selected import SelectedPixels
from .arguments import Arguments
from .base import Algorithm, Job
from .parameters import Parameter, advanced, explained, real, seed
from .parts.object_io import (
    Layers,
    count_output,
    extraction,
    layer_parameter,
    nodes_parameter,
    selection_parameters,
)
from .parts.region_input import polygon_parameter
from .parts.sink_output import LayerSpec, Row, fields_of

if TYPE_CHECKING:
    from ..core.objects.song.recognition import Match

_TEMPLATES = ["line", "corner", "tee", "fork", "cross", "ring"]
_COLUMNS = {"object": int, "template": str, "score": float, "area_id": int}


class FitGraph(Algorithm):
    def displayName(self) -> str:
        return tr("Recognise shapes")

    def groupId(self) -> str:
        return "objects"

    def tags(self) -> list[str]:
        return tr("template,junction,fiducial mark,neuron graph,SONG").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Fits templates, as self-organizing neuron graphs, to the selected pixels of each "
            "search area or each connected object, and keeps the best. Position, rotation and size "
            "do not matter. Use it for road junctions, fiducial marks or the wings of a building. "
            "What looks like no template gives no object."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield from selection_parameters()
        yield explained(
            QgsProcessingParameterEnum(
                "TEMPLATES", tr("Templates (default: all)"), _TEMPLATES, True, None, True, True
            ),
            tr(
                "line: straight. corner: two arms at a right angle. tee: three arms, two of them "
                "in line. fork: three evenly spread. cross: four arms. ring: any closed loop."
            ),
        )
        yield explained(
            QgsProcessingParameterFeatureSource(
                "CUSTOM_TEMPLATE",
                tr("Your own templates"),
                [Qgis.ProcessingSourceType.VectorLine],
                None,
                True,
            ),
            tr(
                "Lines, drawn anywhere and at any size. Those with the same name in the first "
                "text field are one template. Without names, those that meet are."
            ),
        )
        yield polygon_parameter(
            "AREAS", tr("Search areas"), tr("Polygons that each hold one object at most.")
        )
        yield advanced(
            real("MIN_SCORE", tr("Lowest score"), 0.5, 0, 1),
            tr("From 0 to 1. An object whose best template scores less is left out."),
        )
        yield seed()
        yield layer_parameter(
            tr("Shapes"),
            Qgis.ProcessingSourceType.VectorLine,
            tr("Each object's template, as fitted, and its score."),
        )
        yield nodes_parameter(
            tr("Ends, corners and junctions, with the number of edges that meet there.")
        )

    def numbers(self) -> Iterator[QgsProcessingOutputNumber]:
        return count_output()

    def plan(self, arguments: Arguments) -> Job:
        names, crs = arguments.choices("TEMPLATES") or _TEMPLATES, arguments.raster_crs()
        settings = arguments.number("MIN_SCORE"), arguments.integer("SEED"), arguments.engine
        drawings = areas = None
        if arguments.is_given("CUSTOM_TEMPLATE"):
            drawings = DrawingSnapshot(arguments.features("CUSTOM_TEMPLATE"))
        if arguments.is_given("AREAS"):
            transforms = arguments.context.transformContext()
            areas = FeatureSnapshot(arguments.features("AREAS"), [], crs, transforms)
        shapes = LayerSpec(fields_of(_COLUMNS), Qgis.WkbType.MultiLineString, crs, style_shapes)
        nodes = LayerSpec(
            fields_of({"object": int, "degree": int}), Qgis.WkbType.Point, crs, style_nodes
        )

        def find(selected: SelectedPixels, feedback: Feedback) -> Layers:
            from ..core.objects.song.templates import built_in, drawn
            from ..raster.objects.cells import Cells
            from ..raster.objects.recognition import Search

            own = [drawn(*drawing) for drawing in drawings.read(feedback)] if drawings else []
            search = Search(
                Cells.native(selected), [*own, *map(built_in, names)], *settings, feedback
            )
            if areas:
                found = search.in_areas([wkb for wkb, _ in areas.read(feedback)])
                lines, points = _rows((areas.ids[index], match) for index, match in found)
            else:
                lines, points = _rows((None, match) for match in search.in_objects())
            return {"OUTPUT": (shapes, lines), "NODES": (nodes, points)}

        return extraction(arguments, self.displayName(), find)


def _rows(matches: Iterable[tuple[int | None, Match]]) -> tuple[list[Row], list[Row]]:
    from ..core.objects.song.paths import chains

    lines: list[Row] = []
    points: list[Row] = []
    for number, (area, (template, score, graph)) in enumerate(matches, start=1):
        lines.append((multiline(chains(graph).lines()), (number, template, round(score, 3), area)))
        points += [(point(p), (number, degree)) for p, degree in zip(graph.points, graph.degrees)]
    return lines, points
