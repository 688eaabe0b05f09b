"""Finds reference points that a correction came to cover after they were drawn.

Each point of a sample records the corrections that lay on it then. So no clock is trusted, and
the same corrections may be applied again to another map, from another file or CRS.
"""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Sequence

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.assessment.records import CANNOT_TELL, CORRECTED_FIELD, DESIGN_FIELDS, LABEL_FIELD
from ...core.classes.legend import label_key
from ..classmaps.class_maps import ClassMap
from ..classmaps.lineage import PastCorrection, read_lineage
from ..grid.grid import Grid, Window
from ..grid.shapes import covered, place_shapes, point_pixels
from ..vectors.file_layer import reprojection
from ..vectors.layer import VectorLayer, crs_for_features

_CELL = 1024  # pixels; the most that is rasterized at once


def warn_of_late_corrections(
    land: ClassMap, reference: VectorLayer, field: str, feedback: Feedback
) -> list[str]:
    """Returns sentences for the methods. `field` has the labels, and may be empty for a sample."""
    if not (lineage := _readable_lineage(land, feedback)):
        return []
    facts = [
        tr("The map had been corrected with drawn polygons ({count}).").format(count=len(lineage))
    ]
    grid, recorded = land.image.grid, reference.find(CORRECTED_FIELD)
    fields = [reference.index(field or LABEL_FIELD), *([] if recorded is None else [recorded])]
    points = list(reference.read(crs_for_features(grid), fields, feedback.muted()))
    pixels = point_pixels([each.wkb for each in points], grid, feedback)
    if pixels is None:
        return facts
    late = set()
    for index, marks in zip(pixels[0], _marks(lineage, grid, pixels[1:].T, feedback)):
        label, *then = points[index].values
        is_labelled = label_key(label) not in (None, CANNOT_TELL)
        if is_labelled and Counter(marks) - Counter(str(then[0]).split() if then else ()):
            late.add(index)
    if all(reference.find(name) is not None for name in DESIGN_FIELDS):
        message = tr(
            "Corrections made after the sample was drawn cover {count} of its labelled points, so "
            "the accuracy may be overstated. Assess the map from which the sample was drawn, or "
            "draw a new sample with another seed and label it."
        )
    else:  # other points do not say which came first
        message = tr(
            "Corrections of the map cover {count} of the reference points. If they were made with "
            "those points in view, the accuracy is overstated."
        )
    feedback.warn_if_any(message, count=len(late))
    if late:
        message = tr(
            "Those that may have been made with the reference in view cover {count} of its points, "
            "so the accuracy may be overstated."
        )
        facts.append(message.format(count=len(late)))
    return facts


def corrections_at(land: ClassMap, pixels: np.ndarray, feedback: Feedback) -> list[str] | None:
    """CORRECTED_FIELD for `pixels` (n, 2): columns and rows. None if the map has no correction."""
    if not (lineage := _readable_lineage(land, feedback)):
        return None
    return list(map(" ".join, _marks(lineage, land.image.grid, pixels.astype(int), feedback)))


def _readable_lineage(land: ClassMap, feedback: Feedback) -> list[PastCorrection]:
    try:
        return read_lineage(land.image)
    except UserError as refusal:  # the map itself can still be measured
        feedback.warn(str(refusal))
        return []


def _marks(
    lineage: Sequence[PastCorrection], grid: Grid, pixels: np.ndarray, feedback: Feedback
) -> list[list[str]]:
    """For each of `pixels` (n, 2), a mark for each correction whose outline holds it."""
    crs = crs_for_features(grid)
    others = {each.crs for each in lineage} - {crs, ""} if crs else set()
    moves = {own: reprojection(own, crs) for own in others}
    outlines = [moves.get(each.crs, bytes)(each.wkb) for each in lineage]
    hits: list[set[int]] = [set() for _ in pixels]
    for shape in feedback.each(place_shapes(outlines, grid, feedback)):
        near = np.flatnonzero(shape.window.holds(*pixels.T))
        cells = pixels[near] // _CELL
        for cell in set(map(tuple, cells.tolist())):
            own = near[(cells == cell).all(axis=1)]
            window = Window.between(*pixels[own].min(axis=0), *pixels[own].max(axis=0) + 1)
            columns, rows = (pixels[own] - window[:2]).T
            for index in own[covered([shape], window)[rows, columns]]:
                hits[index].add(shape.feature_index)
    return [[_mark(lineage[number]) for number in sorted(own)] for own in hits]


def _mark(correction: PastCorrection) -> str:
    """It hides the class from whoever labels the point. The letter keeps it text in a sheet."""
    keys = f"{label_key(correction.label)}\n{label_key(correction.only_where)}"
    return f"c{zlib.crc32(keys.encode()):08x}"
