"""What `train`, `classify` and `cluster` tell about a model: the report and its tables."""

from __future__ import annotations

from collections.abc import Iterator

from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.assessment.findings import Fitted, MappedCover
from ...core.assessment.tables import (
    areas_table,
    counted_table,
    importance_table,
    matrix_table,
    signature_table,
)
from ...raster.output.staging import Staging
from ..arguments import Arguments
from ..base import Results
from ..parameters import Parameter
from .report_output import ReportOutput, report_parameter
from .table_output import TableOutputs, numbers, table_parameter

_OF_VALIDATION = {"TABLE", "MATRIX", "IMPORTANCE"}


def findings_parameters(supervised: bool, maps: bool) -> Iterator[Parameter]:
    yield report_parameter()
    validation = [
        ("TABLE", tr("Validation by class"), tr("The held-out accuracy of each class.")),
        ("MATRIX", tr("Validation matrix"), tr("A row for each map class and reference class.")),
        ("IMPORTANCE", tr("Band importance"), tr("The held-out accuracy that each band adds.")),
    ]
    for table in validation * supervised:
        yield table_parameter(*table, optional=True)
    yield table_parameter(
        "SIGNATURES", tr("Signatures"), tr("The mean and deviation of each class and band."), True
    )
    if maps:
        yield table_parameter("AREA_TABLE", tr("Areas"), tr("The area of each class."), True)


class ModelFindings:
    def __init__(self, arguments: Arguments) -> None:
        self._report = ReportOutput(arguments)
        self._tables = TableOutputs(arguments, *sorted(_OF_VALIDATION), "SIGNATURES", "AREA_TABLE")
        wanted, reports = self._tables.wanted.keys(), bool(self._report.path)
        self.needs_validation = reports or bool(wanted & _OF_VALIDATION)
        self.needs_cover = reports or "AREA_TABLE" in wanted
        is_forest = arguments.choice("METHOD") == "forest"
        self.needs_importance = (reports and is_forest) or "IMPORTANCE" in wanted

    def stage(self, staging: Staging) -> None:
        self._report.stage(staging)
        self._tables.stage(staging)

    def write(
        self, scene_name: str, fitted: Fitted, cover: MappedCover | None, feedback: Feedback
    ) -> Results:
        if self._report.path:
            from ...reports.models import model_report

            self._report.write(model_report(scene_name, fitted, cover), feedback)
        bands, results = fitted.model.bands.needed, self._report.results
        tables = {"SIGNATURES": signature_table(fitted.model.classes, bands, fitted.signatures)}
        if cover:
            tables["AREA_TABLE"] = areas_table(*cover)
        if validation := fitted.validation:
            tables["TABLE"] = counted_table(validation.matrix)
            tables["MATRIX"] = matrix_table(validation.matrix)
            tables["IMPORTANCE"] = importance_table(bands, validation.importance)
            results |= numbers(CV_ACCURACY=validation.matrix.overall)
        return results | self._tables.write(tables)
