"""Work on many polygons at once: keeping them apart, and matching two sets."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from qgis.core import Qgis, QgsGeometry, QgsSpatialIndex

from ..common.feedback import Feedback
from .geometries import valid_polygons

LEAST_IOU = 0.5


def kept_apart(polygons: Iterable[QgsGeometry], feedback: Feedback) -> Iterator[QgsGeometry]:
    """Valid single polygons. Where two overlap, the later gives way."""
    index, kept = QgsSpatialIndex(), list[QgsGeometry]()
    for shape in polygons:
        feedback.stop_if_cancelled()
        parts = valid_polygons(shape)
        for number in sorted(index.intersects(shape.boundingBox())):
            other = kept[number]
            if any(part.intersects(other) for part in parts):
                # A hair's breadth apart, or rounding would leave slivers of overlap.
                joins = Qgis.EndCapStyle.Flat, Qgis.JoinStyle.Miter, 2
                other = other.buffer(1e-4 * other.length(), 1, *joins)
                parts = [
                    piece for part in parts for piece in valid_polygons(part.difference(other))
                ]
        if parts:
            kept.append(max(parts, key=QgsGeometry.area))
            index.addFeature(len(kept) - 1, kept[-1].boundingBox())
            yield kept[-1]


def match_polygons(
    found: Sequence[QgsGeometry], reference: Sequence[QgsGeometry], feedback: Feedback
) -> tuple[dict[int, float], dict[int, float]]:
    """For each set, the intersection over union of those that have a partner, by index."""
    index, pairs = QgsSpatialIndex(), []
    for number, shape in enumerate(reference):
        index.addFeature(number, shape.boundingBox())
    for number, shape in enumerate(found):
        feedback.stop_if_cancelled()
        feedback.progress(number / len(found))
        for other in index.intersects(shape.boundingBox()):
            common = max(shape.intersection(reference[other]).area(), 0)
            pairs.append(
                (common / (shape.area() + reference[other].area() - common), number, other)
            )
    ours: dict[int, float] = {}
    theirs: dict[int, float] = {}
    for iou, number, other in sorted(pairs, reverse=True):
        if iou > LEAST_IOU and number not in ours and other not in theirs:
            ours[number] = theirs[other] = iou
    return ours, theirs
