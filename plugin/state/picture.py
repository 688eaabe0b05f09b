"""What the views draw, made in stages so that a change repeats only the stages after it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...algorithms.common.errors import UserError
from ...algorithms.common.i18n import tr
from ...algorithms.common.packages import is_available
from ...algorithms.core.classes.legend import LandClass
from ...algorithms.core.featurespace.axes import ENCODED
from ...algorithms.core.featurespace.density import Box, Density, smooth
from ...algorithms.core.featurespace.gaussians import decision_surfaces
from ...algorithms.core.featurespace.overlap import Intersection
from ...algorithms.core.featurespace.space import SpaceOptions
from ...algorithms.core.featurespace.surfaces import isosurface
from ...algorithms.core.featurespace.voxels import PLANES
from ...algorithms.raster.image.image import Image, ImageRequest, open_image
from ...algorithms.raster.labels.labels import LabelRequest, Labels
from ...algorithms.raster.survey import survey_scene
from .analysis import ENGINE, Analysis, analyse, for_first_look
from .encoding import find_encoder
from .lane import Ticket
from .settings import Settings
from .solids import Solid
from .stages import Stages

MAX_SHAPES = 40  # more classes than this cannot be told apart by eye


@dataclass(frozen=True, eq=False)
class Shape:
    solid: Solid | None  # None without scikit-image
    outlines: list[Box]  # for each of PLANES; above 1 inside


@dataclass(frozen=True, eq=False)
class Picture:
    analysis: Analysis
    shapes: dict[LandClass, Shape]
    intersection: Intersection | None
    intersection_shape: Shape | None
    borders: dict[LandClass, Solid]  # of each class's decision region
    notes: list[str]


@dataclass(frozen=True)
class Inputs:
    """A snapshot of the layers. A revision changes whenever the layer's content may have."""

    image: ImageRequest
    image_revision: int
    labels: LabelRequest | None
    labels_revision: int
    notes: tuple[str, ...] = ()


class PictureMaker:
    """For one background thread."""

    def __init__(self) -> None:
        self._stage = Stages().run

    def make(self, inputs: Inputs, settings: Settings, complete: bool, ticket: Ticket) -> Picture:
        """Unless `complete`, large labels that have not been read yet get only a first look."""
        scene = self._stage(
            "scene",
            (inputs.image, inputs.image_revision),
            lambda: survey_scene(open_image(inputs.image, ticket), ENGINE, ticket),
        )
        labels, notes = self._stage(
            "labels",
            (scene, inputs.labels_revision),
            lambda: open_labels(inputs, scene.image, ticket),
        )
        axis_bands = tuple(n - 1 for n in settings.axis_bands) if settings.axes == "bands" else ()
        options = SpaceOptions(settings.axes, axis_bands, settings.bins)
        if settings.axes == ENCODED:
            encoder, problems = self._stage(
                "encoder",
                (scene, settings.model_path),
                lambda: find_encoder(scene, settings.model_path, ticket),
            )
            options, notes = replace(options, axes="auto", encoder=encoder), [*notes, *problems]
        analysis = self._stage(
            "analysis",
            (scene, inputs.labels_revision, options),
            lambda: analyse(
                scene,
                labels if complete else for_first_look(labels, scene.image),
                options,
                Ticket(ticket),
            ),
            again=complete,
        )
        notes = [*inputs.notes, *notes, *analysis.notes]
        if analysis.classes and is_available("vispy") and not is_available("skimage"):
            notes.append(
                tr("To see surfaces instead of points, install scikit-image with Manage packages.")
            )
        if len(analysis.classes) > MAX_SHAPES:
            notes.append(
                tr("Only the {count} largest classes have shapes.").format(count=MAX_SHAPES)
            )
        return self._draw(analysis, settings, notes, ticket)

    def _draw(
        self, analysis: Analysis, settings: Settings, notes: list[str], ticket: Ticket
    ) -> Picture:
        space, share, smoothing = analysis.space, settings.share, settings.smoothing
        densities = self._stage(
            "densities", (analysis, smoothing), lambda: _densities(analysis, smoothing, ticket)
        )
        shapes = self._stage(
            "shapes",
            (analysis, smoothing, share),
            lambda: _shapes(densities, analysis, share, ticket),
        )
        borders = self._stage(
            "borders", (analysis, settings.decision), lambda: _borders(analysis, settings.decision)
        )
        pair = next((p for p in analysis.pairs if set(p.names) == set(settings.pair)), None)
        if pair is None:
            return Picture(analysis, shapes, None, None, borders, notes)
        shared = Intersection.of(pair, space, share, smoothing)
        shadows = [
            Box(shared.depth.values.max(axis=along, initial=0), shared.depth.corner[[x, y]])
            for x, y, along in PLANES
        ]
        return Picture(
            analysis, shapes, shared, Shape(_solid(shared.depth, analysis), shadows), borders, notes
        )


def open_labels(inputs: Inputs, image: Image, ticket: Ticket) -> tuple[Labels | None, list[str]]:
    """With their warnings, or without them and with the reason."""
    own = Ticket(ticket)
    try:
        return inputs.labels.open(image.grid, own) if inputs.labels else None, own.warnings
    except UserError as refusal:
        return None, [str(refusal)]


def _densities(analysis: Analysis, smoothing: float, ticket: Ticket) -> dict[LandClass, Density]:
    space = analysis.space
    return {
        entry: smooth(space.histograms[entry], space.grid, smoothing)
        for entry in ticket.each(space.largest_classes(MAX_SHAPES))
    }


def _shapes(
    densities: dict[LandClass, Density], analysis: Analysis, share: float, ticket: Ticket
) -> dict[LandClass, Shape]:
    return {
        entry: Shape(
            _solid(density.relative(share), analysis),
            [density.seen_along(along).relative(share) for _, _, along in PLANES],
        )
        for entry, density in ticket.each(densities.items())
    }


def _solid(depth: Box, analysis: Analysis) -> Solid | None:
    grid = analysis.space.grid
    return Solid.of(isosurface(depth, grid), grid) if is_available("skimage") else None


def _borders(analysis: Analysis, method: str) -> dict[LandClass, Solid]:
    drawable = 1 < len(analysis.classes) <= MAX_SHAPES and is_available("skimage")
    if not (method and drawable and analysis.gaussians):
        return {}
    meshes = decision_surfaces(analysis.gaussians, method, analysis.space.grid)
    return {c: Solid.of(mesh, analysis.space.grid) for c, mesh in zip(analysis.classes, meshes)}
