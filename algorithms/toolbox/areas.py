"""spectravox:areas"""

from __future__ import annotations

from collections.abc import Iterator

from qgis.core import QgsProcessingOutputNumber

from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.assessment.area_counts import AreaCounts
from ..core.assessment.summaries import cover_summary
from ..core.assessment.tables import areas_table
from .arguments import Arguments
from .base import Algorithm, Job, Results
from .parameters import Parameter, nodata_parameter
from .parts.map_input import MapInput, class_map_parameter
from .parts.region_input import area_parameter, zone_parameters
from .parts.report_output import ReportOutput, report_parameter
from .parts.table_output import TableOutputs, numbers, table_parameter


class Areas(Algorithm):
    def displayName(self) -> str:
        return tr("Measure class areas")

    def groupId(self) -> str:
        return "assessment"

    def tags(self) -> list[str]:
        return tr("area,hectares,zonal,statistics,percent,district").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Counts the pixels and hectares of each class, in the whole map or in each zone. "
            "Hectares are true on the ellipsoid, in any CRS. Percentages are of the mapped area, "
            "and the unmapped area is given beside it. The map's errors are counted too: for "
            "areas with confidence intervals, use “Draw a reference sample” and “Assess accuracy”."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield class_map_parameter()
        yield area_parameter(tr("Only the land inside these polygons is counted."))
        yield from zone_parameters()
        yield nodata_parameter()
        yield table_parameter("TABLE", tr("Areas"), tr("A row for each class that a zone has."))
        yield report_parameter()

    def numbers(self) -> Iterator[QgsProcessingOutputNumber]:
        return cover_outputs()

    def plan(self, arguments: Arguments) -> Job:
        map_input, report = MapInput(arguments), ReportOutput(arguments)
        tables = TableOutputs(arguments, "TABLE")

        def job(feedback: Feedback) -> Results:
            source = map_input.open(feedback)
            with arguments.staging(feedback, source.image) as staging:
                tables.stage(staging)
                report.stage(staging)
                area_counts = map_input.area_counts(source, feedback)
                feedback.tell(cover_summary(area_counts, source.classes))
                if report.path:
                    from ..reports.cover import areas_report

                    report.write(areas_report(source.name, area_counts, source.classes), feedback)
                results = tables.write({"TABLE": areas_table(area_counts, source.classes)})
            return results | report.results | cover_numbers(area_counts)

        return job


def cover_outputs() -> Iterator[QgsProcessingOutputNumber]:
    yield QgsProcessingOutputNumber("MAPPED_HA", tr("Mapped hectares"))
    yield QgsProcessingOutputNumber("UNMAPPED_HA", tr("Unmapped hectares"))


def cover_numbers(area_counts: AreaCounts) -> Results:
    return numbers(
        MAPPED_HA=area_counts.hectares(area_counts.whole.mapped),
        UNMAPPED_HA=area_counts.hectares(area_counts.whole.unmapped),
    )
