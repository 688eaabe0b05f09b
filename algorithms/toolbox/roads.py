"""spectravox:roads"""

from __future__ import annotations

from collections.abc import Iterator

from qgis.core import Qgis

from ..bridge.object_styles import style_nodes, style_roads
from ..bridge.styles import Style
from ..common.i18n import tr
from ..core.tables import Layer
from ..workflows.roads import RoadsRequest
from .base import About, Algorithm
from .parameters import Parameter, advanced, explained, ground_size
from .parts.image_inputs import selection_parameters
from .parts.outputs import count_output, layer_parameter, nodes_parameter


class Roads(Algorithm):
    request, group_id = RoadsRequest, "objects"

    def about(self) -> About:
        return About(
            tr("Extract roads"),
            tr("centre line,network,vectorize,skeleton,SONG,street,river"),
            tr(
                "Turns road pixels into a network of centre lines that meet exactly at their "
                "junctions, ready for routing. A neuron graph is fitted between the kerbs. It "
                "bridges the gaps that trees and cars leave, and drops clutter. Check the lines of "
                "low support: they are mostly bridges."
            ),
        )

    def parameters(self) -> Iterator[Parameter]:
        yield from selection_parameters()
        yield explained(
            ground_size("WIDTH", tr("Typical width in metres (default: estimated)")),
            tr("Roads from half to twice as wide are found too."),
        )
        yield advanced(
            ground_size("MAX_GAP", tr("Longest gap to bridge, in metres")),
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

    def numbers(self) -> dict[str, str]:
        return count_output()

    def layer_style(self, name: str, layer: Layer) -> Style:
        return style_nodes if name == "NODES" else style_roads
