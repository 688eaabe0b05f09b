"""spectravox:auditrois"""

from __future__ import annotations

from ..bridge.vector_styles import style_audit
from ..common.i18n import tr
from ..workflows.auditrois import AuditRoisRequest
from .base import About, Algorithm
from .parameters import Holds, Parameters, explained, seed
from .parts.image_inputs import image_parameters
from .parts.label_inputs import roi_parameters
from .parts.outputs import layer_output, report_parameter


class AuditRois(Algorithm):
    request, group_id = AuditRoisRequest, "assessment"

    def about(self) -> About:
        return About(
            tr("Audit ROIs"),
            tr("mislabelled,label noise,outlier,check,training,ROI"),
            tr(
                "Finds ROIs that may have the wrong class. Each is judged by the other ROIs alone, "
                "and gets a suspicion from 0 to 1 and the class that it looks like. Look at those "
                "above 0.5: either the label is wrong, or the two classes are hard to tell apart. "
                "An ROI that is the only one of its class cannot be judged."
            ),
            numbers={"SUSPECT_COUNT": tr("Suspect ROIs")},
            styles={"OUTPUT": style_audit},
        )

    def parameters(self) -> Parameters:
        yield from image_parameters(tr("Only pixels inside these polygons are used."))
        yield from roi_parameters(optional=False)
        yield seed()
        yield explained(
            layer_output(tr("Audited ROIs"), Holds.VectorAnyGeometry),
            tr("The ROIs, with the new fields pixels, suspicion and looks_like."),
        )
        yield report_parameter()
