"""What the views draw, made in stages so that a change repeats only the stages after it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ....algorithms.common.errors import UserError
from ....algorithms.common.i18n import tr
from ....algorithms.common.packages import is_available
from ....algorithms.core.classes.legend import LandClass
from ....algorithms.core.featurespace.axes import ENCODED
from ....algorithms.core.featurespace.density import Box, Density, smooth
from ....algorithms.core.featurespace.gaussians import decision_surfaces
from ....algorithms.core.featurespace.overlap import Intersection
from ....algorithms.core.featurespace.space import SpaceOptions
from ....algorithms.core.featurespace.surfaces import isosurface
from ....algorithms.core.featurespace.voxels import PLANES
from ....algorithms.raster.image.image import ImageRequest, open_image
from ....algorithms.raster.survey import SceneSample, survey_scene
from ..layers import LayersSnapshot
from ..settings import Settings
from ..tasks.cache import StageCache
from ..tasks.runner import TaskFeedback
from .analysis import ENGINE, Analysis, analyse, thinned_if_large
from .encoder import find_encoder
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


def make_shapes(
    cache: StageCache,
    inputs: LayersSnapshot,
    settings: Settings,
    complete: bool,
    feedback: TaskFeedback,
) -> Shapes:
    """Unless `complete`, large labels that have not been read yet are thinned."""
    scene, of_indices = cache.run(
        "scene", (inputs.image, inputs.image_revision), lambda: _survey(inputs.image, feedback)
    )
    labels, notes = cache.run(
        "labels", (scene, inputs.labels_revision), lambda: inputs.open_labels(scene.image, feedback)
    )
    axis_bands = tuple(n - 1 for n in settings.axis_bands) if settings.axes == "bands" else ()
    options = SpaceOptions(settings.axes, axis_bands, settings.bins)
    if settings.axes == ENCODED:
        path = settings.model_path
        encoder, problems = cache.run(
            "encoder", (scene, path), lambda: find_encoder(scene, path, feedback)
        )
        options, notes = replace(options, axes="auto", encoder=encoder), [*notes, *problems]

    def analyse_labels() -> Analysis:
        used = labels if complete else thinned_if_large(labels, scene.image)
        return analyse(scene, used, options, TaskFeedback(feedback))

    analysis = cache.run(
        "analysis", (scene, inputs.labels_revision, options), analyse_labels, again=complete
    )
    notes = [*inputs.notes, *of_indices, *notes, *analysis.notes]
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


def _survey(request: ImageRequest, feedback: TaskFeedback) -> tuple[SceneSample, list[str]]:
    """What is wrong with the indices becomes a note, because the bands are still worth showing."""
    plain = open_image(replace(request, indices=(), index_bands=""), feedback)
    own = TaskFeedback(feedback)
    try:
        image = plain.with_formulas(request.indices, request.index_bands, own)
        return survey_scene(image, ENGINE, feedback), own.warnings
    except UserError as refusal:
        if not (request.indices or request.index_bands):
            raise
        return survey_scene(plain, ENGINE, feedback), [str(refusal)]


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
    pair = next((p for p in analysis.pairs if set(p.names) == set(settings.pair)), None)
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
