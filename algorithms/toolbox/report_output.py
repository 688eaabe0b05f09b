"""The REPORT output."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsProcessingParameterFileDestination

from ..core.i18n import tr
from ..core.packages import require
from ..raster.gdal_calls import writing
from ..raster.staging import Staging
from .arguments import Arguments
from .parameters import Parameter, explained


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

    def stage(self, staging: Staging) -> None:
        if self.path:
            require(tr("Writing a report"), "jinja2", "matplotlib")
            self._staged = staging.stage(self.path)

    def write(self, html: str) -> None:
        with writing(Path(self.path).name):
            self._staged.write_text(html, encoding="utf-8")
