"""spectravox:homogeneity"""

from __future__ import annotations

from ..common.i18n import tr
from ..workflows.homogeneity import HomogeneityRequest
from .base import About, Algorithm
from .parameters import Parameters, explained, number
from .parts.image_inputs import image_parameters, zone_parameters
from .parts.outputs import table_parameter


class Homogeneity(Algorithm):
    request, group_id = HomogeneityRequest, "compression"

    def about(self) -> About:
        return About(
            tr("Measure homogeneity"),
            tr("texture,run length,kurtosis,GLRLM,uniformity"),
            tr(
                "Measures how uniform each band is: the kurtosis of its values, and five indices "
                "of its runs of equal grey level at 0, 45, 90 and 135 degrees. They are short-run "
                "emphasis (sre), long-run emphasis (lre), grey-level and run-length nonuniformity "
                "(gln, rln) and run percentage (rp). Uniform land has a low sre and rp, and a high "
                "lre."
            ),
        )

    def parameters(self) -> Parameters:
        yield from image_parameters(tr("Only the pixels inside these polygons count."))
        yield from zone_parameters()
        yield explained(
            number("LEVELS", tr("Grey levels")),
            tr(
                "Each band is cut into this many equal steps, from its lowest to its highest value."
            ),
        )
        yield table_parameter(
            "TABLE", tr("Homogeneity"), tr("A row for each zone, band and angle.")
        )
