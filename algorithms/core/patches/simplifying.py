"""Simplifies the outlines of patches together, so that neighbours keep sharing their edges."""

from __future__ import annotations

import numpy as np

from ...common.feedback import Feedback
from ...common.long_fits import Arrays, fit_in_child
from .outlines import Outlines, offsets

_QUICK_VERTICES = 200_000  # about half a second
_STAIR = 0.5  # the area of the smallest corner, below which a step would remove nothing


def simplified(
    outlines: Outlines, tolerance: float, least_area: float, feedback: Feedback
) -> Outlines:
    """`outlines` follow pixel edges, and fill a frame that stays. All sizes are in pixels.

    Only whole coordinates let GEOS tell exactly whether a vertex lies on an edge. It goes by areas,
    so pixels need not be square.
    """
    task = {**outlines._asdict(), "tolerance": tolerance, "least_area": least_area}
    if len(outlines.points) <= _QUICK_VERTICES:
        return Outlines(**simplify_coverage(feedback, **task))
    return Outlines(**fit_in_child(simplify_coverage, feedback, **task))


def simplify_coverage(
    feedback: Feedback, tolerance: float, least_area: float, **arrays: np.ndarray
) -> Arrays:
    import shapely

    points, *starts = _with_junctions(Outlines(**arrays))
    shapes = shapely.from_ragged_array(shapely.GeometryType.POLYGON, points.astype(float), starts)
    feedback.progress(0.1)
    # By steps, so that a patch which the last would shrink too far still loses its stairs.
    gentler = [step for step in (0.35 * tolerance, 0.6 * tolerance) if step**2 >= _STAIR]
    for step in feedback.each([*gentler, tolerance] if least_area else [tolerance]):
        shapes = _keeping_areas(shapes, step, least_area)
    _, points, starts = shapely.to_ragged_array(shapes)
    rings, polygons = (each.astype(np.int64) for each in starts)
    return Outlines(points, rings, polygons)._asdict()


def _keeping_areas(shapes: np.ndarray, tolerance: float, least_area: float) -> np.ndarray:
    """A polygon that would shrink under `least_area` is left out, and so keeps its outline."""
    import shapely

    least, free = np.minimum(shapely.area(shapes), least_area), np.ones(len(shapes), bool)
    while free.any():
        simple = shapes.copy()
        simple[free] = shapely.coverage_simplify(shapes[free], tolerance, simplify_boundary=False)
        if not (shrunk := shapely.area(simple) < least).any():
            return simple
        free &= ~shrunk
    return shapes


def _with_junctions(outlines: Outlines) -> Outlines:
    """GDAL gives a straight edge no vertex where two neighbours meet on it. A coverage needs it."""
    points, rings = outlines.points.astype(np.int64), outlines.rings
    for along in (0, 1):
        # In this order, the vertices on an edge that runs `along` lie between its two ends.
        span = points[:, along].max() + 1
        keys, ranks = np.unique(points[:, 1 - along] * span + points[:, along], return_inverse=True)
        steps = np.append(np.where(np.diff(points[:, 1 - along]) == 0, np.diff(ranks), 0), 0)
        steps[rings[1:] - 1] = 0
        counts = np.maximum(np.abs(steps), 1)
        starts = offsets(counts)
        taken = np.arange(starts[-1]) - np.repeat(starts[:-1], counts)
        keys = keys[np.repeat(ranks, counts) + taken * np.repeat(np.sign(steps), counts)]
        points, rings = np.empty((len(keys), 2), np.int64), starts[rings]
        points[:, 1 - along], points[:, along] = np.divmod(keys, span)
    return Outlines(points, rings, outlines.polygons)
