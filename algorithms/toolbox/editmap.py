"""spectravox:editmap"""

from __future__ import annotations

from ..common.i18n import tr
from ..workflows.editmap import EditMapRequest
from .base import About, Algorithm
from .parameters import Holds, Parameters, explained, features, field, nodata_parameter, rows
from .parts.image_inputs import class_map_parameter
from .parts.outputs import class_map_output


class EditMap(Algorithm):
    request, group_id = EditMapRequest, "classification"

    def about(self) -> About:
        return About(
            tr("Edit a class map"),
            tr("merge,rename,recode,reclassify,correct,burn,fix"),
            tr(
                "Merges, renames and recodes classes, and then burns in correction polygons. It "
                "writes a new map, and nodata stays nodata. Corrections that name their classes "
                "can be applied again to a better map. Correct the map before you draw its "
                "reference sample."
            ),
            numbers={"CHANGED_PIXELS": tr("Pixels changed"), "CHANGED_HA": tr("Hectares changed")},
        )

    def parameters(self) -> Parameters:
        yield class_map_parameter()
        yield explained(
            rows("RECODE", tr("Recoding"), tr("Old class"), tr("New class")),
            tr(
                "Each by name or code. A class of the map as the new one merges the two, a new "
                "name renames, and a free code renumbers. All rows apply at once, so classes can "
                "swap."
            ),
        )
        yield explained(
            features("CORRECTIONS", tr("Corrections"), Holds.VectorPolygon),
            tr("Polygons in any CRS. Later ones lie over earlier ones."),
        )
        yield explained(
            field("FIELD", tr("Class field"), "CORRECTIONS"),
            tr(
                "The class to burn in, by name or code. A new name becomes a class. The default "
                "is the field “class”, or else the one by which the layer is styled."
            ),
        )
        yield explained(
            field("ONLY_FIELD", tr("Field that limits a correction to a class"), "CORRECTIONS"),
            tr(
                "A polygon changes only the pixels to which the uncorrected map gives this class. "
                "An empty value means all. The default is the field “only_where”, if there is one."
            ),
        )
        yield nodata_parameter()
        yield from class_map_output(tr("Edited map"))
