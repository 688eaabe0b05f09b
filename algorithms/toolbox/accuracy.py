"""spectravox:accuracy"""

from __future__ import annotations

from collections.abc import Iterator

from qgis.core import QgsProcessingOutputNumber

from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.assessment.estimates import UNDEFINED
from ..core.assessment.findings import Assessment
from ..core.assessment.summaries import accuracy_summary, gaps_in_sample
from ..core.assessment.tables import accuracy_table, matrix_table, strata_table
from .arguments import Arguments
from .base import Algorithm, Job, Results
from .parameters import Parameter, nodata_parameter
from .parts.map_input import MapInput, class_map_parameter
from .parts.reference_input import reference_input, reference_parameters
from .parts.region_input import area_parameter
from .parts.report_output import ReportOutput, report_parameter
from .parts.table_output import TableOutputs, numbers, table_parameter


class Accuracy(Algorithm):
    def displayName(self) -> str:
        return tr("Assess accuracy")

    def groupId(self) -> str:
        return "assessment"

    def tags(self) -> list[str]:
        return tr("error matrix,confusion,kappa,validation,area estimate,Olofsson").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Compares a map with reference data that was not used for training. It always gives "
            "the error matrix and the accuracies counted from it. If the reference is a random "
            "sample of points, such as from “Draw a reference sample”, it also estimates the "
            "accuracy of the whole map and the true area of each class, with 95% intervals. "
            "What cannot be estimated is left empty."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield class_map_parameter()
        yield from reference_parameters()
        yield area_parameter(tr("Only the map and the reference inside these polygons count."))
        yield nodata_parameter()
        yield table_parameter(
            "TABLE", tr("Accuracy by class"), tr("Counted and adjusted accuracies, and areas.")
        )
        yield report_parameter()
        yield table_parameter(
            "MATRIX", tr("Error matrix"), tr("A row for each map class and reference class."), True
        )
        yield table_parameter(
            "STRATA", tr("Strata"), tr("The labelled and unlabelled points of each stratum."), True
        )

    def numbers(self) -> Iterator[QgsProcessingOutputNumber]:
        for name, title in (
            ("OVERALL_ACCURACY", tr("Overall accuracy, counted")),
            ("KAPPA", tr("Kappa")),
            ("QUANTITY_DISAGREEMENT", tr("Quantity disagreement")),
            ("ALLOCATION_DISAGREEMENT", tr("Allocation disagreement")),
            ("ADJUSTED_ACCURACY", tr("Overall accuracy, adjusted")),
            ("ADJUSTED_CI95", tr("Its standard 95% half-width")),
            ("ADJUSTED_LOW", tr("Its robust lower bound")),
            ("ADJUSTED_HIGH", tr("Its robust upper bound")),
        ):
            yield QgsProcessingOutputNumber(name, title)

    def plan(self, arguments: Arguments) -> Job:
        map_input, assess = MapInput(arguments), reference_input(arguments)
        tables = TableOutputs(arguments, "TABLE", "MATRIX", "STRATA")
        report = ReportOutput(arguments)

        def job(feedback: Feedback) -> Results:
            source = map_input.open(feedback)
            with arguments.staging(feedback, source.image) as staging:
                tables.stage(staging)
                report.stage(staging)
                area_counts = map_input.area_counts(source, feedback.part(0, 0.5))
                assessment = assess(source, area_counts, feedback.part(0.5, 1))
                feedback.tell(accuracy_summary(assessment))
                for gap in gaps_in_sample(assessment.estimates) if assessment.estimates else ():
                    feedback.warn(gap)
                if report.path:
                    from ..reports.accuracy import accuracy_report

                    report.write(accuracy_report(source.name, assessment), feedback)
                results = tables.write(
                    {
                        "TABLE": accuracy_table(assessment),
                        "MATRIX": matrix_table(assessment.matrix, assessment.estimates),
                        "STRATA": strata_table(assessment),
                    }
                )
            return results | report.results | _numbers(assessment)

        return job


def _numbers(assessment: Assessment) -> Results:
    matrix = assessment.matrix
    adjusted = assessment.estimates.overall if assessment.estimates else UNDEFINED
    return numbers(
        OVERALL_ACCURACY=matrix.overall,
        KAPPA=matrix.kappa,
        QUANTITY_DISAGREEMENT=matrix.quantity_disagreement,
        ALLOCATION_DISAGREEMENT=matrix.allocation_disagreement,
        ADJUSTED_ACCURACY=adjusted.value,
        ADJUSTED_CI95=adjusted.half_width,
        ADJUSTED_LOW=adjusted.low,
        ADJUSTED_HIGH=adjusted.high,
    )
