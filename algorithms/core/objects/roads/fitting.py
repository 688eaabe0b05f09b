"""Moves the neurons to the middle of the road, as far as a stiff line allows."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy.linalg import solveh_banded

from ..song.graph import Graph, angle, norms, units
from ..song.paths import Paths, resampled, strokes
from .coverage import Coverage
from .roads_numba import match_kerbs, running_quantiles, spans
from .straight_numba import straight_runs

_WIDTH_WINDOW = 10  # neurons on either side
_JUDGING_PULL = 7.0
_CORNER = 0.25  # radians at one neuron, beyond which a turn is taken to be real
_PRICES = (0.05, 0.08, 0.01)  # of a straight run, an arc and a free step, in square widths
_RIGID = 1e9
_CUT = 0.05  # what a cross-section counts that leaves the raster


class Sections(NamedTuple):
    """Across the road, at each of some paths' nodes."""

    normals: np.ndarray
    widths: np.ndarray


def spacing(coverage: Coverage) -> float:
    return coverage.width / 2


def cross_sections(paths: Paths, coverage: Coverage) -> Sections:
    tangents = units(paths.points[paths.shifted(1)] - paths.points[paths.shifted(-1)])
    normals = np.column_stack([-tangents[:, 1], tangents[:, 0]])
    measured = coverage.look(spans, 2.5 * coverage.width, paths.points, normals)
    window = paths.shifted(-_WIDTH_WINDOW), paths.shifted(_WIDTH_WINDOW)
    widths = running_quantiles(measured, *window, coverage.width, 0.5)
    return Sections(normals, np.maximum(widths, 1))


def observe(paths: Paths, coverage: Coverage) -> tuple[np.ndarray, np.ndarray]:
    """At each node: the road's width, and how clearly it lies between two kerbs, from 0 to 1."""
    sections = cross_sections(paths, coverage)
    return sections.widths, coverage.look(match_kerbs, _JUDGING_PULL, paths.points, *sections)[1]


def fit(graph: Graph, coverage: Coverage, pull: float, straighten: bool = False) -> Graph:
    """One epoch. The stronger the `pull`, the less far afield a neuron looks for kerbs."""
    graph = resampled(graph, spacing(coverage))
    lines = strokes(graph)
    normals, widths = cross_sections(lines, coverage)
    offsets, clarity = coverage.look(match_kerbs, pull, lines.points, normals, widths)
    stiffness = (widths / coverage.width) ** 2 * spacing(coverage) ** 2
    weights = clarity.clip(0) ** 3.5
    if straighten:
        middles = lines.points + normals * offsets[:, None]
        # Where the border cuts a road, what is left of it has a false middle.
        aside = normals * widths[:, None] / 2
        is_whole = coverage.holds(middles + aside) & coverage.holds(middles - aside)
        seen = np.where(is_whole, 1, _CUT)
        stiffness[_on_straights(lines, middles, weights, seen, widths, coverage)] = _RIGID
        weights *= seen
    shifts = _smooth_shifts(lines, offsets, weights + 0.01, stiffness)
    moves = _agree(lines, normals, shifts)
    # A junction must not slide past the next neuron.
    most = np.where(graph.degrees > 2, 0.8, 1.5) * spacing(coverage)
    moves *= np.minimum(most / np.maximum(norms(moves), 1e-9), 1)[:, None]
    # Clamping would put a kink in a straight end, so `drop_outside` cuts those.
    is_free = (graph.degrees[:, None] == 1) & straighten
    points = graph.points + moves
    return graph.moved(np.where(is_free, points, coverage.clamped(points)))


def _on_straights(
    lines: Paths,
    middles: np.ndarray,
    weights: np.ndarray,
    seen: np.ndarray,
    widths: np.ndarray,
    coverage: Coverage,
) -> np.ndarray:
    """Which nodes lie inside a stretch where the road's `middles` show no bend."""
    travelled = np.append(0, np.cumsum(norms(np.diff(lines.points, axis=0))))
    # A hidden stretch has some weight too, or a run would cut the corner under a tree.
    least = 0.02 + 1.2 * lines.means(weights)[lines.path_of_node]
    return straight_runs(
        middles / coverage.width,
        travelled / coverage.width,
        (weights + least) * seen * (coverage.width / widths) ** 2,
        lines.starts[lines.path_of_node],
        _PRICES,
    )


def _smooth_shifts(
    lines: Paths, offsets: np.ndarray, weights: np.ndarray, stiffness: np.ndarray
) -> np.ndarray:
    """Along the normals: near the `offsets`, but with little bending. One banded system."""
    steps = np.diff(lines.points, axis=0)
    inverse = 1 / np.maximum(norms(steps), 1)
    turns = angle(steps[:-1], steps[1:])
    is_inner = lines.path_of_node[:-2] == lines.path_of_node[2:]
    # How a turn changes as the neuron before it, its own and the one after it are shifted.
    effects = np.array([inverse[:-1], -inverse[:-1] - inverse[1:], inverse[1:]])
    count, bent = len(offsets), turns
    for _ in range(2):
        # A sharp turn costs little more than a moderate one, so corners stay corners.
        costs = is_inner * stiffness[1:-1] / (1 + np.abs(bent / _CORNER) ** 2.5)
        bands, wanted = np.zeros((3, count)), weights * offsets
        bands[0] = weights
        for one in range(3):
            own = slice(one, count - 2 + one)
            wanted[own] -= costs * effects[one] * turns
            for other in range(one, 3):
                bands[other - one, own] += costs * effects[one] * effects[other]
        shifts = solveh_banded(bands, wanted, lower=True)
        bent = turns + sum(effects[n] * shifts[n : count - 2 + n] for n in range(3))
    return shifts


def _agree(lines: Paths, normals: np.ndarray, shifts: np.ndarray) -> np.ndarray:
    """Each neuron's move. A junction goes to where its lines, once shifted, meet."""
    x, y = normals.T
    xx, xy, yy, along_x, along_y = (
        np.bincount(lines.nodes, values) for values in (x * x, x * y, y * y, x * shifts, y * shifts)
    )
    xx, yy = xx + 0.02, yy + 0.02
    moves = np.column_stack([yy * along_x - xy * along_y, xx * along_y - xy * along_x])
    return moves / (xx * yy - xy**2)[:, None]
