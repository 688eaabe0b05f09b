"""Why a pair of classes is confused, and the sentence that tells the analyst what to do."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ...common.i18n import tr
from ..classes.legend import LandClass

CAUSES = ("mislabelled", "two_kinds", "few_rois", "index", "context", "inseparable")


@dataclass(frozen=True)
class Advice:
    cause: str
    subject: LandClass  # has the wrong ROI, two kinds or too few ROIs, or is merged into `other`
    other: LandClass  # for "mislabelled", what the ROI looks like
    # Positions among the request's ROIs: the mislabelled one with any of its class that touch it,
    # or those of the kind to split off. None for a raster, or if parts of features are meant.
    rois: tuple[int, ...] = ()
    index: str = ""  # a key of FORMULAS
    sentence: str = ""


class Finding(NamedTuple):
    """An advice before it is put into words. Its classes and ROIs are a `RoiSample`'s."""

    cause: str
    subject: int
    other: int
    worth: float  # the log odds of a fault, or the share of a pair's pixels that a remedy may win
    rois: tuple[int, ...] = ()
    formula: str = ""  # of the index
    error: float | None = None  # of the pair's held-out pixels. None for a fault in the labels


def sentence_for(finding: Finding, uses_context: bool, roi_id: int | None) -> str:
    """With {subject}, {other}, {index} and {error}, and the {id} or {x} and {y} of its ROI.

    A feature that is not saved yet has a negative id, which would mean nothing to the analyst.
    """
    has_id, is_new = roi_id is not None, roi_id is not None and roi_id < 0
    cause, is_fault = finding.cause, finding.error is None
    if cause == "mislabelled" and is_new:
        return tr("A new ROI says {subject} but looks like {other}: relabel or delete it.")
    if cause == "mislabelled" and has_id:
        return tr("ROI {id} says {subject} but looks like {other}: relabel or delete it.")
    if cause == "mislabelled":
        return tr(
            "The labels near {x:.7g}, {y:.7g} say {subject} but look like {other}: relabel or "
            "delete them."
        )
    if cause == "two_kinds" and is_new:
        return tr("{subject} holds two kinds of cover: give the rarer one a class of its own.")
    if cause == "two_kinds" and has_id:
        return tr(
            "{subject} holds two kinds of cover: give the ROIs that look like ROI {id} a class of "
            "their own."
        )
    if cause == "two_kinds":
        return tr(
            "{subject} holds two kinds of cover: give the one near {x:.7g}, {y:.7g} a class of "
            "its own."
        )
    if cause == "few_rois" and is_fault:
        return tr(
            "{subject} is not drawn in two separate places, so nothing tests how well it is told "
            "from {other}: draw more ROIs of it."
        )
    if cause == "few_rois":
        return tr(
            "{subject} has too few ROIs to be told reliably from {other}: draw more, in other "
            "parts of the scene."
        )
    if cause == "index":
        return tr("{index} tells {subject} from {other} better than the bands in use: add it.")
    if cause == "context" and uses_context:
        return tr(
            "{subject} and {other} have similar spectra, but texture and surroundings part them: "
            "keep the automatic classifier, which uses those."
        )
    if cause == "context":
        return tr(
            "{subject} and {other} have similar spectra, but texture and surroundings part them: "
            "use the automatic classifier."
        )
    if is_fault:
        return tr("Nothing parts {subject} from {other}, so they may be one class: merge them.")
    return tr(
        "{subject} and {other} overlap, and neither an index nor context helps: merge them if "
        "confusing {error:.0%} of their pixels is too much."
    )
