"""Removes what is too short to be a road, and joins junctions that are really one."""

from __future__ import annotations

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from ..song.graph import Graph, norms
from ..song.paths import Paths, chains, strokes
from .border import border_ends
from .coverage import Coverage
from .fitting import observe

_CARRYING_ON = 2.3  # how much more a line is believed for each end at which it continues another
_LEAST_CLARITY = 0.32
_SMALLEST_LOOP = 6  # widths around


def prune(graph: Graph, coverage: Coverage, spur: float, island: float) -> Graph:
    """Dead ends below `spur` and whole pieces below `island`, in crowns or their own widths."""
    paths = chains(graph)
    widths, clarity = (paths.means(values) for values in observe(paths, coverage))
    sizes = paths.lengths / np.maximum(widths, coverage.crown)
    degrees, pieces = graph.degrees[paths.terminals], graph.components()[paths.terminals[:, 0]]
    # A stub is more likely a road if it carries on from one, and if it has kerbs.
    worth = sizes * (clarity / 0.7) ** 0.75 * _CARRYING_ON ** _continued_ends(paths)
    worth *= _CARRYING_ON ** border_ends(paths, coverage)
    is_spur = (degrees.min(axis=1) == 1) & (degrees.max(axis=1) > 2) & (worth < spur)
    is_island = np.bincount(pieces, sizes)[pieces] < island
    return graph.without((is_spur | is_island)[paths.path_of_edge])


def drop_unsupported(graph: Graph, coverage: Coverage) -> Graph:
    """Links that found no road under them, unless the network would fall apart without them."""
    paths = chains(graph)
    clarity = paths.means(observe(paths, coverage)[1])
    is_weak = clarity < _LEAST_CLARITY / _CARRYING_ON ** _continued_ends(paths)
    pieces = Graph(graph.points, graph.edges[~is_weak[paths.path_of_edge]]).components()
    joined = DisjointSet(pieces[paths.terminals[is_weak]].ravel().tolist())
    is_inner = graph.degrees[paths.terminals].min(axis=1) > 1
    for path in sorted(np.flatnonzero(is_weak & is_inner), key=lambda path: -clarity[path]):
        is_weak[path] = not joined.merge(*pieces[paths.terminals[path]].tolist())
    return graph.without(is_weak[paths.path_of_edge])


def merge_junctions(graph: Graph, coverage: Coverage) -> Graph:
    """Two junctions about a road's width apart are one."""
    paths = chains(graph)
    is_inner = graph.degrees[paths.terminals].min(axis=1) > 2
    is_short = is_inner & (paths.lengths < 1.4 * coverage.width)
    return graph.contracted(graph.edges[is_short[paths.path_of_edge]])


def drop_doubles(graph: Graph, coverage: Coverage) -> Graph:
    """Loops around nothing, and the longer of two lines on the same road."""
    paths = chains(graph)
    low, high = np.sort(paths.terminals, axis=1).T
    doomed = (low == high) & (paths.lengths < _SMALLEST_LOOP * coverage.width)
    order = np.lexsort((paths.lengths, high, low))
    shorter, longer = order[:-1], order[1:]
    are_twins = (low[shorter] == low[longer]) & (high[shorter] == high[longer])
    middles = paths.points[(paths.starts + paths.ends) // 2]
    are_close = norms(middles[shorter] - middles[longer]) < 1.8 * coverage.width
    doomed[longer[are_twins & are_close]] = True
    return graph.without(doomed[paths.path_of_edge])


def _continued_ends(paths: Paths) -> np.ndarray:
    """At how many of its ends each chain carries straight on into another."""
    lines = strokes(paths.graph)
    own, firsts = paths.path_of_edge[lines.steps // 2], lines.first_steps[1:-1]
    changes = np.setdiff1d(np.flatnonzero(np.diff(own)) + 1, firsts)
    return np.bincount(np.append(own[changes - 1], own[changes]), minlength=paths.count)
