"""The shapes that `fitgraph` knows, and how true to its shape a fitted one has stayed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from ....common.errors import UserError
from ....common.i18n import tr
from ....common.limits import MAX_TEMPLATE_NODES
from .graph import Graph, cross, norms
from .paths import chains
from .song_numba import nearest_edges

_ANGLE_TOLERANCE = 28  # degrees
_SNAP = 0.03  # of a drawing's size
_EDGES_ACROSS = 6  # of the neuron graph, over a template's size


@dataclass(frozen=True, eq=False)
class Template:
    name: str
    frame: Graph  # straight edges between its ends, corners and junctions
    fidelity: Callable[[np.ndarray, float], float]  # of the frame's fitted points and the thickness
    turns: int  # starting poses, spread over `symmetry` degrees
    symmetry: float = 360
    may_mirror: bool = False

    @cached_property
    def neurons(self) -> Graph:
        """The frame, with more neurons along its edges. Its own come first."""
        frame = self.frame
        counts = np.ceil(_EDGES_ACROSS * frame.lengths / _size(frame.points) - 0.01).astype(int) - 1
        cut = np.repeat(np.arange(len(counts)), counts)
        fractions = np.concatenate([np.arange(1, count + 1) / (count + 1) for count in counts])
        start, end = frame.points[frame.edges[cut].T]
        added = start + (end - start) * fractions[:, None]
        return frame.split(added, cut, fractions, len(frame.points) + np.arange(len(cut)))

    @cached_property
    def hops(self) -> np.ndarray:
        return self.neurons.hops()


def built_in(name: str) -> Template:
    if name == "line":
        return Template(
            name, Graph(np.array([[-1.0, 0], [1, 0]]), np.array([[0, 1]])), _line, 2, 180
        )
    if name == "ring":
        count = np.arange(16)
        frame = Graph(_on_circle(count * 22.5), np.column_stack([count, np.roll(count, 1)]))
        return Template(name, frame, _ring, 2, 22.5)
    stars: dict[str, tuple[list[int], int, Callable[[np.ndarray], float]]] = {
        "corner": ([0, 90], 360, lambda gaps: gaps.min() - 90),
        "tee": ([0, 90, 180], 360, lambda gaps: np.abs(gaps - 180).min()),
        "fork": ([0, 120, 240], 120, lambda gaps: np.abs(gaps - 120).max()),
        "cross": ([0, 90, 180, 270], 90, lambda gaps: 0),
    }
    arms, symmetry, deviation = stars[name]
    edges = np.array([(0, arm + 1) for arm in range(len(arms))])
    frame = Graph(np.vstack([[0, 0], _on_circle(np.array(arms))]), edges)
    return Template(name, frame, partial(_star, deviation), max(symmetry // 45, 4), symmetry)


def drawn(name: str, lines: Sequence[np.ndarray]) -> Template:
    """Lines that cross or nearly touch are joined, and curves keep only their main vertices."""
    from skimage.measure import approximate_polygon  # slow to load, and only drawings need it

    every = np.concatenate(lines)
    size = _size(every)
    if not size > 0:
        raise UserError(tr("The template {name} has no length: draw it again.").format(name=name))
    scaled = [approximate_polygon((line - every.mean(axis=0)) / size, _SNAP / 4) for line in lines]
    if sum(map(len, scaled)) <= 10 * MAX_TEMPLATE_NODES:
        joined = _joined(Graph.of_lines(scaled))
        frame = Graph.of_lines(
            [approximate_polygon(line, _SNAP) for line in chains(joined).lines()]
        )
        if len(frame.points) <= MAX_TEMPLATE_NODES:
            return Template(name, frame, partial(_likeness, frame.points), 12, may_mirror=True)
    raise UserError(
        tr("The template {name} has more than {limit} corners and ends: simplify it.").format(
            name=name, limit=MAX_TEMPLATE_NODES
        )
    )


def _joined(graph: Graph) -> Graph:
    for end in np.flatnonzero(graph.degrees == 1):
        others = np.flatnonzero((graph.edges != end).all(axis=1))
        edge, along, distance = nearest_edges(
            graph.points[[end]], graph.points, graph.edges[others]
        )
        if distance[0] < _SNAP:
            graph = graph.split(np.zeros((0, 2)), others[edge], along, np.array([end]))
    graph = graph.noded()
    near = np.argwhere(norms(graph.points[:, None] - graph.points) < _SNAP / 2)
    return graph.contracted(near)


def _size(points: np.ndarray) -> float:
    return float(2 * norms(points - points.mean(axis=0)).max())


def _on_circle(degrees: np.ndarray) -> np.ndarray:
    return np.column_stack([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])


def ramp(value: float, low: float, high: float) -> float:
    return float(np.clip((value - low) / (high - low), 0, 1))


def _line(points: np.ndarray, thickness: float) -> float:
    return ramp(float(norms(points[1] - points[0])) / thickness, 1.2, 2.2)


def _ring(points: np.ndarray, thickness: float) -> float:
    """A ring must go around something, and not just there and back."""
    following = np.roll(points, 1, axis=0)
    length = max(norms(points - following).sum(), 1e-9)
    inradius = abs(cross(points, following).sum()) / length
    is_open = ramp(inradius / thickness, 0.5, 0.8) * ramp(2 * np.pi * inradius / length, 0.2, 0.3)
    return 0.95 * is_open  # a drawn loop that fits says more


def _star(deviation: Callable[[np.ndarray], float], points: np.ndarray, thickness: float) -> float:
    arms = points[1:] - points[0]
    bearings = np.sort(np.degrees(np.arctan2(arms[:, 1], arms[:, 0])))
    gaps, lengths = np.diff(bearings, append=bearings[0] + 360), norms(arms)
    are_arms = ramp(lengths.min() / thickness, 0.4, 0.8) * ramp(
        lengths.min() / lengths.max(), 0.05, 0.12
    )
    angles = np.exp(-((deviation(gaps) / _ANGLE_TOLERANCE) ** 2) / 2)
    return float(are_arms * ramp(gaps.min(), 15, 30) * angles)


def _likeness(drawing: np.ndarray, points: np.ndarray, thickness: float) -> float:
    """From what turning, scaling and mirroring the drawing leave over. Stretching costs less."""
    drawing, points = drawing - drawing.mean(axis=0), points - points.mean(axis=0)
    spread = max(np.square(points).sum(), 1e-9)
    agreement = np.linalg.svd(drawing.T @ points, compute_uv=False).sum()
    turned = 1 - agreement**2 / (np.square(drawing).sum() * spread)
    stretched = (
        np.square(drawing @ np.linalg.lstsq(drawing, points, None)[0] - points).sum() / spread
    )
    return float(np.exp(-3 * turned - 12 * stretched)) * ramp(_size(points) / thickness, 1.2, 2.2)
