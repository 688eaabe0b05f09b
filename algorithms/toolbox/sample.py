"""spectravox:sample"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from qgis.core import (
    Qgis,
    QgsGeometry,
    QgsPointXY,
    QgsProcessingOutputNumber,
    QgsProcessingParameterFeatureSink,
)

from ..bridge.vector_styles import style_sample
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..common.limits import MAX_SAMPLE_POINTS
from ..core.assessment.allocation import DEFAULT_EXPECTED_ACCURACY, SamplePlan
from ..core.assessment.area_counts import AreaCounts
from ..core.assessment.records import DESIGN_FIELDS, LABEL_FIELD
from ..core.classes.legend import LandClass
from ..core.tables import Table
from ..raster.assessment.reference_sample import DrawnSample, draw_sample
from ..raster.classmaps.class_maps import ClassMap
from ..raster.grid.placement import to_map
from .arguments import Arguments
from .base import Algorithm, Job, Results
from .parameters import Parameter, advanced, explained, integer, nodata_parameter, real, seed
from .parts.map_input import MapInput, class_map_parameter
from .parts.region_input import area_parameter
from .parts.report_output import ReportOutput, report_parameter
from .parts.sink_output import LayerSpec, Row, SinkOutput, fields_of
from .parts.table_output import TableOutputs, table_parameter


class Sample(Algorithm):
    def displayName(self) -> str:
        return tr("Draw a reference sample")

    def groupId(self) -> str:
        return "assessment"

    def tags(self) -> list[str]:
        return tr("stratified,random,points,validation,ground truth,Olofsson").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Draws random points within each class of a map. Fill in each point's “label” field "
            "with its true class, from better imagery or a field visit and without looking at the "
            "map. Then give the points to “Assess accuracy”. Do not move or delete points: leave "
            "the label empty where you cannot tell."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield class_map_parameter()
        yield area_parameter(tr("Points are drawn only inside these polygons."))
        yield explained(
            integer("COUNT", tr("Number of points"), None, 2, MAX_SAMPLE_POINTS),
            tr("In all. The default is 500, or as many as the classes' minimum needs."),
        )
        yield explained(
            real("STANDARD_ERROR", tr("Or a target standard error"), None, 0, 0.5),
            tr("Of the overall accuracy. 0.02 gives a 95% interval of about ±4%."),
        )
        yield explained(
            integer("MIN_PER_CLASS", tr("Fewest points in a class"), None, 0),
            tr(
                "The other points go by area. The default is 50, or fewer if the number of points "
                "does not allow it."
            ),
        )
        yield advanced(
            real(
                "EXPECTED_ACCURACY", tr("Expected accuracy"), DEFAULT_EXPECTED_ACCURACY, 0.5, 0.99
            ),
            tr("A guess, for the target standard error. A worse map needs more points."),
        )
        yield nodata_parameter()
        yield seed()
        yield explained(
            QgsProcessingParameterFeatureSink(
                "OUTPUT", tr("Reference sample"), Qgis.ProcessingSourceType.VectorPoint
            ),
            tr("Points in random order, each with its stratum and an empty label."),
        )
        yield report_parameter()
        yield table_parameter("STRATA", tr("Strata"), tr("Each class's area and points."), True)

    def numbers(self) -> Iterator[QgsProcessingOutputNumber]:
        yield QgsProcessingOutputNumber("POINT_COUNT", tr("Points"))

    def plan(self, arguments: Arguments) -> Job:
        plan = SamplePlan(
            arguments.optional_integer("COUNT"),
            arguments.optional_number("STANDARD_ERROR"),
            arguments.optional_integer("MIN_PER_CLASS"),
            arguments.number("EXPECTED_ACCURACY"),
        )
        map_input, crs = MapInput(arguments), arguments.raster_crs()
        points, tables = SinkOutput(arguments, "OUTPUT"), TableOutputs(arguments, "STRATA")
        report, sample_seed = ReportOutput(arguments), arguments.integer("SEED")
        engine = arguments.engine

        def job(feedback: Feedback) -> Results:
            source = map_input.open(feedback)
            with arguments.staging(feedback, source.image) as staging:
                for output in (points, tables, report):
                    output.stage(staging)
                area_counts = map_input.area_counts(source, feedback.part(0, 0.4))
                drawn = draw_sample(
                    source, area_counts, plan, sample_seed, engine, feedback.part(0.4, 1)
                )
                summary = _summary(drawn, area_counts, plan)
                feedback.tell(summary)
                if points.is_temporary:
                    feedback.warn(
                        tr("The points are a temporary layer: save it as a file before labelling.")
                    )
                if report.path:
                    from ..reports.accuracy import sample_report

                    page = sample_report(
                        source.name, summary, area_counts, source.classes, drawn.strata
                    )
                    report.write(page, feedback)
                fields = fields_of({"point": int, LABEL_FIELD: str, **DESIGN_FIELDS})
                style = partial(style_sample, classes=source.classes)
                spec = LayerSpec(fields, Qgis.WkbType.Point, crs, style)
                results = {"OUTPUT": points.write(spec, _rows(drawn, source, area_counts))}
                results |= tables.write({"STRATA": _strata(drawn, area_counts, source.classes)})
            return {**results, **report.results, "POINT_COUNT": len(drawn.strata)}

        return job


def _summary(drawn: DrawnSample, area_counts: AreaCounts, plan: SamplePlan) -> list[str]:
    return [
        tr("{count:,} points were drawn at random within {classes} classes.").format(
            count=len(drawn.strata), classes=len(area_counts.whole.found)
        ),
        tr(
            "If the map is {accuracy:.0%} right, its overall accuracy will have a standard error "
            "of about {error:.1%}."
        ).format(accuracy=plan.expected_accuracy, error=drawn.expected_error),
        tr("Fill in the field “label” with each point's true class, then assess the accuracy."),
    ]


def _rows(drawn: DrawnSample, source: ClassMap, area_counts: AreaCounts) -> Iterator[Row]:
    cover, places = area_counts.whole, to_map(source.image.grid, drawn.pixels).tolist()
    total = sum(cover.pixels[index] for index in cover.found)
    counts = np.bincount(drawn.strata)
    for number, (index, place) in enumerate(zip(drawn.strata.tolist(), places), start=1):
        entry, size = source.classes[index], area_counts.hectares(cover.sizes[index])
        design = entry.code, entry.name, size, cover.pixels[index], counts[index], total
        yield QgsGeometry.fromPointXY(QgsPointXY(*place)), (number, None, *design)


def _strata(drawn: DrawnSample, area_counts: AreaCounts, classes: Sequence[LandClass]) -> Table:
    cover = area_counts.whole
    rows = (
        (
            classes[i].code,
            classes[i].name,
            area_counts.hectares(cover.sizes[i]),
            (drawn.strata == i).sum(),
        )
        for i in cover.found
    )
    return Table({"code": int, "name": str, "area_ha": float, "points": int}, rows)
