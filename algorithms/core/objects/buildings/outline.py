"""A closed neuron ring on an object's outline, reduced to the corners that it needs."""

from __future__ import annotations

import numpy as np
from scipy import ndimage
from skimage.measure import find_contours

from ..song.graph import Graph, cross, intersect, norms
from ..song.learning import Phase, organize
from .edges import Edges
from .separation import BITE_RADIUS, LEAST_COURTYARD, closed
from .walls_numba import FREE, choose_walls

_MOST_NEURONS = 240
_WALL_PRICE = 0.9  # square metres of misfit that one more wall must save
_SHORTEST_WALL = 4  # cells, for one that only cuts a corner
_DOUBT = 3.0  # of a slanting wall, where the image's edges are square
_OUTWARD = 0.65  # the share of a wall's neurons that lie inside it


def neuron_rings(mask: np.ndarray, cell: float, seed: int) -> list[np.ndarray]:
    """On the outline and then on each courtyard, in the mask's columns and rows."""
    radius = BITE_RADIUS / cell
    margin = int(radius) + 3
    soft = ndimage.gaussian_filter(closed(np.pad(mask, margin), radius).astype(np.float32), 0.5)
    contours = [contour[:-1, ::-1] - margin for contour in find_contours(soft, 0.5)]
    contours.sort(key=lambda contour: -abs(ring_area(contour)))
    if not contours or len(contours[0]) < 4:
        return []
    outer, *others = contours
    # The building lies to the same side of every ring.
    sense = int(np.sign(ring_area(outer)))
    yards = [ring for ring in others if -sense * ring_area(ring) * cell**2 >= LEAST_COURTYARD / 2]
    return [_neuron_ring(contour[::sense], seed) for contour in (outer, *yards)]


def fit_walls(rings: list[np.ndarray], cell: float, edges: Edges | None) -> list[np.ndarray]:
    """Each ring's corners. The image's `edges` turn the building, and draw each wall to them."""
    seen = edges.bearing(rings[0]) if edges else None
    bearing = _bearing(rings[0]) if seen is None else seen
    fitted = [_walls(ring, bearing, cell, is_sure=seen is not None) for ring in rings]
    if edges:
        fitted = [_corners(edges.settled(corners), corners) for corners in fitted]
    return fitted if len(fitted[0]) > 2 else []


def ring_area(ring: np.ndarray) -> float:
    return float(cross(ring, np.roll(ring, -1, axis=0)).sum() / 2)


def _neuron_ring(outline: np.ndarray, seed: int) -> np.ndarray:
    """About a cell apart. Pulling its neighbours along, each neuron evens out the pixels' steps."""
    loop = np.vstack([outline, outline[:1]])
    travelled = np.append(0, np.cumsum(norms(np.diff(loop, axis=0))))
    count = int(np.clip(travelled[-1], 12, _MOST_NEURONS))
    distances = np.linspace(0, travelled[-1], 2 * count, endpoint=False)
    inputs = np.column_stack([np.interp(distances, travelled, axis) for axis in loop.T])
    numbers = np.arange(count)
    apart = np.abs(numbers[:, None] - numbers).astype(float)
    ring = Graph(inputs[::2], np.column_stack([numbers, np.roll(numbers, 1)]))
    phases = (Phase(3, (0.2, 0.05), (1, 1)),)
    return organize(ring, inputs, seed, phases, np.minimum(apart, count - apart)).points


def _bearing(ring: np.ndarray) -> float:
    """The likeliest direction of the walls, from 0 to a right angle."""
    span = max(min(8, len(ring) // 8), 1)
    chords = np.roll(ring, -span, axis=0) - ring
    turned = 4 * np.arctan2(chords[:, 1], chords[:, 0])
    tried = np.radians(np.arange(0, 360, 2))
    votes = np.exp(6 * np.cos(tried[:, None] - turned)) @ norms(chords) ** 4
    return float(tried[votes.argmax()] / 4)


def _walls(ring: np.ndarray, bearing: float, cell: float, is_sure: bool) -> np.ndarray:
    """The corners. Walls along the `bearing` or across it cost less than others."""
    centre = ring.mean(axis=0)
    for last in (True,) if is_sure else (False, True):
        turn = np.array([[np.cos(bearing), -np.sin(bearing)], [np.sin(bearing), np.cos(bearing)]])
        points = (ring - centre) @ turn
        points = np.roll(points, -np.abs(points).sum(axis=1).argmax(), axis=0)  # surely a corner
        step = norms(np.diff(points, axis=0)).mean()
        price = _WALL_PRICE * max(1 / cell**2, 1.5) / step
        breaks, kinds = choose_walls(
            np.ascontiguousarray(points), price, _DOUBT if is_sure else 1.0
        )
        runs = [
            _core(np.vstack([points, points[:1]])[a : b + 1]) for a, b in zip(breaks, breaks[1:])
        ]
        if not last:
            bearing += _skew(runs, kinds)
    lines = np.array([_line(run, kind) for run, kind in zip(runs, kinds)])
    corners = _corners(lines, points[breaks[:-1]])
    # Pixels blunt a sharp corner, which is no reason for a wall.
    turns = np.abs(cross(np.roll(lines, 1, axis=0)[:, 1], np.roll(lines, -1, axis=0)[:, 1]))
    is_wall = (norms(np.roll(corners, -1, axis=0) - corners) > _SHORTEST_WALL) | (turns < 0.4)
    if is_wall.sum() >= 3:
        corners = _corners(lines[is_wall], corners[is_wall])
    return corners @ turn.T + centre


def _core(run: np.ndarray) -> np.ndarray:
    """Without the rounded corners at its ends."""
    trim = min(len(run) // 4, 2)
    return run[trim : len(run) - trim]


def _skew(runs: list[np.ndarray], kinds: np.ndarray) -> float:
    """The turn that fits all the squared walls best."""
    centred = [
        (run - run.mean(axis=0)) @ ([[1, 0], [0, 1]] if kind == 0 else [[0, -1], [1, 0]])
        for run, kind in zip(runs, kinds)
        if kind != FREE
    ]
    if not centred:
        return 0.0
    along, aside = np.vstack(centred).T
    slope = 0.0
    for _ in range(3):
        weights = 1 / (1 + (aside - slope * along) ** 2 * 4)
        slope = (weights * along) @ aside / (weights @ along**2 + 1e-9)
    return float(np.arctan(slope))


def _line(run: np.ndarray, kind: int) -> tuple[np.ndarray, np.ndarray]:
    """A point and a direction. Trees hide more than clutter adds, so it lies a little outward."""
    centre, chord = run.mean(axis=0), run[-1] - run[0]
    centred = run - centre
    direction = np.linalg.eigh(centred.T @ centred)[1][:, 1] if kind == FREE else np.eye(2)[kind]
    direction = direction if direction @ chord >= 0 else -direction
    outward = np.array([direction[1], -direction[0]])
    return centre + outward * np.quantile(centred @ outward, _OUTWARD), direction


def _corners(lines: np.ndarray, joints: np.ndarray) -> np.ndarray:
    """Where each wall meets the one before, unless they are too nearly parallel to meet nearby."""
    (points, directions), before = lines.transpose(1, 0, 2), np.roll(lines, 1, axis=0)
    ahead, _ = intersect(points, directions, before[:, 0], before[:, 1])
    corners = points + directions * ahead[:, None]
    leeway = np.where(np.abs(cross(directions, before[:, 1])) > 0.7, np.inf, 1.5 * _SHORTEST_WALL)
    return np.where((norms(corners - joints) < leeway)[:, None], corners, joints)
