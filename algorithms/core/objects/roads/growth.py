"""Loose ends link up across gaps, or grow on as far as there is road."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from ..song.graph import Graph, angle, intersect, norms, units
from ..song.paths import resampled, strokes
from .border import leaves
from .coverage import Coverage
from .fitting import observe, spacing

# The longest hidden stretch, in crowns, that a straight link of each kind may cross.
_END_TO_END = 9.0
_END_TO_LINE = 3.4
_CORNER = 3.4
_CROOKED = 5.5  # crowns for a square radian
_CONE = np.radians(50)
_ENDS_AT_ONCE = 2000


class _Ends(NamedTuple):
    neurons: np.ndarray
    directions: np.ndarray
    widths: np.ndarray
    trust: np.ndarray  # up to 1; a short piece may be clutter, and its direction is unsure
    is_leaving: np.ndarray  # the raster


class _Links(NamedTuple):
    """Each goes from an end to a neuron, by way of a bend."""

    gains: np.ndarray
    sources: np.ndarray
    targets: np.ndarray
    bends: np.ndarray


def link(graph: Graph, coverage: Coverage) -> Graph:
    ends = _loose_ends(graph, coverage)
    if not len(ends.neurons):
        return graph
    tree, every = KDTree(graph.points), np.arange(len(ends.neurons))
    batches = np.split(every, every[_ENDS_AT_ONCE::_ENDS_AT_ONCE])
    found = (part for batch in batches for part in _candidates(graph, tree, ends, batch, coverage))
    links = _Links(*map(np.concatenate, zip(*found)))
    is_taken, chosen = np.zeros(len(graph.points), bool), []
    for index in np.argsort(-links.gains, kind="stable").tolist():
        source, target = links.sources[index], links.targets[index]
        if not is_taken[source]:
            is_taken[source] = is_taken[target] = True
            chosen.append(index)
    bends = len(graph.points) + np.arange(len(chosen))
    added = [np.column_stack([side[chosen], bends]) for side in (links.sources, links.targets)]
    linked = Graph(np.vstack([graph.points, links.bends[chosen]]), np.vstack([graph.edges, *added]))
    return resampled(linked, spacing(coverage)).noded()


def extend(graph: Graph, coverage: Coverage) -> Graph:
    """Each end goes to the end of the road, less its rounded cap, or to the raster's border."""
    ends = _loose_ends(graph, coverage)
    distances = np.arange(0, 5 * coverage.crown, 0.5)
    rays = graph.points[ends.neurons, None] + ends.directions[:, None] * distances[:, None]
    inside = coverage.holds(rays)
    gains = _covered(rays, ends.directions[:, None], coverage) - 0.5
    gains[~inside | (0.5 * np.cumsum(gains < 0, axis=1) > coverage.longest_gap)] = -1
    best = np.cumsum(gains, axis=1).argmax(axis=1)
    at_border = ~inside[np.arange(len(best)), np.minimum(best + 1, len(distances) - 1)]
    lengths = distances[best] - np.where(at_border, -0.5, 0.35 * ends.widths)
    grows = lengths > 0.1
    tips = graph.points[ends.neurons] + ends.directions * lengths[:, None]
    added = np.column_stack([ends.neurons[grows], len(graph.points) + np.arange(grows.sum())])
    points = np.vstack([graph.points, coverage.clamped(tips[grows])])
    return resampled(Graph(points, np.vstack([graph.edges, added])), spacing(coverage)).noded()


def _loose_ends(graph: Graph, coverage: Coverage) -> _Ends:
    paths = strokes(graph)
    loose = graph.degrees[paths.terminals] == 1
    neurons = paths.terminals[loose]
    widths, clarity = observe(paths, coverage)
    widths = widths[np.column_stack([paths.starts, paths.ends])]
    evidence = paths.lengths * paths.means(clarity**2.7) / coverage.crown
    trust = np.minimum(evidence / 1.3, 1)[np.nonzero(loose)[0]] ** 0.7
    headings = units(paths.outward(3) + 0.45 * paths.outward(8))
    return _Ends(neurons, headings[loose], widths[loose], trust, leaves(paths, coverage)[loose])


def _candidates(
    graph: Graph, tree: KDTree, ends: _Ends, batch: np.ndarray, coverage: Coverage
) -> list[_Links]:
    """The links worth making: straight on to a line or to another end, or round a corner."""
    near = KDTree(graph.points[ends.neurons[batch]]).sparse_distance_matrix(
        tree, coverage.longest_gap + coverage.width, output_type="ndarray"
    )
    near = near[near["v"] > 0]
    own, targets = batch[near["i"]], near["j"]
    end_of = np.full(len(graph.points), -1)
    end_of[ends.neurons] = np.arange(len(ends.neurons))
    start, goal, other = graph.points[ends.neurons[own]], graph.points[targets], end_of[targets]
    veer = angle(ends.directions[own], goal - start)
    other_veer = np.where(other >= 0, angle(ends.directions[other], start - goal), 0)
    trust = ends.trust[own] * np.where(other >= 0, ends.trust[other], 1)

    # A road that has left the raster can only be met again on the far side of some nodata.
    has_left = ends.is_leaving[own] | ((other >= 0) & ends.is_leaving[other])
    trust[has_left & coverage.holds((start + goal) / 2)] = 0

    def worthwhile(chosen: np.ndarray, bends: np.ndarray, worth: np.ndarray) -> _Links:
        chosen = np.flatnonzero(chosen & (worth > 0))
        bends = bends[chosen]
        costs = _cost(start[chosen], bends, coverage) + _cost(bends, goal[chosen], coverage)
        links = _Links(worth[chosen] - costs, ends.neurons[own[chosen]], targets[chosen], bends)
        return _Links(*(column[links.gains > 0] for column in links))

    # Veering to one side and then back again is worse than a steady curve.
    crooked = np.where(other >= 0, veer**2 + other_veer**2 + veer * other_veer, veer**2)
    penalty = _CROOKED * crooked * (1 + 0.45 * near["v"] / coverage.crown)
    worth = (np.where(other >= 0, _END_TO_END, _END_TO_LINE) - penalty) * trust
    straight = worthwhile(np.abs(veer) < _CONE, (start + goal) / 2, worth)

    ahead, other_ahead = intersect(start, ends.directions[own], goal, ends.directions[other])
    meets = (other >= 0) & (np.minimum(ahead, other_ahead) > 0)
    meets &= np.abs(angle(ends.directions[own], ends.directions[other])) > np.radians(50)
    meets &= ahead + other_ahead < coverage.longest_gap + coverage.width
    corners = start + ends.directions[own] * np.nan_to_num(ahead)[:, None]
    return [straight, worthwhile(meets & coverage.holds(corners), corners, _CORNER * trust)]


def _cost(start: np.ndarray, goal: np.ndarray, coverage: Coverage) -> np.ndarray:
    """Mostly the length that is hidden, in crowns."""
    steps = goal - start
    points = start[:, None] + steps[:, None] * ((np.arange(8) + 0.5) / 8)[:, None]
    hidden = 1 - _covered(points, units(steps)[:, None], coverage).mean(axis=1)
    return (hidden + 0.1) * norms(steps) / coverage.crown


def _covered(points: np.ndarray, directions: np.ndarray, coverage: Coverage) -> np.ndarray:
    aside = directions[..., ::-1] * [-1, 1] * coverage.width / 3
    left, middle, right = (coverage.at(points + side * aside) for side in (-1, 0, 1))
    return np.maximum(
        (left + middle + right) / 3, 0.8 * middle
    )  # a narrow road has only the middle
