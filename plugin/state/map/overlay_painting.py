"""Paints the overlay, in the background: each layer on the cells of the image that it reads."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from typing import cast

import numpy as np
from qgis.core import QgsMapSettings

from ....algorithms.core.classes.colours import (
    DOUBT_COLOUR,
    INTERSECTION_COLOUR,
    PAIR_COLOURS,
    SELECTION_COLOUR,
)
from ....algorithms.core.featurespace.overlap import Intersection
from ....algorithms.core.featurespace.selection import Selection
from ....algorithms.core.models.model import Model
from ....algorithms.core.samples import LabelledPixels, Samples
from ....algorithms.raster.grid.shapes import bounds, covered
from ....algorithms.raster.image.image import Image
from ....algorithms.raster.labels.labels import Labels
from ....algorithms.raster.labels.rois import RoiLabels
from ....algorithms.raster.labels.sampling import map_labelled
from ....algorithms.raster.lattice import Lattice
from ..layers import Origin
from ..model.learning import Learned
from ..model.preview import UNCERTAIN, is_slow, predict_cells
from ..model.unexplored import Rule
from ..space.analysis import Analysis
from ..space.colours import Composite
from ..space.subject import ENGINE, Subject
from ..tasks.cache import StageCache
from ..tasks.runner import TaskFeedback
from .view import MapView, MapWindow, read_map_window


@dataclass(frozen=True, eq=False)
class OverlayImage:
    rgba: np.ndarray  # (height, width, 4)
    settings: QgsMapSettings  # of the canvas that it fits

    @classmethod
    def of(cls, colours: np.ndarray, settings: QgsMapSettings) -> OverlayImage:
        """From (height, width) `packed` colours."""
        return cls(colours.view(np.uint8).reshape(*colours.shape, 4), settings)


@dataclass(frozen=True)
class OverlayRequest:
    """What is not shown is None, so that a change to it does not start the painting again."""

    view: MapView
    image: Image  # with the subject's bands
    analysis: Analysis | None
    selection: Selection | None
    intersection: Intersection | None
    whole_scene: bool
    learned: Learned | None
    opacity: float
    shows_classes: bool
    shows_uncertainty: bool
    unexplored: tuple[Rule, int] | None
    uncovered: (
        tuple[Subject, Sequence[Origin], Composite] | None
    )  # ROIs that the image shows through


def paint_overlay(
    cache: StageCache, request: OverlayRequest, may_draft: bool, feedback: TaskFeedback
) -> tuple[OverlayImage | None, bool]:
    """With whether it is a draft."""
    layers, is_draft = list[tuple[MapWindow, np.ndarray]](), False

    def layer_on(image: Image) -> tuple[MapWindow, np.ndarray]:
        """The colour of each of its cells. The last is for cell -1."""
        name, view = "bands" if image == request.image else "seen", request.view
        window = cache.run(name, (view, image), lambda: read_map_window(view, image, feedback))
        if not (layers and layers[-1][0] is window):
            layers.append((window, np.zeros(window.lattice.valid.size + 1, np.uint32)))
        return layers[-1]

    if request.learned:
        window, colours = layer_on(request.image)
        model, lattice = request.learned.model, window.lattice
        key = window, request.learned, request.shows_uncertainty
        is_draft = may_draft and is_slow(model, lattice) and not cache.holds("map", key)
        predict = partial(predict_cells, model, request.image, lattice, key[2], feedback)
        found = predict(is_draft=True) if is_draft else cache.run("map", key, predict)
        _paint_preview(colours, lattice, request, model, *found)
    if request.unexplored:
        (window, colours), (rule, number) = layer_on(request.image), request.unexplored
        inside = rule.regions_of(window.lattice.pixels) == number
        colours[np.flatnonzero(window.lattice.valid)[inside]] = packed(INTERSECTION_COLOUR)
    if analysis := request.analysis:
        window, colours = layer_on(analysis.image)
        _paint_highlights(colours, window.lattice, request, analysis, feedback)
    if request.uncovered:
        window, colours = layer_on(request.image)
        _paint_image(colours, window.lattice, *request.uncovered)
    shown = [colours[window.cells] for window, colours in layers if colours.any()]
    if not shown:
        return None, is_draft
    screen = reduce(lambda under, over: np.where(over, over, under), shown)
    return OverlayImage.of(screen, request.view.settings), is_draft


def _paint_preview(
    colours: np.ndarray,
    lattice: Lattice,
    request: OverlayRequest,
    model: Model,
    indices: np.ndarray,
    confusion: np.ndarray,
) -> None:
    valid = np.flatnonzero(lattice.valid)
    if request.shows_classes:
        palette = [packed(entry.colour, request.opacity) for entry in model.classes]
        colours[valid] = np.array([*palette, 0], np.uint32)[indices]
    if request.shows_uncertainty:
        uncertain = confusion > UNCERTAIN
        shades = [packed(DOUBT_COLOUR, 0.085 * step) for step in range(11)]
        steps = np.rint(10 * confusion[uncertain]).astype(int)
        colours[valid[uncertain]] = np.array(shades, np.uint32)[steps]


def _paint_highlights(
    colours: np.ndarray,
    lattice: Lattice,
    request: OverlayRequest,
    analysis: Analysis,
    feedback: TaskFeedback,
) -> None:
    valid = np.flatnonzero(lattice.valid)
    if shared := request.intersection:
        if request.whole_scene:
            colours[valid[shared.contains(lattice.pixels)]] = packed(INTERSECTION_COLOUR)
        for colour, cells in _responsible_cells(analysis, shared, lattice, feedback):
            colours[cells[cells >= 0]] = packed(colour)
    if request.selection:
        colours[valid[request.selection.contains(lattice.pixels)]] = packed(SELECTION_COLOUR)


def _paint_image(
    colours: np.ndarray,
    lattice: Lattice,
    subject: Subject,
    rois: Sequence[Origin],
    composite: Composite,
) -> None:
    """Over these ROIs, whose fill and highlights would hide what they are to be judged by."""
    labels = cast(RoiLabels, subject.labels)
    positions = labels.position_of_roi
    shapes = [s for s in labels.shapes if subject.origins[positions[s.feature_index]] in rois]
    if shapes and (window := bounds(shapes).clipped(lattice.window)).size:
        rows, columns = np.nonzero(covered(shapes, window))
        valid = np.flatnonzero(lattice.valid)
        inside = np.isin(valid, lattice.cells(columns + window.column, rows + window.row))
        rgb = np.rint(255 * composite.colours(lattice.pixels[:, inside]))
        colours[valid[inside]] = np.insert(rgb, 3, 255, axis=1).astype("u1", "C").view("u4")[:, 0]


def _responsible_cells(
    analysis: Analysis, shared: Intersection, lattice: Lattice, feedback: TaskFeedback
) -> Iterator[tuple[str, np.ndarray]]:
    """From the labelled pixels themselves: zoomed out, the lattice would step over small ROIs."""
    samples, labels = cast(Samples, analysis.space.samples), cast(Labels, analysis.labels)
    classes = samples.classes if samples.is_complete else labels.classes
    pair = [classes.index(entry) for entry in (shared.pair.first, shared.pair.second)]

    def cells_of(pixels: LabelledPixels) -> list[np.ndarray]:
        found = []
        for label in pair:
            members = pixels.take(pixels.labels == label)
            rows, columns = np.divmod(
                members.flat_indices[shared.contains(members.values)], analysis.image.grid.width
            )
            found.append(lattice.cells(columns, rows))
        return found

    if samples.is_complete:
        yield from zip(PAIR_COLOURS, cells_of(samples.pixels))
        return
    for tally in map_labelled(analysis.image, labels, cells_of, ENGINE, feedback, lattice.window):
        yield from zip(PAIR_COLOURS, tally.result or ())


def packed(colour: str, opacity: float = 1) -> int:
    """Four bytes, red first, as one number."""
    return int.from_bytes(bytes.fromhex(colour[1:]) + bytes([round(255 * opacity)]), sys.byteorder)
