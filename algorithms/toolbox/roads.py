"""spectravox:roads"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
from qgis.core import Qgis, QgsProcessingOutputNumber

from ..bridge.geometries import line, point
from ..bridge.object_styles import style_nodes, style_roads
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..raster.objects.selected import SelectedPixels
from .arguments import Arguments
from .base import Algorithm, Job
from .parameters import Parameter, advanced, explained, ground_size
from .parts.object_io import (
    Layers,
    count_output,
    extraction,
    layer_parameter,
    nodes_parameter,
    selection_parameters,
)
from .parts.sink_output import LayerSpec, Row, fields_of

if TYPE_CHECKING:
    from ..raster.objects.roads import RoadNetwork

_COLUMNS = {"length": float, "width": float, "support": float, "from_node": int, "to_node": int}


class Roads(Algorithm):
    def displayName(self) -> str:
        return tr("Extract roads")

    def groupId(self) -> str:
        return "objects"

    def tags(self) -> list[str]:
        return tr("centre line,network,vectorize,skeleton,SONG,street,river").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Turns road pixels into a network of centre lines that meet exactly at their "
            "junctions, ready for routing. A neuron graph is fitted between the kerbs. It bridges "
            "the gaps that trees and cars leave, and drops clutter. Check the lines of low "
            "support: they are mostly bridges."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield from selection_parameters()
        yield explained(
            ground_size("WIDTH", tr("Typical width in metres (default: estimated)"), None),
            tr("Roads from half to twice as wide are found too."),
        )
        yield advanced(
            ground_size("MAX_GAP", tr("Longest gap to bridge, in metres"), None),
            tr(
                "Lower it if dead ends get joined. By default, ends that point straight at each "
                "other are joined across up to nine widths, or 54 m for narrow roads."
            ),
        )
        yield layer_parameter(
            tr("Roads"),
            Qgis.ProcessingSourceType.VectorLine,
            tr("Length and width are in metres. Support is the share that lies on road pixels."),
        )
        yield nodes_parameter(tr("Junctions and ends, with the number of lines that meet there."))

    def numbers(self) -> Iterator[QgsProcessingOutputNumber]:
        return count_output()

    def plan(self, arguments: Arguments) -> Job:
        width, gap = arguments.optional_number("WIDTH"), arguments.optional_number("MAX_GAP")
        crs, engine = arguments.raster_crs(), arguments.engine
        roads = LayerSpec(fields_of(_COLUMNS), Qgis.WkbType.LineString, crs, style_roads)
        nodes = LayerSpec(
            fields_of({"node": int, "degree": int}), Qgis.WkbType.Point, crs, style_nodes
        )

        def find(selected: SelectedPixels, feedback: Feedback) -> Layers:
            from ..raster.objects.roads import RoadOptions, find_roads

            network = find_roads(selected, RoadOptions(width, gap), engine, feedback)
            lines, points = _rows(network) if network else ([], [])
            return {"OUTPUT": (roads, lines), "NODES": (nodes, points)}

        return extraction(arguments, self.displayName(), find)


def _rows(network: RoadNetwork) -> tuple[list[Row], list[Row]]:
    graph, terminals = network.roads.graph, network.roads.terminals
    neurons = np.unique(terminals)
    numbers = np.searchsorted(neurons, terminals) + 1
    figures = zip(network.lengths, network.widths.round(2), network.supports.round(3), *numbers.T)
    return (
        list(zip(map(line, network.roads.lines()), figures)),
        [
            (point(graph.points[n]), (number, graph.degrees[n]))
            for number, n in enumerate(neurons, 1)
        ],
    )
