"""Each cause in a word or two."""

from __future__ import annotations

from ...common.i18n import tr


def cause_title(cause: str) -> str:
    return {
        "mislabelled": tr("wrong ROI"),
        "two_kinds": tr("two kinds"),
        "few_rois": tr("few ROIs"),
        "index": tr("needs an index"),
        "context": tr("context helps"),
        "inseparable": tr("look alike"),
    }[cause]
