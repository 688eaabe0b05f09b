"""spectravox:areas"""

from __future__ import annotations

from ..common.i18n import tr
from ..workflows.areas import AreasRequest
from .base import About, Algorithm
from .parameters import Parameters, nodata_parameter
from .parts.image_inputs import area_parameter, class_map_parameter, zone_parameters
from .parts.outputs import report_parameter, table_parameter


class Areas(Algorithm):
    request, group_id = AreasRequest, "assessment"

    def about(self) -> About:
        return About(
            tr("Measure class areas"),
            tr("area,hectares,zonal,statistics,percent,district"),
            tr(
                "Counts the pixels and hectares of each class, in the whole map or in each zone. "
                "Hectares are true on the ellipsoid, in any CRS. Percentages are of the mapped "
                "area, and the unmapped area is given beside it. The map's errors are counted too: "
                "for areas with confidence intervals, use “Draw a reference sample” and “Assess "
                "accuracy”."
            ),
            numbers=cover_outputs(),
        )

    def parameters(self) -> Parameters:
        yield class_map_parameter()
        yield area_parameter(tr("Only the land inside these polygons is counted."))
        yield from zone_parameters()
        yield nodata_parameter()
        yield table_parameter("TABLE", tr("Areas"), tr("A row for each class that a zone has."))
        yield report_parameter()


def cover_outputs() -> dict[str, str]:
    return {"MAPPED_HA": tr("Mapped hectares"), "UNMAPPED_HA": tr("Unmapped hectares")}
