"""spectravox:compareobjects"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from qgis.core import (
    Qgis,
    QgsGeometry,
    QgsProcessingOutputNumber,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
)

from ..bridge.features import FeatureSnapshot
from ..bridge.geometries import from_wkb
from ..bridge.object_styles import style_comparison
from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.formatting import percent
from ..common.i18n import tr
from ..common.packages import require
from .arguments import Arguments
from .base import Algorithm, Job, Results
from .parameters import Parameter, explained, ground_size
from .parts.sink_output import LayerSpec, SinkOutput, fields_of
from .parts.table_output import numbers

_COLUMNS = {"layer": str, "matched": int, "iou": float}


class CompareObjects(Algorithm):
    def displayName(self) -> str:
        return tr("Compare objects with a reference")

    def groupId(self) -> str:
        return "objects"

    def tags(self) -> list[str]:
        return tr("completeness,correctness,quality,IoU,roads,buildings").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Scores found lines or polygons against reference ones. Completeness is how much of "
            "the reference was found, correctness how much of what was found is right, and quality "
            "combines both. Lines count by length, and match within the tolerance. Polygons count "
            "one by one, and match if their intersection is more than half of their union."
        )

    def parameters(self) -> Iterator[Parameter]:
        kinds = [Qgis.ProcessingSourceType.VectorLine, Qgis.ProcessingSourceType.VectorPolygon]
        for name, title in (("INPUT", tr("Found objects")), ("REFERENCE", tr("Reference"))):
            yield explained(
                QgsProcessingParameterFeatureSource(name, title, kinds),
                tr("Both lines, or both polygons, that cover the same land. The CRSs may differ."),
            )
        yield explained(
            ground_size("TOLERANCE", tr("Tolerance for lines, in metres"), 2),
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

    def numbers(self) -> Iterator[QgsProcessingOutputNumber]:
        for name, title in (
            ("COMPLETENESS", tr("Completeness")),
            ("CORRECTNESS", tr("Correctness")),
            ("QUALITY", tr("Quality")),
            ("MEAN_IOU", tr("Mean intersection over union of matched polygons")),
        ):
            yield QgsProcessingOutputNumber(name, title)

    def plan(self, arguments: Arguments) -> Job:
        sources = [arguments.features(name) for name in ("INPUT", "REFERENCE")]
        crs = sources[not sources[0].sourceCrs().isValid()].sourceCrs()
        transforms = arguments.context.transformContext()
        wkt = crs.toWkt(Qgis.CrsWktVariant.PreferredGdal)
        snapshots = [FeatureSnapshot(source, [], crs, transforms) for source in sources]
        tolerance, output = arguments.number("TOLERANCE"), SinkOutput(arguments, "OUTPUT")

        def job(feedback: Feedback) -> Results:
            require(tr("Comparing objects"), "scipy")
            from ..bridge.comparison import compare_lines, compare_polygons

            with arguments.staging(feedback) as staging:
                output.stage(staging)
                sets = [
                    [from_wkb(wkb) for wkb, _ in each.read(feedback) if wkb] for each in snapshots
                ]
                if _are_lines(sets):
                    kind = Qgis.WkbType.LineString
                    found = compare_lines(sets, wkt, tolerance, feedback)
                else:
                    kind, found = Qgis.WkbType.Polygon, compare_polygons(sets, feedback)
                message = tr("Completeness {0}, correctness {1}, quality {2}.")
                feedback.info(message.format(*map(percent, found.scores)))
                results = numbers(
                    **dict(zip(("COMPLETENESS", "CORRECTNESS", "QUALITY"), found.scores)),
                    MEAN_IOU=found.mean_iou,
                )
                if output.is_wanted:
                    spec = LayerSpec(fields_of(_COLUMNS), kind, crs, style_comparison)
                    results["OUTPUT"] = output.write(spec, found.parts)
            return results

        return job


def _are_lines(sets: Sequence[Sequence[QgsGeometry]]) -> bool:
    if not sets[1]:
        raise UserError(tr("The reference has no features: check its filter and selection."))
    kinds = {
        part.type() for shapes in sets for shape in shapes for part in shape.asGeometryCollection()
    }
    if kinds not in ({Qgis.GeometryType.Line}, {Qgis.GeometryType.Polygon}):
        raise UserError(tr("The two layers must both hold lines, or both polygons."))
    return Qgis.GeometryType.Line in kinds
