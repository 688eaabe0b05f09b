"""From selected pixels to a road network. Pixels go by tiles, and the one graph has no seams."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_ROAD_CELLS
from ...core.objects.roads.confidence import confidences
from ...core.objects.roads.coverage import CELLS_ACROSS, Coverage
from ...core.objects.roads.fitting import cross_sections
from ...core.objects.roads.network import grow_network
from ...core.objects.roads.seed import skeleton_cells, skeleton_graph
from ...core.objects.roads.straight_numba import needed_points
from ...core.objects.song.graph import Graph
from ...core.objects.song.paths import Paths, chains
from ..engine.engine import Engine
from ..grid.layout import Layout
from .cells import Cells
from .road_cells import blank_cells, gathered, into_nodata, ridge_evidence
from .road_survey import estimate_width, road_shares
from .selected import SelectedPixels

_TREE_CROWN = 6  # metres
_LONGEST_GAP = 9  # crowns
_TILE = 1024
_RIDGE_TILE = 384  # its many passes then stay in the processor's cache
_LEAST_BULGE = 0.02  # widths by which a vertex must change its line


@dataclass(frozen=True)
class RoadOptions:
    width: float | None = None  # metres
    longest_gap: float | None = None
    least_confidence: float = 0
    neurons: bool = True  # without them, the seed from morphology is the result


@dataclass(frozen=True, eq=False)
class RoadNetwork:
    roads: Paths  # in map coordinates
    lengths: np.ndarray
    widths: np.ndarray
    supports: np.ndarray
    confidences: np.ndarray
    is_vertex: np.ndarray  # for each of the roads' nodes

    def lines(self) -> list[np.ndarray]:
        """A straight street has only its two ends."""
        kept = np.split(self.is_vertex, self.roads.starts[1:])
        return [line[own] for line, own in zip(self.roads.lines(), kept)]


def find_roads(
    selected: SelectedPixels, options: RoadOptions, engine: Engine, feedback: Feedback
) -> RoadNetwork | None:
    read = road_shares(selected, engine, feedback.muted())
    width = options.width or estimate_width(selected, read, engine, feedback.muted())
    if width is None:
        return None
    if not options.width:
        feedback.info(tr("The roads are about {width:.1f} m wide.").format(width=width))
    width = max(width, selected.pixel_size.min())
    cells = Cells.of(selected, max(width / CELLS_ACROSS, selected.pixel_size.min() / 2))
    crown = max(width, _TREE_CROWN * selected.is_in_metres)
    gap = _LONGEST_GAP * crown if options.longest_gap is None else options.longest_gap
    if cells.window.size > MAX_ROAD_CELLS:
        raise UserError(tr("The raster is too large for roads this narrow: clip it into parts."))
    windows = [cells.under(window) for window in engine.layout(selected.image, 24)]
    windows = [window for window in windows if window.size]
    shares = gathered(cells, partial(read, cells), windows, engine, feedback.part(0, 0.1))
    sizes = np.array([width, crown, min(gap, _LONGEST_GAP * crown)]) / cells.size
    blank = blank_cells(cells, windows, engine, feedback.muted())
    mapped = Coverage(shares, sizes[0], sizes[1], sizes[2], engine.thread_count, blank)
    parts = Layout(cells.window, *(engine.block_size or (_RIDGE_TILE, _RIDGE_TILE)))
    coverage = into_nodata(cells, mapped, parts, engine, feedback.muted())
    if selected.probabilities or selected.photo:
        weigh = partial(ridge_evidence, cells, coverage)
        evidence = gathered(cells, weigh, parts, engine, feedback.part(0.1, 0.3))
        coverage = replace(mapped, cells=evidence)
        coverage = into_nodata(cells, coverage, parts, engine, feedback.muted())

    tiles = Layout(cells.window, *(engine.block_size or (_TILE, _TILE)))
    skeletons = engine.map_jobs(
        selected.image,
        lambda _, tile: skeleton_cells(coverage, *tile.within(cells.window)),
        tiles,
        feedback.part(0.3, 0.4),
    )
    seed = skeleton_graph(np.concatenate(list(skeletons)), cells.window.width)
    graph = grow_network(
        seed, coverage, options.least_confidence, feedback.part(0.4, 1), options.neurons
    )
    return _measured(graph, cells, mapped, coverage) if len(graph.edges) else None


def _measured(graph: Graph, cells: Cells, mapped: Coverage, evidence: Coverage) -> RoadNetwork:
    roads = chains(graph)
    edges = cells.selected.distances(*cells.to_pixels(graph.points)[graph.edges.T])
    lengths = np.bincount(roads.path_of_edge, edges)
    is_end = np.zeros(len(roads.nodes), bool)
    is_end[roads.starts] = is_end[roads.ends] = True
    return RoadNetwork(
        Paths(graph.moved(cells.to_map(graph.points)), roads.steps, roads.first_steps),
        lengths,
        roads.means(cross_sections(roads, mapped).widths) * lengths / roads.lengths,
        roads.means(mapped.at(roads.points)),
        confidences(roads, evidence),
        needed_points(roads.points, is_end, _LEAST_BULGE * mapped.width),
    )
