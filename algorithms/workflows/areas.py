"""From a class map to the hectares of each class."""

from __future__ import annotations

from dataclasses import dataclass

from ..common.feedback import Feedback
from ..core.assessment.area_counts import AreaCounts
from ..core.assessment.summaries import cover_summary
from ..core.assessment.tables import areas_table
from ..core.tables import Table
from ..raster.assessment.area_counts import count_areas
from .parts.fields import Destination, File, written
from .parts.inputs import MapInput, ZoneInput
from .parts.outputs import staged
from .parts.request import Result


@dataclass(frozen=True, eq=False)
class AreasResult(Result):
    mapped_ha: float
    unmapped_ha: float
    table: Table


@dataclass
class AreasRequest(ZoneInput, MapInput):
    """Counts the pixels and true hectares of each class, in the whole map or in each zone."""

    table: Destination | None = written("table")
    report: File | None = written("file")

    def run(self, feedback: Feedback) -> AreasResult:
        land, regions = self.open_map(feedback)
        with staged(self, feedback, land.image) as outputs:
            counts = count_areas(land, regions, self.engine, feedback)
            feedback.tell(cover_summary(counts, land.classes))
            if self.report:
                from ..reports.cover import areas_report

                outputs.report(areas_report(land.name, counts, land.classes))
            table = areas_table(counts, land.classes)
            return outputs.tables(AreasResult(outputs.files, *total_hectares(counts), table))


def total_hectares(counts: AreaCounts) -> tuple[float, float]:
    return counts.hectares(counts.whole.mapped), counts.hectares(counts.whole.unmapped)
