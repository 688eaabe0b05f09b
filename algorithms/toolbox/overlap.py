"""spectravox:overlap"""

from __future__ import annotations

from ..common.i18n import tr
from ..workflows.overlap import OverlapRequest
from .base import About, Algorithm
from .parameters import Parameters, advanced, creation_options, explained, flag, raster_output, text
from .parts.image_inputs import image_parameters
from .parts.label_inputs import label_parameters
from .parts.outputs import report_parameter, table_parameter
from .parts.space_inputs import space_parameters


class Overlap(Algorithm):
    request, group_id = OverlapRequest, "featurespace"

    def about(self) -> About:
        return About(
            tr("Find class overlaps"),
            tr("separability,Jeffries-Matusita,divergence,confusion,ROI"),
            tr(
                "Ranks all pairs of classes by how much they overlap, from 0 (apart) to 1 (the "
                "same), and says why each confused pair is so and what to do about it. Beside that "
                "are the Jeffries-Matusita distance (jm) and the transformed divergence (td) on all "
                "bands, from 0 (the same) to 2 (apart). For one pair, it can map the labelled "
                "pixels that lie inside both classes: those are the ROIs to check."
            ),
        )

    def parameters(self) -> Parameters:
        yield from image_parameters(tr("Only pixels inside these polygons are used."))
        yield from label_parameters()
        yield from space_parameters()
        for name, title in (
            ("CLASS_A", tr("First class to map")),
            ("CLASS_B", tr("Second class to map")),
        ):
            yield explained(
                text(name, title),
                tr("A name or a code. If left empty, it is the one that overlaps most."),
            )
        yield advanced(
            flag("WHOLE_SCENE", tr("Map the scene's other pixels too")),
            tr(
                "Adds every other pixel that lies inside both classes, where a map would be unsure."
            ),
        )
        yield creation_options()
        yield table_parameter(
            "TABLE",
            tr("Class pairs"),
            tr(
                "A row for each pair of classes, the worst first. Follow the advice in the order of its priority."
            ),
        )
        yield explained(
            raster_output("OUTPUT", tr("Overlapping pixels")),
            tr("The pair's labelled pixels that lie inside both classes, under their own codes."),
        )
        yield report_parameter()
