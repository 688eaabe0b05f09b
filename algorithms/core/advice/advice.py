"""Why a pair of classes is confused, and the sentence that tells the analyst what to do."""

from __future__ import annotations

from dataclasses import dataclass

from ...common.i18n import tr
from ..classes.legend import LandClass

CAUSES = ("mislabelled", "two_kinds", "few_rois", "index", "context", "inseparable")


@dataclass(frozen=True)
class Advice:
    cause: str
    subject: LandClass  # has the wrong ROI, two kinds or too few ROIs, or is merged into `other`
    other: LandClass  # for "mislabelled", what the ROI looks like
    # Positions among the request's ROIs: the mislabelled one, or those of the kind to split off.
    # There are none if the labels are a raster, or if only parts of features are meant.
    rois: tuple[int, ...] = ()
    index: str = ""  # a key of FORMULAS
    sentence: str = ""


def sentence_for(cause: str, subject: LandClass, other: LandClass) -> str:
    message = {
        "few_rois": tr(
            "{subject} has too few ROIs to be told from {other}: draw more, in other parts of "
            "the scene."
        ),
        "inseparable": tr(
            "Nothing in this image parts {subject} from {other}: merge them, or add another "
            "date or sensor."
        ),
    }[cause]
    return message.format(subject=subject.name, other=other.name)
