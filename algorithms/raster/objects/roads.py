"""From selected pixels to a road network. Pixels go by tiles, and the one graph has no seams."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import islice

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_ROAD_CELLS
from ...core.objects.roads.coverage import CELLS_ACROSS, FULL, Coverage
from ...core.objects.roads.fitting import cross_sections
from ...core.objects.roads.network import grow_network
from ...core.objects.roads.seed import skeleton_cells, skeleton_graph, typical_width
from ...core.objects.song.paths import Paths, chains
from ..engine.engine import Engine
from ..grid.layout import Layout
from .cells import Cells
from .selected import SelectedPixels

_TREE_CROWN = 6  # metres
_LONGEST_GAP = 9  # crowns
_PATCH = 400
_PATCHES = 9
_TILE = 1024


@dataclass(frozen=True)
class RoadOptions:
    width: float | None = None  # metres
    longest_gap: float | None = None
    neurons: bool = True  # without them, the seed from morphology is the result


@dataclass(frozen=True, eq=False)
class RoadNetwork:
    roads: Paths  # in map coordinates
    lengths: np.ndarray
    widths: np.ndarray
    supports: np.ndarray


def find_roads(
    selected: SelectedPixels, options: RoadOptions, engine: Engine, feedback: Feedback
) -> RoadNetwork | None:
    width = options.width or _estimate_width(selected, engine, feedback.muted())
    if width is None:
        return None
    if not options.width:
        feedback.info(tr("The roads are about {width:.1f} m wide.").format(width=width))
    width = max(width, selected.pixel_size.min())
    cells = Cells.of(selected, max(width / CELLS_ACROSS, selected.pixel_size.min() / 2))
    crown = max(width, _TREE_CROWN * selected.is_in_metres)
    gap = _LONGEST_GAP * crown if options.longest_gap is None else options.longest_gap
    shares = _read_all(cells, engine, feedback.part(0, 0.2))
    sizes = np.array([width, crown, min(gap, _LONGEST_GAP * crown)]) / cells.size
    coverage = Coverage(shares, sizes[0], sizes[1], sizes[2], engine.thread_count)

    tiles = Layout(cells.window, *(engine.block_size or (_TILE, _TILE)))
    skeletons = engine.map_jobs(
        selected.image,
        lambda _, tile: skeleton_cells(coverage, *tile.within(cells.window)),
        tiles,
        feedback.part(0.2, 0.4),
    )
    seed = skeleton_graph(np.concatenate(list(skeletons)), cells.window.width)
    graph = grow_network(seed, coverage, feedback.part(0.4, 1), options.neurons)
    if not len(graph.edges):
        return None
    roads = chains(graph)
    edges = selected.distances(*cells.to_pixels(graph.points)[graph.edges.T])
    lengths = np.bincount(roads.path_of_edge, edges)
    widths = roads.means(cross_sections(roads, coverage).widths) * lengths / roads.lengths
    on_map = Paths(graph.moved(cells.to_map(graph.points)), roads.steps, roads.first_steps)
    return RoadNetwork(on_map, lengths, widths, roads.means(coverage.at(roads.points)))


def _estimate_width(selected: SelectedPixels, engine: Engine, feedback: Feedback) -> float | None:
    """From patches all over the raster, and from more of them if those show no road."""
    cells = Cells.native(selected, for_houses=True)
    patches = engine.map_jobs(
        selected.image, cells.read, Layout(cells.window, _PATCH, _PATCH).scattered(), feedback
    )
    filled = (patch for patch in patches if patch.any())
    while batch := list(islice(filled, _PATCHES)):
        if width := typical_width(batch):
            return width * cells.size
    return None


def _read_all(cells: Cells, engine: Engine, feedback: Feedback) -> np.ndarray:
    """A byte for each cell, which is usually far less than one for each pixel."""
    if cells.window.size > MAX_ROAD_CELLS:
        raise UserError(tr("The raster is too large for roads this narrow: clip it into parts."))
    image, shares = cells.selected.image, np.zeros(cells.window.shape, np.uint8)
    windows = [cells.under(window) for window in engine.layout(image, 24)]
    windows = [window for window in windows if window.size]
    for block, window in zip(engine.map_jobs(image, cells.read, windows, feedback), windows):
        shares[window.within(cells.window)] = np.rint(block * FULL)
    return shares
