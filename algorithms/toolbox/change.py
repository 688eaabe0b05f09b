"""spectravox:change"""

from __future__ import annotations

from ..common.i18n import tr
from ..workflows.change import ChangeRequest
from .areas import cover_outputs
from .base import About, Algorithm
from .parameters import (
    Parameters,
    advanced,
    choice,
    explained,
    nodata_parameter,
    raster,
    rows,
    text,
)
from .parts.image_inputs import (
    area_parameter,
    class_map_parameter,
    matching_parameter,
    zone_parameters,
)
from .parts.outputs import class_map_output, report_parameter, table_parameter


class Change(Algorithm):
    request, group_id = ChangeRequest, "assessment"

    def about(self) -> About:
        return About(
            tr("Compare two dates"),
            tr("change detection,transition,from-to,loss,gain,deforestation"),
            tr(
                "Maps and counts what each class became, on the grid of the earlier map. Classes "
                "are matched by name, so their codes may differ. The counts are unadjusted: errors "
                "in either map look like change. To estimate the true change, give the change map "
                "to “Draw a reference sample” and “Assess accuracy”."
            ),
            numbers=cover_outputs(),
        )

    def parameters(self) -> Parameters:
        yield class_map_parameter("BEFORE", tr("Earlier map"))
        yield class_map_parameter("AFTER", tr("Later map"))
        yield explained(
            raster("CHANGED", tr("Changed land")),
            tr(
                "A map from “Detect change in two images”. Only its changed pixels get a "
                "transition, and the others keep their earlier class."
            ),
        )
        yield area_parameter(tr("The change map is cropped to these polygons."))
        yield from zone_parameters()
        yield explained(
            text("FOCUS", tr("Loss and gain of")),
            tr(
                "A class, or several taken together, such as forest, mangrove. The map then shows "
                "only where it was lost, gained, stable or absent."
            ),
        )
        yield advanced(
            rows("GROUPS", tr("Groups of transitions"), tr("Before"), tr("After"), tr("Group")),
            tr(
                "Your own classes for the map. The first row that fits counts, and * means any "
                "other class. What is left is stable, or other change."
            ),
        )
        yield advanced(
            choice("GROUP_BY", tr("Classes of the change map")),
            tr(
                "pair: one for each class before and after. after: stable land, and one for each "
                "class that land became, which are few enough to sample."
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
