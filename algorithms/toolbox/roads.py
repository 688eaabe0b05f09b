"""spectravox:roads"""

from __future__ import annotations

from ..bridge.object_styles import style_nodes, style_roads
from ..common.i18n import tr
from ..workflows.roads import RoadsRequest
from .base import About, Algorithm
from .parameters import Holds, Parameters, advanced, explained, ground_size, number
from .parts.image_inputs import evidence_parameters, selection_parameters
from .parts.outputs import count_output, layer_output, nodes_parameter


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
            )
            + " "
            + tr(
                "Give the probabilities and the image too, if you have them: faint lanes are then "
                "found, and roofs that were taken for road are left out."
            ),
            numbers=count_output(),
            styles={"OUTPUT": style_roads, "NODES": style_nodes},
        )

    def parameters(self) -> Parameters:
        yield from selection_parameters()
        yield from evidence_parameters()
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
        yield explained(
            number("MIN_CONFIDENCE", tr("Lowest confidence")),
            tr("From 0 to 1. Raise it to drop false roads, or lower it to keep faint ones."),
        )
        yield explained(
            layer_output(tr("Roads"), Holds.VectorLine),
            tr(
                "Length and width are in metres. Support is the share that lies on road pixels, "
                "or their mean probability. Confidence, from 0 to 1, is highest for long streets "
                "with clear kerbs."
            ),
        )
        yield nodes_parameter(tr("Junctions and ends, with the number of lines that meet there."))
