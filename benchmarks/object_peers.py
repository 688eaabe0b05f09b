"""The usual ways from a mask to lines and to outlines."""

from __future__ import annotations

import numpy as np
from scipy import ndimage
from skimage.measure import approximate_polygon, find_contours
from skimage.morphology import skeletonize

from ..algorithms.core.objects.roads.seed import skeleton_graph
from ..algorithms.core.objects.song.graph import Graph, cross
from ..algorithms.core.objects.song.paths import chains, resampled


def skeleton_roads(mask: np.ndarray, pixel: float) -> Graph:
    """Blur, threshold, skeletonize, and prune ends under 10 m. In metres from the top left."""
    skeleton = skeletonize(ndimage.gaussian_filter(mask.astype(np.float32), 1.5 / pixel) > 0.45)
    graph = skeleton_graph(np.flatnonzero(skeleton), mask.shape[1])
    paths = chains(graph)
    is_spur = (graph.degrees[paths.terminals].min(axis=1) == 1) & (paths.lengths * pixel < 10)
    graph = resampled(graph.without(is_spur[paths.path_of_edge]), 3 / pixel)
    return graph.moved((graph.points + 0.5) * pixel)


def contour_buildings(mask: np.ndarray, pixel: float) -> list[np.ndarray]:
    """Blur, contour, simplify, and keep rings of 25 square metres. In metres from the top left."""
    soft = ndimage.gaussian_filter(
        np.pad(ndimage.binary_fill_holes(mask), 1).astype(float), 0.5 / pixel
    )
    rings = (approximate_polygon(ring, 0.8 / pixel) for ring in find_contours(soft, 0.6))
    in_metres = ((ring[:, ::-1] - 0.5) * pixel for ring in rings)
    return [ring for ring in in_metres if cross(ring[:-1], ring[1:]).sum() / 2 >= 25]
