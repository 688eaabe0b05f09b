"""spectravox:majority"""

from __future__ import annotations

from ..common.i18n import tr
from ..workflows.majority import MajorityRequest
from .base import About, Algorithm
from .parameters import Parameters, explained, ground_size, number
from .parts.image_inputs import class_map_parameter
from .parts.outputs import class_map_output


class Majority(Algorithm):
    request, group_id = MajorityRequest, "classification"

    def about(self) -> About:
        return About(
            tr("Smooth a class map"),
            tr("majority,mode,filter,speckle,generalise"),
            tr(
                "Gives each pixel the commonest class in the window around it, which removes "
                "speckle. In a tie a pixel keeps its class. Nodata neither votes nor changes, and "
                "the legend is kept."
            ),
        )

    def parameters(self) -> Parameters:
        yield class_map_parameter()
        yield explained(
            number("WINDOW", tr("Window")),
            tr("An odd number of pixels. A larger window smooths more, and loses narrow features."),
        )
        yield explained(
            ground_size("MIN_AREA", tr("Minimum mapping unit in square metres")),
            tr("Smaller patches join their largest neighbour. A window of 1 does only that."),
        )
        yield from class_map_output(tr("Smoothed map"))
