"""spectravox:change"""

from __future__ import annotations

from collections.abc import Iterator

from qgis.core import (
    QgsProcessingOutputNumber,
    QgsProcessingParameterMatrix,
    QgsProcessingParameterString,
)

from ..bridge.rasters import label_raster_request
from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.assessment.summaries import change_summary
from ..core.assessment.tables import areas_table, balance_table, change_table
from ..core.assessment.transitions import choose_grouping, name_transitions
from ..raster.assessment.area_counts import count_areas
from ..raster.assessment.change import as_mapped, occurring_pairs, pair_maps, write_change_map
from ..raster.classmaps.class_maps import open_class_map
from ..raster.output.writer import stage_raster
from .areas import cover_numbers, cover_outputs
from .arguments import Arguments
from .base import Algorithm, Job, Results
from .parameters import Parameter, advanced, explained, nodata_parameter
from .parts.class_map_io import class_map_output
from .parts.map_input import MapInput, class_map_parameter, matching_parameter
from .parts.region_input import area_parameter, zone_parameters
from .parts.report_output import ReportOutput, report_parameter
from .parts.table_output import TableOutputs, table_parameter


class Change(Algorithm):
    def displayName(self) -> str:
        return tr("Compare two dates")

    def groupId(self) -> str:
        return "assessment"

    def tags(self) -> list[str]:
        return tr("change detection,transition,from-to,loss,gain,deforestation").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Maps and counts what each class became, on the grid of the earlier map. Classes are "
            "matched by name, so their codes may differ. The counts are unadjusted: errors in "
            "either map look like change. To estimate the true change, give the change map to "
            "“Draw a reference sample” and “Assess accuracy”."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield class_map_parameter("BEFORE", tr("Earlier map"))
        yield class_map_parameter("AFTER", tr("Later map"))
        yield area_parameter(tr("The change map is cropped to these polygons."))
        yield from zone_parameters()
        yield explained(
            QgsProcessingParameterString("FOCUS", tr("Loss and gain of"), optional=True),
            tr(
                "A class, or several taken together, such as forest, mangrove. The map then shows "
                "only where it was lost, gained, stable or absent."
            ),
        )
        yield advanced(
            QgsProcessingParameterMatrix(
                "GROUPS",
                tr("Groups of transitions"),
                headers=[tr("Before"), tr("After"), tr("Group")],
                optional=True,
            ),
            tr(
                "Your own classes for the map. The first row that fits counts, and * means any "
                "other class. What is left is stable, or other change."
            ),
        )
        yield matching_parameter()
        yield nodata_parameter()
        yield from class_map_output(tr("Change map"))
        yield table_parameter(
            "TABLE",
            tr("Transitions, unadjusted"),
            tr("A row for each pair of classes that occurs."),
            True,
            usual=True,
        )
        yield report_parameter()
        yield table_parameter(
            "BALANCE", tr("Loss and gain, unadjusted"), tr("A row for each class."), True
        )
        yield table_parameter(
            "GROUP_TABLE",
            tr("Groups, unadjusted"),
            tr("A row for each class of the change map."),
            True,
        )

    def numbers(self) -> Iterator[QgsProcessingOutputNumber]:
        return cover_outputs()

    def plan(self, arguments: Arguments) -> Job:
        earlier = MapInput(arguments, "BEFORE")
        later = label_raster_request(arguments.raster("AFTER"))
        focus, rules = arguments.text("FOCUS").strip(), arguments.rows("GROUPS", 3)
        if focus and rules:
            raise UserError(tr("Choose either a class for loss and gain, or your own groups."))
        by_code = arguments.choice("MATCH_CLASSES") == "code"
        nodata, options = arguments.optional_number("NODATA"), arguments.options("CREATION_OPTIONS")
        tables = TableOutputs(arguments, "TABLE", "BALANCE", "GROUP_TABLE")
        report = ReportOutput(arguments)
        engine = arguments.engine

        def job(feedback: Feedback) -> Results:
            before, after = earlier.open(feedback), open_class_map(later, feedback, nodata=nodata)
            maps = pair_maps(before, after, by_code, feedback)
            output = arguments.output_raster("OUTPUT")
            classes = maps.union.classes
            grouping = choose_grouping(classes, focus, rules)
            with arguments.staging(feedback, before.image, after.image) as staging:
                target = stage_raster(staging, output, options)
                tables.stage(staging)
                report.stage(staging)
                pairs = count_areas(
                    before.image, maps.read, earlier.regions, engine, feedback.part(0, 0.5)
                )
                found = occurring_pairs(maps, pairs, earlier.regions, engine, feedback.muted())
                transitions = name_transitions(classes, found, grouping)
                write_change_map(maps, transitions, target, engine, feedback.part(0.5, 1))
                mapped = as_mapped(pairs, transitions)
                feedback.tell(change_summary(pairs, mapped, transitions))
                if report.path:
                    from ..reports.cover import change_report

                    names = before.name, after.name
                    report.write(change_report(names, pairs, mapped, transitions), feedback)
                results = tables.write(
                    {
                        "TABLE": change_table(pairs, transitions),
                        "BALANCE": balance_table(pairs, transitions),
                        "GROUP_TABLE": areas_table(mapped, transitions.legend),
                    }
                )
            return {"OUTPUT": output} | results | report.results | cover_numbers(pairs)

        return job
