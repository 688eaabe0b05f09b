"""Where roads leave the raster, over its edge or into nodata. They go on there, unseen."""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from ..song.graph import Graph, norms
from ..song.paths import Paths, strokes
from .coverage import Coverage

_STRAIGHT = 1.02  # times its chord, for the length of a stretch


def continued(layer: np.ndarray, blank: np.ndarray, reach: float) -> np.ndarray:
    """`blank` cells get the nearest known value within `reach`, or the border would be a kerb."""
    if blank.all() or not blank.any():
        return layer
    distances, nearest = ndimage.distance_transform_edt(blank, return_indices=True)
    return np.where(distances <= reach, layer[tuple(nearest)], 0)


def leaves(paths: Paths, coverage: Coverage) -> np.ndarray:
    """(paths, 2): which ends head off the raster. Their last steps may bend along its border."""
    ahead = paths.outward(8)[:, :, None] * coverage.width * np.array([[0], [0.5], [1]])
    return ~coverage.holds(paths.graph.points[paths.terminals][:, :, None] + ahead).all(axis=2)


def border_ends(paths: Paths, coverage: Coverage) -> np.ndarray:
    """At how many of its ends each chain leaves the raster, and so is longer than it looks."""
    beyond = paths.graph.points[paths.terminals] + paths.outward(4) * coverage.width / 2
    return (~coverage.holds(beyond) & (paths.graph.degrees[paths.terminals] == 1)).sum(axis=1)


def drop_outside(graph: Graph, coverage: Coverage) -> Graph:
    """What lies off the raster, or is pressed against its edge because the road has left it."""
    is_pressed = ~(coverage.frames(graph.points - 0.3) & coverage.frames(graph.points + 0.3))
    graph = graph.without(is_pressed[graph.edges].all(axis=1))
    if coverage.blank is not None and len(graph.edges):
        graph = graph.without(_turns_in_nodata(graph, coverage))
    return _cut_back(graph, coverage)


def _turns_in_nodata(graph: Graph, coverage: Coverage) -> np.ndarray:
    """The edges of the stretches that bend there, which nothing can have shown."""
    streets = strokes(graph)
    starts, ends = (graph.points[graph.edges.ravel()[streets.steps ^ side]] for side in (0, 1))
    is_out = ~(coverage.holds(starts) | coverage.holds(ends))
    is_first = ~np.roll(is_out, 1)
    is_first[streets.first_steps[:-1]] = True
    runs, steps = np.cumsum(is_first), (ends - starts) * is_out[:, None]
    chords = np.hypot(*(np.bincount(runs, axis) for axis in steps.T))
    is_bent = np.bincount(runs, norms(steps)) > _STRAIGHT * chords
    doomed = np.zeros(len(graph.edges), bool)
    doomed[streets.steps // 2] = is_out & is_bent[runs]
    return doomed


def _cut_back(graph: Graph, coverage: Coverage) -> Graph:
    """Lines that end beyond a border are cut back to it. Those that cross nodata are kept."""
    while True:
        is_out = ~coverage.holds(graph.points)
        is_tip = is_out & (graph.degrees == 1)
        doomed = is_tip[graph.edges].any(axis=1) & is_out[graph.edges].all(axis=1)
        if not doomed.any():
            break
        graph = graph.without(doomed)
    pairs = np.vstack([graph.edges, graph.edges[:, ::-1]])
    tips, inner = pairs[is_tip[pairs[:, 0]]].T
    shares = np.linspace(1, 0.01, 64)[:, None]
    back = graph.points[inner, None] + shares * (graph.points[tips] - graph.points[inner])[:, None]
    points = graph.points.copy()
    points[tips] = back[np.arange(len(tips)), coverage.holds(back).argmax(axis=1)]
    return graph.moved(coverage.clamped(points))
