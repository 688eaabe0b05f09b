"""spectravox:compareobjects"""

from __future__ import annotations

from ..bridge.object_styles import style_comparison
from ..common.i18n import tr
from ..workflows.compareobjects import CompareObjectsRequest
from .base import About, Algorithm
from .parameters import Holds, Parameters, explained, features, ground_size
from .parts.outputs import layer_output


class CompareObjects(Algorithm):
    request, group_id = CompareObjectsRequest, "objects"

    def about(self) -> About:
        return About(
            tr("Compare objects with a reference"),
            tr("completeness,correctness,quality,IoU,roads,buildings"),
            tr(
                "Scores found lines or polygons against reference ones. Completeness is how much "
                "of the reference was found, correctness how much of what was found is right, and "
                "quality combines both. Lines count by length, and match within the tolerance. "
                "Polygons count one by one, and match if their intersection is more than half of "
                "their union."
            ),
            numbers={
                "COMPLETENESS": tr("Completeness"),
                "CORRECTNESS": tr("Correctness"),
                "QUALITY": tr("Quality"),
                "MEAN_IOU": tr("Mean intersection over union of matched polygons"),
            },
            styles={"OUTPUT": style_comparison},
        )

    def parameters(self) -> Parameters:
        kinds = Holds.VectorLine, Holds.VectorPolygon
        for name, title in (("INPUT", tr("Found objects")), ("REFERENCE", tr("Reference"))):
            yield explained(
                features(name, title, *kinds),
                tr("Both lines, or both polygons, that cover the same land. The CRSs may differ."),
            )
        yield explained(
            ground_size("TOLERANCE", tr("Tolerance for lines, in metres")),
            tr("A line matches where it is at most this far from one of the other layer."),
        )
        yield explained(
            layer_output(tr("Matched and unmatched parts"), Holds.VectorAnyGeometry, optional=True),
            tr("The parts of both layers. The fields layer and matched tell them apart."),
        )
