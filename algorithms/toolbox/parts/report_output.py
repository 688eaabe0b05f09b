"""The REPORT output."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from qgis.core import QgsProcessingParameterFileDestination

from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.packages import require
from ...raster.gdal_calls import writing
from ...raster.output.staging import Staging
from ..arguments import Arguments
from ..base import Results, only_written
from ..parameters import Parameter, explained

if TYPE_CHECKING:
    from ...reports.page import Report


def report_parameter() -> Parameter:
    return explained(
        QgsProcessingParameterFileDestination(
            "REPORT", tr("Report"), tr("HTML files (*.html)"), None, True, False
        ),
        tr("One self-contained page with a summary, pictures and the settings. Needs Matplotlib."),
    )


class ReportOutput:
    def __init__(self, arguments: Arguments) -> None:
        self.path = arguments.output_file("REPORT")  # empty if not asked for
        self._recipe = arguments.recipe() if self.path else []

    @property
    def results(self) -> Results:
        return only_written({"REPORT": self.path})

    def stage(self, staging: Staging) -> None:
        if self.path:
            require(tr("Writing a report"), "jinja2", "matplotlib")
            self._staged = staging.stage(self.path)

    def write(self, report: Report, feedback: Feedback) -> None:
        from ...reports.page import render_page

        feedback.stop_if_cancelled()
        with writing(Path(self.path).name):
            self._staged.write_text(
                render_page(report, feedback.warnings_so_far(), self._recipe), encoding="utf-8"
            )
