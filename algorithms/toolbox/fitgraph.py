"""spectravox:fitgraph"""

from __future__ import annotations

from ..bridge.object_styles import style_nodes, style_shapes
from ..common.i18n import tr
from ..workflows.fitgraph import FitGraphRequest
from .base import About, Algorithm
from .parameters import Holds, Parameters, advanced, choice, explained, features, number, seed
from .parts.image_inputs import polygon_parameter, selection_parameters
from .parts.outputs import count_output, layer_output, nodes_parameter


class FitGraph(Algorithm):
    request, group_id = FitGraphRequest, "objects"

    def about(self) -> About:
        return About(
            tr("Recognise shapes"),
            tr("template,junction,fiducial mark,neuron graph,SONG"),
            tr(
                "Fits templates, as self-organizing neuron graphs, to the selected pixels of each "
                "search area or each connected object, and keeps the best. Position, rotation and "
                "size do not matter. Use it for road junctions, fiducial marks or the wings of a "
                "building. What looks like no template gives no object."
            ),
            numbers=count_output(),
            styles={"OUTPUT": style_shapes, "NODES": style_nodes},
        )

    def parameters(self) -> Parameters:
        yield from selection_parameters()
        yield explained(
            choice("TEMPLATES", tr("Templates (default: all)")),
            tr(
                "line: straight. corner: two arms at a right angle. tee: three arms, two of them "
                "in line. fork: three evenly spread. cross: four arms. ring: any closed loop."
            ),
        )
        yield explained(
            features("CUSTOM_TEMPLATE", tr("Your own templates"), Holds.VectorLine),
            tr(
                "Lines, drawn anywhere and at any size. Those with the same name in the first "
                "text field are one template. Without names, those that meet are."
            ),
        )
        yield polygon_parameter(
            "AREAS", tr("Search areas"), tr("Polygons that each hold one object at most.")
        )
        yield advanced(
            number("MIN_SCORE", tr("Lowest score")),
            tr("From 0 to 1. An object whose best template scores less is left out."),
        )
        yield seed()
        yield explained(
            layer_output(tr("Shapes"), Holds.VectorLine),
            tr("Each object's template, as fitted, and its score."),
        )
        yield nodes_parameter(
            tr("Ends, corners and junctions, with the number of edges that meet there.")
        )
