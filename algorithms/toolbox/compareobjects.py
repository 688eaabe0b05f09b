"""spectravox:compareobjects"""

from __future__ import annotations

from collections.abc import Iterator

from qgis.core import (
    Qgis,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
)

from ..bridge.object_styles import style_comparison
from ..bridge.styles import Style
from ..common.i18n import tr
from ..core.tables import Layer
from ..workflows.compareobjects import CompareObjectsRequest
from .base import About, Algorithm
from .parameters import Parameter, explained, ground_size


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
        )

    def parameters(self) -> Iterator[Parameter]:
        kinds = [Qgis.ProcessingSourceType.VectorLine, Qgis.ProcessingSourceType.VectorPolygon]
        for name, title in (("INPUT", tr("Found objects")), ("REFERENCE", tr("Reference"))):
            yield explained(
                QgsProcessingParameterFeatureSource(name, title, kinds),
                tr("Both lines, or both polygons, that cover the same land. The CRSs may differ."),
            )
        yield explained(
            ground_size("TOLERANCE", tr("Tolerance for lines, in metres")),
            tr("A line matches where it is at most this far from one of the other layer."),
        )
        yield explained(
            QgsProcessingParameterFeatureSink(
                "OUTPUT",
                tr("Matched and unmatched parts"),
                Qgis.ProcessingSourceType.VectorAnyGeometry,
                None,
                True,
            ),
            tr("The parts of both layers. The fields layer and matched tell them apart."),
        )

    def numbers(self) -> dict[str, str]:
        return {
            "COMPLETENESS": tr("Completeness"),
            "CORRECTNESS": tr("Correctness"),
            "QUALITY": tr("Quality"),
            "MEAN_IOU": tr("Mean intersection over union of matched polygons"),
        }

    def layer_style(self, name: str, layer: Layer) -> Style:
        return style_comparison
