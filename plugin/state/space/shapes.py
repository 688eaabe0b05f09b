"""What the views draw, made in stages so that a change repeats only the stages after it."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ....algorithms.common.i18n import tr
from ....algorithms.common.packages import is_available
from ....algorithms.core.classes.legend import LandClass
from ....algorithms.core.featurespace.density import Box, Density, smooth
from ....algorithms.core.featurespace.gaussians import decision_surfaces
from ....algorithms.core.featurespace.overlap import Intersection
from ....algorithms.core.featurespace.surfaces import isosurface
from ....algorithms.core.featurespace.voxels import PLANES
from ..settings import Settings
from ..tasks.cache import StageCache
from ..tasks.runner import TaskFeedback
from .analyser import chosen_pair
from .analysis import Analysis
from .mesh import SurfaceMesh

MAX_SHAPES = 40  # more classes than this cannot be told apart by eye


@dataclass(frozen=True, eq=False)
class Shape:
    mesh: SurfaceMesh | None  # None without scikit-image
    outlines: list[Box]  # for each of PLANES; above 1 inside


@dataclass(frozen=True, eq=False)
class Shapes:
    analysis: Analysis
    by_class: dict[LandClass, Shape]
    intersection: Intersection | None
    intersection_shape: Shape | None
    decision_surfaces: dict[LandClass, SurfaceMesh]  # of each class's decision region
    notes: list[str]
    possible_indices: list[str]  # for band axes
    # Where the analysis's points lay on the axes before, if those were others.
    earlier_points: dict[LandClass, np.ndarray] | None = None


def make_shapes(
    cache: StageCache, analysis: Analysis, settings: Settings, feedback: TaskFeedback
) -> Shapes:
    notes, scene = list(analysis.notes), analysis.subject.scene
    if analysis.classes and is_available("vispy") and not is_available("skimage"):
        notes.append(
            tr("To see surfaces instead of points, install scikit-image with Manage packages.")
        )
    if len(analysis.classes) > MAX_SHAPES:
        notes.append(tr("Only the {count} largest classes have shapes.").format(count=MAX_SHAPES))

    share, smoothing, method = settings.share, settings.smoothing, settings.decision
    densities = cache.run(
        "densities", (analysis, smoothing), lambda: _densities(analysis, smoothing, feedback)
    )
    by_class = cache.run(
        "shapes",
        (analysis, smoothing, share),
        lambda: {c: _shape(d, analysis, share) for c, d in feedback.each(densities.items())},
    )
    decision = cache.run("decision", (analysis, method), lambda: _decision(analysis, method))
    possible = []
    if analysis.space.grid.axes.kind == "bands":
        possible = cache.run("indices", (scene,), scene.image.index_finder(feedback).possible)
    return Shapes(analysis, by_class, *_intersection(analysis, settings), decision, notes, possible)


def _densities(
    analysis: Analysis, smoothing: float, feedback: TaskFeedback
) -> dict[LandClass, Density]:
    space = analysis.space
    return {
        entry: smooth(space.histograms[entry], space.grid, smoothing)
        for entry in feedback.each(space.largest_classes(MAX_SHAPES))
    }


def _shape(density: Density, analysis: Analysis, share: float) -> Shape:
    outlines = [density.seen_along(along).relative(share) for _, _, along in PLANES]
    return Shape(_mesh(density.relative(share), analysis), outlines)


def _intersection(
    analysis: Analysis, settings: Settings
) -> tuple[Intersection | None, Shape | None]:
    pair = chosen_pair(analysis, settings)
    if pair is None:
        return None, None
    shared = Intersection.of(pair, analysis.space, settings.share, settings.smoothing)
    outlines = [
        Box(shared.depth.values.max(axis=along, initial=0), shared.depth.corner[[x, y]])
        for x, y, along in PLANES
    ]
    return shared, Shape(_mesh(shared.depth, analysis), outlines)


def _mesh(depth: Box, analysis: Analysis) -> SurfaceMesh | None:
    grid = analysis.space.grid
    return SurfaceMesh.of(isosurface(depth, grid), grid) if is_available("skimage") else None


def _decision(analysis: Analysis, method: str) -> dict[LandClass, SurfaceMesh]:
    drawable = 1 < len(analysis.classes) <= MAX_SHAPES and is_available("skimage")
    if not (method and drawable and analysis.gaussians):
        return {}
    grid = analysis.space.grid
    meshes = decision_surfaces(analysis.gaussians, method, grid)
    return {c: SurfaceMesh.of(mesh, grid) for c, mesh in zip(analysis.classes, meshes)}
