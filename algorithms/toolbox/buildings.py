"""spectravox:buildings"""

from __future__ import annotations

from ..bridge.object_styles import style_buildings
from ..common.i18n import tr
from ..workflows.buildings import BuildingsRequest
from .base import About, Algorithm
from .parameters import Holds, Parameters, explained, ground_size, number, seed
from .parts.image_inputs import evidence_parameters, selection_parameters
from .parts.outputs import count_output, layer_output


class Buildings(Algorithm):
    request, group_id = BuildingsRequest, "objects"

    def about(self) -> About:
        return About(
            tr("Extract buildings"),
            tr("footprint,outline,regularize,vectorize,polygonize,SONG"),
            tr(
                "Turns building pixels into outlines with as many corners as each shape needs. "
                "Walls are squared unless the pixels clearly say otherwise. Buildings that touch "
                "at a narrow neck are split, and small holes are filled. The polygons are valid "
                "and do not overlap."
            )
            + " "
            + tr(
                "Give the probabilities and the image too, if you have them: touching houses are "
                "then parted along the image's edges, and walls settle on them."
            ),
            numbers=count_output(),
            styles={"OUTPUT": style_buildings},
        )

    def parameters(self) -> Parameters:
        yield from selection_parameters()
        yield from evidence_parameters()
        yield explained(
            ground_size("MIN_AREA", tr("Smallest building in square metres")),
            tr("Smaller objects are taken for clutter."),
        )
        yield explained(
            number("MIN_CONFIDENCE", tr("Lowest confidence")),
            tr("From 0 to 1. Raise it for fewer false buildings, or lower it to miss fewer."),
        )
        yield seed()
        yield explained(
            layer_output(tr("Buildings"), Holds.VectorPolygon),
            tr("Each has its area in square metres, its number of corners, and a confidence."),
        )
